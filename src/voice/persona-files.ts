// The two persona files that the agent may edit. It only adds and removes its own lines, and it
// keeps a copy of the file from before each change.
import { accessSync, constants } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../kernel.ts';
import { type Audience, OWNER } from '../lib/audience.ts';
import { Fault } from '../lib/fault.ts';
import {
  type MarkedLine,
  markedLinesOf,
  withMarkedLine,
  withoutMarkedLines,
  withoutMarks,
} from './marked-lines.ts';
import { EARLIER_VERSIONS } from './state.ts';

/** How many of the agent's own lines each file may have. Above that, the oldest is removed. */
const MAX_LINES = { 'self.md': 6, 'voice-notes.md': 40 };

type EditableFile = keyof typeof MAX_LINES;
const EDITABLE_FILES = Object.keys(MAX_LINES) as EditableFile[];

export interface PersonaFiles {
  /** The text of the file, as far as this listener may hear it. */
  read(file: EditableFile, listener: Audience): string;
  /** Adds a line, unless the file already has that text. Returns whether it was added. */
  add(file: EditableFile, line: string, from: string[]): boolean;
  /** The lines that the agent has added. */
  lines(file: EditableFile): MarkedLine[];
  drop(file: EditableFile, ids: ReadonlySet<string>): void;
}

export function createPersonaFiles({ persona, store, time }: Context): PersonaFiles {
  const pathOf = (file: EditableFile) => join(persona.folder, file);

  /** Includes a change that is not yet committed. */
  const textOf = (file: EditableFile) => store.pending(pathOf(file)) ?? persona.text(file);
  const lines = (file: EditableFile) => markedLinesOf(textOf(file));

  function save(file: EditableFile, text: string) {
    try {
      accessSync(persona.folder, constants.W_OK);
    } catch {
      throw new Fault('setup', `${persona.folder} cannot be written, so ${file} stays as it is.`);
    }

    const stamp = time.iso().slice(0, 19).replaceAll(':', '');
    const copy = `${EARLIER_VERSIONS.file}/${file.replace('.md', '')}-${stamp}.md`;
    if (store.read(copy) === undefined) store.write(copy, `${persona.text(file)}\n`);

    store.write(pathOf(file), text);
    persona.onWrite?.(file);
  }

  function read(file: EditableFile, listener: Audience) {
    const isPrivate = file === 'self.md' && listener !== OWNER && !persona.public.includes(file);
    return (isPrivate ? withoutMarkedLines(textOf(file)) : withoutMarks(textOf(file))).trim();
  }

  function add(file: EditableFile, text: string, from: string[]) {
    if (read(file, OWNER).includes(text)) return false;

    const longer = withMarkedLine(textOf(file), { text, date: time.date(), from });
    const excess = markedLinesOf(longer).slice(0, -MAX_LINES[file]);
    const isExcess = ({ id }: MarkedLine) => excess.some((line) => line.id === id);

    save(file, withoutMarkedLines(longer, isExcess));
    return true;
  }

  function drop(file: EditableFile, ids: ReadonlySet<string>) {
    const isDropped = ({ id }: MarkedLine) => ids.has(id);
    if (lines(file).some(isDropped)) save(file, withoutMarkedLines(textOf(file), isDropped));
  }

  store.erasers.define({
    name: 'persona line',
    records: () => EDITABLE_FILES.flatMap(lines),
    remove(erased) {
      for (const file of EDITABLE_FILES) drop(file, erased);
    },
  });

  return { read, add, lines, drop };
}
