// A persona in memory, after it is read and before it is written, and the checks on its size.
import { Fault } from '../../lib/fault.ts';
import { BUDGETS, FILES_BY_PART } from '../../voice/identity.ts';
import { paragraphs } from './imported-text.ts';

export interface PersonaData {
  /** The contents of persona.json. */
  settings: Record<string, unknown>;
  /** The text of each other file, by name. */
  files: Record<string, string>;
  /** What to tell the owner about it. */
  notes: string[];
}

/** Keeps the fields of a card that go into no prompt. */
export const CARD_NOTES = 'card-notes.md';

/** All files of a persona, except persona.json. */
export const PERSONA_FILES = [...Object.values(FILES_BY_PART).flat(), 'sponsors.json', CARD_NOTES];

/** A larger persona file would be refused whenever it is read. */
const MAX_FILE_BYTES = 1_000_000;
/** About what each part of the identity uses for its heading and, in "who", its opening sentences. */
const OVERHEAD_BYTES = { who: 150, memory: 30, voice: 30, economics: 150 };

/** One note for each part of the identity whose budget these files exceed. */
export function budgetNotes(files: PersonaData['files']): string[] {
  const parts = Object.keys(FILES_BY_PART) as (keyof typeof FILES_BY_PART)[];

  return parts.flatMap((part) => {
    const names = FILES_BY_PART[part].filter((name) => files[name]);
    const bytes = Buffer.byteLength(paragraphs(...names.map((name) => files[name])));
    const room = BUDGETS[part] - OVERHEAD_BYTES[part];
    if (bytes <= room) return [];

    const size = `${names.join(' + ')}: ${bytes} bytes, where a prompt has room for about ${room}`;
    return `${size}. The end will be cut there. Shorten it, and see the result with "hh prompt".`;
  });
}

/** The last step of an import from `path`: drops empty files, checks sizes and adds the common notes. */
export function finishImport(path: string, persona: PersonaData): PersonaData {
  const { settings, notes } = persona;
  const filled = Object.entries(persona.files).filter(([, text]) => text);
  const files = Object.fromEntries(filled.map(([name, text]) => [name, `${text}\n`]));

  for (const [name, text] of Object.entries(files)) {
    if (Buffer.byteLength(text) > MAX_FILE_BYTES) {
      throw new Fault('usage', `${path} would put ${name} over the limit of 1 MB. Shorten it.`);
    }
  }

  const defaultsNote =
    `Its language is set to "${settings.language}", it keeps usual hours, and it has no ` +
    'interests yet. All three are in persona.json.';
  return { settings, files, notes: [...notes, ...budgetNotes(files), defaultsNote] };
}
