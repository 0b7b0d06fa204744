// Converts a character card, V1 to V3, into a persona. Any field may be missing or of another type.
import { cut } from '../../lib/text.ts';
import { asList, asText, isRecord, valueAt } from '../../lib/validate.ts';
import { localeFor } from '../../locales/index.ts';
import { notACard, readCardFile } from './card-file.ts';
import { cleanName, cleanText, detectLanguage, paragraphs } from './imported-text.ts';
import { CARD_NOTES, finishImport, type PersonaData } from './persona-data.ts';

type Fields = Record<string, unknown>;

const CHARACTER_FIELDS = ['description', 'personality', 'scenario', 'first_mes', 'mes_example'];
/** These hold a stranger's instructions to a model. They are shown to the owner, and go into no prompt. */
const INSTRUCTION_FIELDS = ['system_prompt', 'post_history_instructions'];
const CREDIT_FIELDS = ['creator', 'creator_notes'];
/** About one screen. The whole text is in the notes file. */
const MAX_QUOTE_LENGTH = 1500;

const NAME_MACROS = /\{\{(char|user)\}\}|<(bot|char|user)>/gi;
const USER_MACRO = /\{\{user\}\}|<user>/i;
/** The macros for the chat app's own prompt and for the author's comments. */
const IGNORED_MACROS = /\{\{(?:original|(?:\/\/|comment:|hidden_key:)[^{}]*)\}\}/gi;
const SAMPLE_SEPARATORS = /<start>/gi;

const textOf = (fields: Fields, key: string) => cleanText(asText(fields[key]));
const filledKeys = (fields: Fields, keys: string[]) => keys.filter((key) => textOf(fields, key));

function readFields(path: string): Fields {
  const card = readCardFile(path);
  if (!isRecord(card)) throw notACard(path, 'its JSON is not an object');

  const spec = asText(card.spec);
  if (spec && !/^chara_card/i.test(spec)) throw notACard(path, `its "spec" is "${cut(spec, 40)}"`);

  // A name and a description make a card only if there is nothing else: a package.json has them too.
  const fields = isRecord(card.data) ? card.data : card;
  const hasCardField = CHARACTER_FIELDS.some((key) => key !== 'description' && key in fields);
  const isMinimalCard =
    'description' in fields &&
    Object.keys(fields).every((key) => key === 'name' || key === 'description');

  if (!spec && !hasCardField && !isMinimalCard) {
    throw notACard(path, 'it has no "spec", "personality", "scenario" or "first_mes"');
  }
  return fields;
}

/** Tells the owner which parts of the card go into no prompt. */
function notesOnUnusedFields(fields: Fields): string[] {
  const notes = filledKeys(fields, INSTRUCTION_FIELDS).map((key) => {
    const quote = cut(textOf(fields, key), MAX_QUOTE_LENGTH).replace(/^/gm, '  | ');
    const fix = `It is in ${CARD_NOTES}; copy what you want of it into personality.md.`;
    return `The card's ${key} was written by a stranger, and is in no prompt:\n${quote}\n${fix}`;
  });

  if (asList(valueAt(fields, 'character_book', 'entries')).length > 0) {
    notes.push("The card's lorebook was not imported. Put what matters of it in memory.md.");
  }
  return notes;
}

function notesFileOf(fields: Fields): string {
  const keys = filledKeys(fields, [...INSTRUCTION_FIELDS, ...CREDIT_FIELDS]);
  return paragraphs(...keys.map((key) => `## ${key}\n\n${textOf(fields, key)}`));
}

export function readCard(path: string, owner: string | undefined): PersonaData {
  const fields = readFields(path);
  const nickname = cleanName(textOf(fields, 'nickname'));
  const name = cleanName(textOf(fields, 'name')) || nickname;
  if (!name) throw notACard(path, 'it has no "name". Add one');

  const characterTexts = CHARACTER_FIELDS.map((key) => textOf(fields, key));
  const allText = characterTexts.join('\n').replace(IGNORED_MACROS, '');
  const language = detectLanguage(
    allText.replace(NAME_MACROS, '').replace(SAMPLE_SEPARATORS, '') + name,
  );
  const words = localeFor(language).init.card;

  const nameFor = (macro: string) =>
    USER_MACRO.test(macro) ? (owner ?? words.user) : nickname || name;
  const expanded = (key: string) =>
    textOf(fields, key).replace(IGNORED_MACROS, '').replace(NAME_MACROS, nameFor).trim();

  const scenario = expanded('scenario');
  const dialogues = [...expanded('mes_example').split(SAMPLE_SEPARATORS), expanded('first_mes')];
  const samples = paragraphs(...dialogues.map(cleanText));

  const files = {
    'identity.md': paragraphs(expanded('description'), scenario && `${words.scenario} ${scenario}`),
    'personality.md': expanded('personality'),
    'voice-notes.md': samples && paragraphs(words.samples, samples),
    [CARD_NOTES]: notesFileOf(fields),
  };

  const notes = notesOnUnusedFields(fields);
  if (owner && USER_MACRO.test(allText)) {
    notes.push(`Where the card speaks of its user it now says "${owner}", which guests may hear.`);
  }

  return finishImport(path, { settings: { name, language }, files, notes });
}
