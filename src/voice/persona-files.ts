// The two persona files that the agent may edit. It only adds and removes its own lines, and it
// keeps a copy of the file from before each change.

import { accessSync, constants } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../kernel.ts';
import { type Audience, OWNER } from '../lib/audience.ts';
import { Fault } from '../lib/fault.ts';
import { listFolder, readText } from '../lib/files.ts';
import { t } from '../lib/translate.ts';
import {
  type MarkedLine,
  markedLinesOf,
  ownersTextOf,
  unwrapped,
  withMarkedLine,
  withoutMarkedLines,
  withoutMarks,
} from './marked-lines.ts';
import { EARLIER_VERSIONS } from './state.ts';

/** How many of the agent's own lines each file may have. Above that, the oldest is removed. */
const MAX_LINES = { 'self.md': 6, 'voice-notes.md': 40 };
const LAYOUTS = { 'self.md': 'paragraphs', 'voice-notes.md': 'list' } as const;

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
  const lines = (file: EditableFile) => markedLinesOf(textOf(file), LAYOUTS[file]);

  function save(file: EditableFile, text: string) {
    try {
      accessSync(persona.folder, constants.W_OK);
    } catch {
      throw new Fault('setup', t`${persona.folder} cannot be written, so ${file} stays as it is.`);
    }

    const stamp = time.iso().slice(0, 19).replaceAll(':', '');
    const copy = `${EARLIER_VERSIONS.file}/${file.replace('.md', '')}-${stamp}.md`;
    if (store.read(copy) === undefined) store.write(copy, `${persona.text(file)}\n`);

    store.write(pathOf(file), text);
    persona.onWrite?.(file);
  }

  function read(file: EditableFile, listener: Audience) {
    const isPrivate = file === 'self.md' && listener !== OWNER && !persona.public.includes(file);
    const text = textOf(file);
    return (isPrivate ? ownersTextOf(text, LAYOUTS[file]) : withoutMarks(text)).trim();
  }

  function add(file: EditableFile, text: string, from: string[]) {
    if (unwrapped(read(file, OWNER)).includes(unwrapped(text))) return false;

    const layout = LAYOUTS[file];
    const longer = withMarkedLine(textOf(file), layout, { text, date: time.date(), from });
    const excess = markedLinesOf(longer, layout).slice(0, -MAX_LINES[file]);

    save(file, withoutMarkedLines(longer, layout, new Set(excess.map(({ id }) => id))));
    return true;
  }

  function drop(file: EditableFile, ids: ReadonlySet<string>) {
    if (!lines(file).some(({ id }) => ids.has(id))) return;
    save(file, withoutMarkedLines(textOf(file), LAYOUTS[file], ids));
  }

  function ownersPartOf(file: string): string {
    const editable = EDITABLE_FILES.find((one) => one === file);
    const text = readText(join(persona.folder, file)) ?? '';
    return editable ? ownersTextOf(text, LAYOUTS[editable]) : text;
  }

  store.erasers.define({
    name: 'persona line',
    records: () => EDITABLE_FILES.flatMap(lines).map((line) => ({ ...line, at: line.date })),

    untouched: () =>
      listFolder(persona.folder)
        .filter((file) => /\.(?:md|json)$/.test(file))
        .map((file) => ({ path: join(persona.folder, file), text: ownersPartOf(file) })),

    remove(erased) {
      for (const file of EDITABLE_FILES) {
        drop(file, erased);

        // A kill may have left a staged copy.
        const staged = `${pathOf(file)}.next`;
        if (readText(staged) !== undefined) store.write(staged, undefined);
      }
    },
  });

  return { read, add, lines, drop };
}
