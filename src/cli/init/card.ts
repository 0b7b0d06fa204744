// Turns a character card, V1 to V3, into a persona. Any field may be missing or of another type.
import { cut } from '../../lib/text.ts';
import { asList, asText, isRecord, valueAt } from '../../lib/validate.ts';
import { baseLanguage } from '../../locales/tags.ts';
import { noCard, readCardFile } from './card-file.ts';
import {
  CARD_NOTES,
  importedSketch,
  languageOf,
  nameOf,
  paragraphs,
  type Sketch,
  tidy,
} from './sketch.ts';

const DESCRIBING = ['description', 'personality', 'scenario', 'first_mes', 'mes_example'];
/** A stranger's orders to a model. The owner is shown them, and the model is not. */
const ORDERS = ['system_prompt', 'post_history_instructions'];
/** About a screenful. The rest is in the file. */
const SHOWN_LENGTH = 1500;

const NAMES = /\{\{(char|user)\}\}|<(bot|char|user)>/gi;
const USER = /\{\{user\}\}|<user>/i;
/** Macros that stand for nothing here: the chat app's own prompt, and the author's comments. */
const UNSAID = /\{\{(?:original|(?:\/\/|comment:|hidden_key:)[^{}]*)\}\}/gi;

const WORDS = {
  en: { person: 'my person', setting: 'The setting:', samples: 'Samples of how I talk:' },
  zh: { person: '对方', setting: '背景：', samples: '我说话的样子：' },
};

function fieldsOf(path: string): Record<string, unknown> {
  const card = readCardFile(path);
  if (!isRecord(card)) throw noCard(path, 'its JSON is not an object');

  const spec = asText(card.spec);
  if (spec && !/^chara_card/i.test(spec)) throw noCard(path, `its "spec" is "${cut(spec, 40)}"`);

  const fields = isRecord(card.data) ? card.data : card;
  // A package.json has a name and a description too.
  const isCardLike = DESCRIBING.some((key) => key !== 'description' && key in fields);
  const isBare = Object.keys(fields).every((key) => key === 'name' || key === 'description');
  if (!spec && !isCardLike && !(isBare && 'description' in fields)) {
    throw noCard(path, 'it has no "spec", "personality", "scenario" or "first_mes"');
  }
  return fields;
}

export function readCard(path: string, owner: string | undefined): Sketch {
  const fields = fieldsOf(path);
  const raw = (key: string) => tidy(asText(fields[key]));
  const nickname = nameOf(raw('nickname'));
  const name = nameOf(raw('name')) || nickname;
  if (!name) throw noCard(path, 'it has no "name". Add one');

  const described = DESCRIBING.map(raw).join('\n').replace(UNSAID, '');
  const language = languageOf(described.replace(NAMES, '').replace(/<start>/gi, '') + name);
  const words = baseLanguage(language) === 'zh' ? WORDS.zh : WORDS.en;

  const fill = (macro: string) => (USER.test(macro) ? (owner ?? words.person) : nickname || name);
  const text = (key: string) => raw(key).replace(UNSAID, '').replace(NAMES, fill).trim();
  const samples = paragraphs(
    ...[...text('mes_example').split(/<start>/i), text('first_mes')].map(tidy),
  );

  const notes = ORDERS.filter(raw).map((key) => {
    const quote = cut(raw(key), SHOWN_LENGTH).replace(/^/gm, '  | ');
    const fix = `It is in ${CARD_NOTES}; copy what you want of it into personality.md.`;
    return `The card's ${key} was written by a stranger, and is in no prompt:\n${quote}\n${fix}`;
  });
  if (asList(valueAt(fields, 'character_book', 'entries')).length > 0) {
    notes.push("The card's lorebook was not imported. Put what matters of it in memory.md.");
  }
  if (owner && USER.test(described)) {
    notes.push(`Where the card speaks of its user it now says "${owner}", which guests may hear.`);
  }

  const setAside = [...ORDERS, 'creator', 'creator_notes'].filter(raw);
  const files = {
    'identity.md': paragraphs(
      text('description'),
      text('scenario') && `${words.setting} ${text('scenario')}`,
    ),
    'personality.md': text('personality'),
    'voice-notes.md': samples && paragraphs(words.samples, samples),
    [CARD_NOTES]: paragraphs(...setAside.map((key) => `## ${key}\n\n${raw(key)}`)),
  };
  return importedSketch(path, { settings: { name, language }, files, notes });
}
