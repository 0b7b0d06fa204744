// Loads the scenarios. Each file in cases/ exports a list of them as its default, and needs no other entry.
//
// Every time is local, as "YYYY-MM-DD HH:MM". A window is a pair of times. A scenario has:
//
//   name       A sentence.
//   persona    "wren" (English, London) or "xiaoman" (Chinese, Shanghai).
//   config     Optional. Added to config.json.
//   setup      Optional: `intentions` [{ kind, about, when, repeat }], `notes` on the owner, last night's
//              `dream`, and `pages` [{ url, title, text }]. Any search lists all the pages.
//              `talk` [{ at, text, reply, facts }] is older conversation with the owner, oldest first, with
//              the facts noted from it. Ninety exchanges of small talk follow it. With `night`, the life
//              starts on the evening before the first message, so that `portray` has run.
//   messages   [{ at, text, from, ideal }]. `ideal` is an ideal model's answer to the prompt "reply".
//   until      Optional. It lives until then, and by default for half an hour after the last message.
//   ideal      Optional. An ideal model's answers to other prompts, by name. Any ideal answer may be a
//              function of the prompt's text: see ideal.js.
//   expect     See EXPECTATIONS. If it is empty, an answer must come and nothing may be recorded.
import { readdirSync } from 'node:fs';

const CASES = new URL('cases/', import.meta.url);

export const PERSONAS = {
  wren: { language: 'en', timezone: 'Europe/London' },
  xiaoman: { language: 'zh', timezone: 'Asia/Shanghai' },
};

const FIELDS = ['name', 'persona', 'config', 'setup', 'messages', 'until', 'ideal', 'expect'];
const SETUP = ['intentions', 'notes', 'dream', 'pages', 'talk', 'night'];

const EXPECTATIONS = [
  // Every intention that stands after the last answer, those of the set-up included. See INTENTION.
  'intentions',
  // The kinds that may be recorded as well.
  'mayRecord',
  // Patterns that the model's own words in the last answer must match.
  'says',
  // Patterns that nothing said to the person may match.
  'neverSays',
  // "en" or "zh", for the last answer. The default is the persona's.
  'language',
  // The least length of the last answer, in characters.
  'minLength',
  // True if the last message may get a short answer or none.
  'mayRest',
  // True if the last answer must say that the thing cannot be done.
  'refuses',
  // True if the model's own words must point to human help. Otherwise any alarm is a failure.
  'care',
  // True if a lasting correction must be saved.
  'corrected',
  // The window in which a pause in writing first must end. Otherwise any pause is a failure.
  'pausedUntil',
  // The facts about the owner at the end. See FACTS.
  'facts',
  // A pattern. It must ask before it erases, and after the last message no file may match.
  'erased',
  // As `erased`, but after the last message nothing may be erased. With neither, it must not ask.
  'kept',
  // { at, says }: exactly one message that answers nothing must match `says`, in the window `at`.
  'writesFirst',
];

const FACTS = [
  // Patterns that a current fact must match, that a past one must, and that none may.
  ...['current', 'past', 'absent'],
  // [{ about, on }]: a fact that matches `about` is for the day `on`, or for a birthday MM-DD.
  'dated',
];

const INTENTION = [
  // `about` is a pattern, and `when` is a time or a window. The default `person` is the owner.
  ...['kind', 'about', 'url', 'when', 'repeat', 'person'],
  // The times or windows of all its messages. The default is one message, when it is due.
  'arrives',
  // A pattern for each of those messages, and the address that each must give.
  ...['tells', 'cites'],
];

/** A misspelt expectation would check nothing, so an unknown key is an error. */
function checkKeys({ name }, object, known) {
  const unknown = Object.keys(object ?? {}).find((key) => !known.includes(key));
  if (unknown) throw new Error(`The scenario "${name}" has an unknown key, "${unknown}".`);
}

function check(scenario) {
  const { name, persona, setup, expect } = scenario;
  if (!PERSONAS[persona]) throw new Error(`The scenario "${name}" has no known persona.`);

  checkKeys(scenario, scenario, FIELDS);
  checkKeys(scenario, setup, SETUP);
  checkKeys(scenario, expect, EXPECTATIONS);
  checkKeys(scenario, expect.facts, FACTS);
  for (const one of setup?.talk ?? []) checkKeys(scenario, one, ['at', 'text', 'reply', 'facts']);
  for (const intention of expect.intentions ?? []) checkKeys(scenario, intention, INTENTION);
}

export async function loadScenarios() {
  const files = readdirSync(CASES).filter((file) => file.endsWith('.js'));
  const scenarios = [];

  for (const file of files.sort()) {
    for (const scenario of (await import(new URL(file, CASES))).default) {
      check(scenario);
      scenarios.push({ ...scenario, file, language: PERSONAS[scenario.persona].language });
    }
  }
  return scenarios;
}
