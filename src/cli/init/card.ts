// Converts a character card, V1 to V3, into a persona. Any field may be missing or of another type.

import { GREETING } from '../../lib/persona-files.ts';
import { cut, oneLine } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import { asList, asText, isRecord } from '../../lib/validate.ts';
import { localeFor } from '../../locales/index.ts';
import { parseLorebook } from '../../parsers/lorebook.ts';
import { expandFixedMacros } from '../../parsers/macros.ts';
import { paragraphs } from '../print.ts';
import { notACard, readCardFile } from './card-file.ts';
import { cleanName, cleanText, detectLanguage } from './imported-text.ts';
import { lorebookNote, lorebookText } from './lorebook.ts';
import { CARD_NOTES, finishImport, type PersonaData } from './persona-data.ts';

type Fields = Record<string, unknown>;

const CHARACTER_FIELDS = ['description', 'personality', 'scenario', 'first_mes', 'mes_example'];
/** These hold a stranger's instructions to a model. They are shown to the owner, and go into no prompt. */
const INSTRUCTION_FIELDS = ['system_prompt', 'post_history_instructions'];
const CREDIT_FIELDS = ['creator', 'creator_notes'];
/** About one screen. The whole text is in the notes file. */
const MAX_QUOTE_LENGTH = 1500;

const LOREBOOK = 'lorebook.json';
const USER_MACRO = /\{\{user\}\}|<user>/i;
const SAMPLE_SEPARATORS = /<start>/gi;

const textOf = (fields: Fields, key: string) => cleanText(asText(fields[key]));
const filledKeys = (fields: Fields, keys: string[]) => keys.filter((key) => textOf(fields, key));

function readFields(path: string): Fields {
  const card = readCardFile(path);
  if (!isRecord(card)) throw notACard(path, t`its JSON is not an object`);

  const spec = asText(card.spec);
  if (spec && !/^chara_card/i.test(spec)) throw notACard(path, t`its "spec" is "${cut(spec, 40)}"`);

  // A name and a description make a card only if there is nothing else: a package.json has them too.
  const fields = isRecord(card.data) ? card.data : card;
  const hasCardField = CHARACTER_FIELDS.some((key) => key !== 'description' && key in fields);
  const isMinimalCard =
    'description' in fields &&
    Object.keys(fields).every((key) => key === 'name' || key === 'description');

  if (!spec && !hasCardField && !isMinimalCard) {
    throw notACard(path, t`it has no "spec", "personality", "scenario" or "first_mes"`);
  }
  return fields;
}

/** Tells the owner which parts of the card go into no prompt. */
function notesOnUnusedFields(fields: Fields): string[] {
  return filledKeys(fields, INSTRUCTION_FIELDS).map((key) => {
    const quote = cut(textOf(fields, key), MAX_QUOTE_LENGTH).replace(/^/gm, '  | ');
    const fix = t`It is in ${CARD_NOTES}; copy what you want of it into personality.md.`;
    return t`The card's ${key} was written by a stranger, and is in no prompt:\n${quote}\n${fix}`;
  });
}

function notesFileOf(fields: Fields, otherGreetings: string[]): string {
  const keys = filledKeys(fields, [...INSTRUCTION_FIELDS, ...CREDIT_FIELDS]);
  return paragraphs(
    ...keys.map((key) => `## ${key}\n\n${textOf(fields, key)}`),
    ...otherGreetings.map((text, index) => `## alternate greeting ${index + 1}\n\n${text}`),
  );
}

export function readCard(path: string, owner: string | undefined): PersonaData {
  const fields = readFields(path);
  const nickname = cleanName(textOf(fields, 'nickname'));
  const name = cleanName(textOf(fields, 'name')) || nickname;
  if (!name) throw notACard(path, t`it has no "name". Add one`);

  const characterTexts = CHARACTER_FIELDS.map((key) => textOf(fields, key));
  const allText = characterTexts.join('\n');
  const ownWords = expandFixedMacros(allText, { char: '', user: '' }, () => '');
  const language = detectLanguage(ownWords.replace(SAMPLE_SEPARATORS, '') + name);
  const words = localeFor(language).init.card;

  const unknownMacros = new Set<string>();
  const drop = (macro: string) => {
    unknownMacros.add(`{{${cut(oneLine(macro), 30)}}}`);
    return '';
  };
  const expand = (text: string, user = owner ?? words.user) =>
    expandFixedMacros(cleanText(text), { char: nickname || name, user }, drop).trim();
  const expanded = (key: string) => expand(textOf(fields, key));

  const givenGreetings = [fields.first_mes, ...asList(fields.alternate_greetings)].map(asText);
  const [greeting = '', ...otherGreetings] = givenGreetings
    .map((text) => expand(text, owner ?? words.you))
    .filter(Boolean);
  const book = parseLorebook(fields.character_book)?.entries[0] && fields.character_book;

  const scenario = expanded('scenario');
  const dialogues = [...expanded('mes_example').split(SAMPLE_SEPARATORS), expanded('first_mes')];
  const samples = paragraphs(...dialogues.map(cleanText));

  const files = {
    'identity.md': paragraphs(expanded('description'), scenario && `${words.scenario} ${scenario}`),
    'personality.md': expanded('personality'),
    'voice-notes.md': samples && paragraphs(words.samples, samples),
    [GREETING]: greeting,
    [LOREBOOK]: book ? lorebookText(book, expand) : '',
    [CARD_NOTES]: notesFileOf(fields, otherGreetings),
  };

  const notes = notesOnUnusedFields(fields);
  if (greeting) notes.push(t`${GREETING} is its first message, if you two have not talked yet.`);
  if (book) notes.push(lorebookNote(LOREBOOK, book));
  if (otherGreetings.length > 0) {
    const { length } = otherGreetings;
    const others = length === 1 ? t`1 other greeting` : t`${length} other greetings`;
    notes.push(t`${CARD_NOTES} has ${others}. To begin with one, copy it into ${GREETING}.`);
  }
  if (unknownMacros.size > 0) {
    const macros = cut([...unknownMacros].join(', '), MAX_QUOTE_LENGTH);
    notes.push(t`These macros are not supported, and were left out: ${macros}`);
  }
  if (owner && USER_MACRO.test(allText)) {
    notes.push(
      t`Where the card speaks of its user it now says "${owner}", which anyone who talks to it may hear.`,
    );
  }

  const settings = { name, language, identity: words.identity(name) };
  return finishImport(path, { settings, files, notes });
}
