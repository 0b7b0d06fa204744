// A persona that has been read but not yet written, and what every import does to become one.
import { Fault } from '../../lib/fault.ts';
import { cut, oneLine, plain } from '../../lib/text.ts';
import { BUDGETS, FILES_BY_PART } from '../../voice/identity.ts';
import { MAX_NAME_LENGTH } from './wishes.ts';

export interface Sketch {
  /** What persona.json will hold. */
  settings: Record<string, unknown>;
  /** The text of its other files, by name. */
  files: Record<string, string>;
  /** What the owner should know about it. */
  notes: string[];
}

/** What a card holds that no prompt is given. */
export const CARD_NOTES = 'card-notes.md';

/** Besides persona.json, all that a persona is made of. */
export const PERSONA_FILES = [...Object.values(FILES_BY_PART).flat(), 'sponsors.json', CARD_NOTES];

/** A longer file of a persona would be refused each time it is read. */
const MAX_FILE_BYTES = 1_000_000;
/** About what a part spends on its heading and, for "who", on the opening sentences. */
const OVERHEAD_BYTES = { who: 150, memory: 30, voice: 30, economics: 150 };
/** Japanese has kana among its Chinese characters; Chinese has at most a borrowed few. */
const KANA_SHARE = 0.2;

export const paragraphs = (...texts: (string | undefined)[]) => texts.filter(Boolean).join('\n\n');

export const tidy = (text: string) => plain(text.replace(/\r\n?/g, '\n')).trim();

export const nameOf = (text: string) => cut(oneLine(text), MAX_NAME_LENGTH);

/** Told by script alone. A character of Chinese says about as much as a word of English. */
export function languageOf(text: string): string {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  const han = count(/\p{sc=Han}/gu);
  const kana = count(/[\p{sc=Hiragana}\p{sc=Katakana}]/gu);
  const hangul = count(/\p{sc=Hangul}/gu);

  if (han + kana + hangul <= count(/\p{sc=Latin}+/gu)) return 'en';
  if (hangul > han + kana) return 'ko';
  return kana > (han + kana) * KANA_SHARE ? 'ja' : 'zh';
}

/** One note for each part of the prompt that these files overfill. */
export function budgetNotes(files: Sketch['files']): string[] {
  return (Object.keys(FILES_BY_PART) as (keyof typeof FILES_BY_PART)[]).flatMap((part) => {
    const names = FILES_BY_PART[part].filter((name) => files[name]);
    const bytes = Buffer.byteLength(paragraphs(...names.map((name) => files[name])));
    const room = BUDGETS[part] - OVERHEAD_BYTES[part];
    if (bytes <= room) return [];

    const size = `${names.join(' + ')}: ${bytes} bytes, where a prompt has room for about ${room}`;
    return `${size}. The end will be cut there. Shorten it, and see the result with "hh prompt".`;
  });
}

/** The sketch of an import from `path`. Files with nothing in them are left out. */
export function importedSketch(path: string, { settings, files, notes }: Sketch): Sketch {
  const filled = Object.entries(files).filter(([, text]) => text);
  const kept = Object.fromEntries(filled.map(([name, text]) => [name, `${text}\n`]));

  for (const [name, text] of Object.entries(kept)) {
    if (Buffer.byteLength(text) > MAX_FILE_BYTES) {
      throw new Fault('usage', `${path} would put ${name} over the limit of 1 MB. Shorten it.`);
    }
  }

  const defaults =
    `Its language is set to "${settings.language}", it keeps usual hours, and it has no ` +
    'interests yet. All three are in persona.json.';
  return { settings, files: kept, notes: [...notes, ...budgetNotes(kept), defaults] };
}
