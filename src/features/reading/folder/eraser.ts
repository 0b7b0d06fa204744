// Lets an erasure reach what came of a note, and keeps that note from being read again. The owner's
// file is never changed.
import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import type { ErasableRecord, Eraser } from '../../../store/erasure/types.ts';
import { isPdf, listNotesNow, markOf, readBytesNow, textOf } from './files.ts';
import { parseNote, titleFromPath } from './markdown.ts';
import { followedFolders } from './queries.ts';
import { dropTexts, forgottenMarks, ownFolders, readNotes } from './records.ts';
import { FORGOTTEN_NOTES, MAX_FORGOTTEN, READ_NOTES, textFileOf } from './state.ts';

const LINK_BRACKETS = /\[\[|\]\]/g;

interface Match {
  title: string;
  /** The words that matched. */
  words: string;
  mark?: string;
}

/** By id, the notes that have the words now, read or not. Any of them would bring the words back. */
function matchingNotes(ctx: Context, pattern: RegExp): Map<string, Match> {
  const matches = new Map<string, Match>();
  const folders = followedFolders(ctx.store);

  for (const path of folders.flatMap(({ target }) => listNotesNow(target, ownFolders(ctx)))) {
    const bytes = isPdf(path) ? undefined : readBytesNow(path);
    const source = (bytes && textOf(bytes)) ?? '';
    const [words] =
      pattern.exec(`${titleFromPath(path)}\n${source.replace(LINK_BRACKETS, '')}`) ?? [];
    if (!words) continue;

    const { title, text } = parseNote(path, source);
    matches.set(markOf(path), { title, words, mark: text ? markOf(text) : undefined });
  }
  return matches;
}

export function noteEraser(ctx: Context): Eraser {
  const { store } = ctx;
  const common = { audience: OWNER, voice: 'page' } as const;
  /** By id, the content of the notes that the last plan matched. */
  let matchedMarks = new Map<string, string | undefined>();

  function* records(pattern?: RegExp): Iterable<ErasableRecord> {
    const matches = pattern ? matchingNotes(ctx, pattern) : new Map<string, Match>();
    const forgotten = matches.size > 0 ? forgottenMarks(store) : undefined;
    for (const id of matches.keys()) if (forgotten?.has(id)) matches.delete(id);
    matchedMarks = new Map([...matches].map(([id, { mark }]) => [id, mark]));

    for (const { id, at, title, episodes, hasText } of readNotes(store)) {
      const kept = pattern && hasText ? store.read(textFileOf(id)) : undefined;
      const details = matches.get(id)?.words ?? pattern?.exec(kept ?? '')?.[0];
      matches.delete(id);
      yield { ...common, id, at, text: title, details, from: episodes };
    }
    for (const [id, { title, words }] of matches) {
      yield { ...common, id, at: ctx.time.iso(), text: title, details: words };
    }
  }

  function remove(erased: ReadonlySet<string>) {
    const read = readNotes(store).map(({ id, mark }) => [id, mark] as const);
    const gone = [...read, ...matchedMarks].filter(([id]) => erased.has(id));
    if (gone.length === 0) return;

    dropTexts(store, ({ id }) => erased.has(id));
    store.open(READ_NOTES).update((state) => {
      state.notes = state.notes.filter(({ id }) => !erased.has(id));
    });
    store.open(FORGOTTEN_NOTES).update((state) => {
      const marks = gone.flat().filter((mark) => mark !== undefined);
      state.marks = [...new Set([...state.marks, ...marks])].slice(-MAX_FORGOTTEN);
    });
  }

  return { name: 'note in a folder', records, remove };
}
