// `hh notes`: lists the notes, or shows one.

import { allNotes, type Note } from '../features/reading/notes/queries.ts';
import { Fault } from '../lib/fault.ts';
import { cut } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import type { Locale } from '../locales/types.ts';
import type { Input } from './commands.ts';
import { localeOf } from './locale.ts';
import { openFiles } from './open.ts';
import { hanging, show, table, warn } from './print.ts';

type Listed = Omit<Note, 'text'> & { number: number };
type Say = Locale['notes']['list'];

const HINT = t`"hh notes" lists them.`;
const MAX_TITLE_LENGTH = 100;

const folded = (text: string) => text.normalize('NFKC').toLowerCase().trim();

function listOf(notes: readonly Listed[], say: Say): string {
  const width = `${notes.at(-1)?.number}`.length;

  return table(
    notes.map(({ number, date = '', title, isPrivate }) => [
      `${number}`.padStart(width),
      date,
      cut(title, MAX_TITLE_LENGTH) + (isPrivate ? `  (${say.private})` : ''),
    ]),
  );
}

/** By its number, else by its whole title, else by words of its title. */
function choose<T extends Listed>(notes: readonly T[], which: string, say: Say): T {
  const wanted = folded(which);
  const words = wanted.split(/\s+/);
  const isNumber = /^\d+$/.test(wanted);

  const [found, ...others] =
    [
      notes.filter(({ number }) => isNumber && number === Number(wanted)),
      notes.filter(({ title }) => folded(title) === wanted),
      notes.filter(({ title }) => words.every((word) => folded(title).includes(word))),
    ].find((matches) => matches.length > 0) ?? [];

  if (!found) throw new Fault('absent', t`No note matches "${cut(which, 80)}". ${HINT}`);
  if (others.length === 0) return found;

  const list = listOf([found, ...others], say);
  throw new Fault('usage', t`Several notes match. Give the number of one:\n${list}`);
}

export async function run(input: Input) {
  const view = openFiles(input, warn);
  const say = (await localeOf(view)).notes.list;
  const notes = allNotes(view.store, warn).map((note, index) => ({
    number: index + 1,
    ...note,
  }));

  const which = input.args.join(' ').trim();
  if (which) {
    return show(input.flags.json, choose(notes, which, say), ({ text }) =>
      hanging('', text.trim()),
    );
  }

  const listed = notes.map(({ text: _, ...note }) => note);
  show(input.flags.json, listed, () =>
    listed.length > 0 ? `${listOf(listed, say)}\n\n${say.hint}` : say.none,
  );
}
