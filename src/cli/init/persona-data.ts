// A persona in memory, after it is read and before it is written, and the checks on its size.

import { DEFAULT_CONTEXT_TOKENS } from '../../lib/context-window.ts';
import { Fault } from '../../lib/fault.ts';
import { GREETING, lorebooksIn } from '../../lib/persona-files.ts';
import { t } from '../../lib/translate.ts';
import { MAX_BYTES } from '../../runtime/user-files.ts';
import { budgetsFor, FILES_BY_PART } from '../../voice/budgets.ts';
import { paragraphs } from '../print.ts';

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

/** The files that belong to the persona in a folder, except persona.json. Some may not exist. */
export const personaFilesIn = (folder: string) => [
  ...Object.values(FILES_BY_PART).flat(),
  'sponsors.json',
  GREETING,
  CARD_NOTES,
  ...lorebooksIn(folder),
];

/** About what each part of the identity uses for its heading, the opening sentences and the rules. */
const OVERHEAD_BYTES = { who: 150, memory: 30, voice: 900, economics: 150 };
/** The windows that may be suggested. A larger one gives the identity no more room. */
const WINDOWS = [2, 3, 4, 6, 8].map((scale) => scale * DEFAULT_CONTEXT_TOKENS);

type FilePart = keyof typeof FILES_BY_PART;

/** The parts of the identity whose budget these files exceed, in a window of this size. */
function overBudget(files: PersonaData['files'], contextTokens: number) {
  const namesOf = (part: FilePart) => FILES_BY_PART[part].filter((name) => files[name]);
  const bytesOf = (part: FilePart) =>
    Buffer.byteLength(paragraphs(...namesOf(part).map((name) => files[name])));
  const needOf = (part: FilePart) => bytesOf(part) + OVERHEAD_BYTES[part];
  const budgetOf = budgetsFor(contextTokens, { who: needOf('who'), voice: needOf('voice') });

  return (Object.keys(FILES_BY_PART) as FilePart[])
    .filter((part) => needOf(part) > budgetOf(part))
    .map((part) => ({
      names: namesOf(part),
      bytes: bytesOf(part),
      room: budgetOf(part) - OVERHEAD_BYTES[part],
    }));
}

/** Says which files will be cut in a prompt, and what window would hold them. */
export function budgetNotes(files: PersonaData['files'], contextTokens: number): string[] {
  const lines = overBudget(files, contextTokens).map(
    ({ names, bytes, room }) =>
      t`${names.join(' + ')}: ${bytes} bytes, where a prompt has room for about ${room}. The end will be cut there.`,
  );
  if (lines.length === 0) return [];

  const enough = WINDOWS.find((window) => overBudget(files, window).length === 0);
  const larger = t`If your model allows it, "hh config set engine.contextTokens ${enough}" keeps all of it, at a higher cost.`;
  const fix = enough ? t`${larger} Or shorten it.` : t`Shorten it.`;
  return [[...lines, t`${fix} "hh prompt" shows the result.`].join('\n')];
}

/** A larger persona file would be refused whenever it is read. */
export function checkSize(path: string, name: string, text: string) {
  if (Buffer.byteLength(text) > MAX_BYTES) {
    throw new Fault('usage', t`${path} would put ${name} over the limit of 1 MB. Shorten it.`);
  }
}

/** The last step of an import from `path`: drops empty files, checks sizes and adds the common notes. */
export function finishImport(path: string, persona: PersonaData): PersonaData {
  const { settings, notes } = persona;
  const filled = Object.entries(persona.files).filter(([, text]) => text);
  const files = Object.fromEntries(filled.map(([name, text]) => [name, `${text}\n`]));

  for (const [name, text] of Object.entries(files)) checkSize(path, name, text);

  const defaultsNote = t`Its language is set to "${settings.language}", it keeps usual hours, and it has no interests yet. All three are in persona.json.`;
  return { settings, files, notes: [...notes, defaultsNote] };
}
