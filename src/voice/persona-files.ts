// The files of its persona that it may add to. It only ever adds or drops lines of its own, and the
// version before each change is kept.
import { accessSync, constants } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../kernel.ts';
import { type Audience, OWNER } from '../lib/audience.ts';
import { Fault } from '../lib/fault.ts';
import { memoised } from '../lib/memo.ts';
import {
  type OwnLine,
  ownLinesOf,
  withOwnLine,
  withoutMarks,
  withoutOwnLines,
} from './marked-lines.ts';

/** How many lines of its own each file may have. Past that, its oldest goes. */
const MOST_LINES = { 'self.md': 6, 'voice-notes.md': 40 };

type OwnFile = keyof typeof MOST_LINES;
const FILES = Object.keys(MOST_LINES) as OwnFile[];

/** Every prompt reads these files, which seldom change. */
const allLinesOf = memoised(FILES.length, (text: string) => withoutMarks(text).trim());
const ownersLinesOf = memoised(1, (text: string) => withoutOwnLines(text).trim());

export interface OwnFiles {
  /** The file as this listener may hear it. */
  read(file: OwnFile, listener: Audience): string;
  /** Adds a line, unless the file says as much already. Returns whether it did. */
  add(file: OwnFile, line: string, from: string[]): boolean;
  lines(file: OwnFile): OwnLine[];
  drop(file: OwnFile, ids: ReadonlySet<string>): void;
}

export function createOwnFiles({ persona, store, time, memory }: Context): OwnFiles {
  const paths = new Map(FILES.map((file) => [file, join(persona.folder, file)]));
  const pathOf = (file: OwnFile) => paths.get(file) as string;

  function save(file: OwnFile, text: string) {
    try {
      accessSync(persona.folder, constants.W_OK);
    } catch {
      throw new Fault('setup', `${persona.folder} cannot be written, so ${file} stays as it is.`);
    }

    const stamp = time.iso().slice(0, 19).replaceAll(':', '');
    const kept = `earlier/${file.replace('.md', '')}-${stamp}.md`;
    if (store.read(kept) === undefined) store.write(kept, `${persona.text(file)}\n`);
    store.write(pathOf(file), text);
    persona.changed(file);
  }

  /** The persona is read from the disk, where a change of this very turn has not yet arrived. */
  const current = (file: OwnFile) => store.pending(pathOf(file)) ?? persona.text(file);

  function read(file: OwnFile, listener: Audience) {
    const isPrivate = file === 'self.md' && listener !== OWNER && !persona.public.includes(file);
    return isPrivate ? ownersLinesOf(current(file)) : allLinesOf(current(file));
  }

  function add(file: OwnFile, text: string, from: string[]) {
    if (read(file, OWNER).includes(text)) return false;

    const line = { text, date: time.date(), from };
    const grown = withOwnLine(current(file), line);
    const surplus = ownLinesOf(grown).slice(0, -MOST_LINES[file]);
    save(
      file,
      withoutOwnLines(grown, ({ id }) => surplus.some((old) => old.id === id)),
    );
    return true;
  }

  const lines = (file: OwnFile) => ownLinesOf(current(file));

  function drop(file: OwnFile, ids: ReadonlySet<string>) {
    const goes = ({ id }: OwnLine) => ids.has(id);
    if (lines(file).some(goes)) save(file, withoutOwnLines(current(file), goes));
  }

  memory.holders.define({
    name: 'persona line',
    records: () => FILES.flatMap(lines),
    remove(gone) {
      for (const file of FILES) drop(file, gone);
    },
  });

  return { read, add, lines, drop };
}
