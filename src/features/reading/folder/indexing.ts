// Brings the index up to date. It opens only the files that are new or changed, and only so many in
// one look.
import type { Context } from '../../../kernel.ts';
import type { Followed } from '../following/state.ts';
import { isPdf, listNotes, markOf, maxBytesOf, type NoteFile, readStart, textOf } from './files.ts';
import { keywordsOf } from './keywords.ts';
import { parseNote, titleFromPath } from './markdown.ts';
import { forgottenMarks, ownFolders, readNotes } from './records.ts';
import { type Indexed, loadIndex, saveIndex } from './saved-index.ts';
import { type SkipCause, textFileOf } from './state.ts';

/** A note that is there now. */
export interface Found extends Indexed {
  file: NoteFile;
  folder: Followed;
}

export interface Survey {
  notes: Found[];
  /** The parts of folders that were not listed. */
  gaps: { folder: string; path: string; cause: SkipCause }[];
  /** The followed folders that could not be listed at all. */
  missing: string[];
  /** Whether every note is in the index. */
  isComplete: boolean;
  openedCount: number;
}

const PER_LOOK = { files: 2000, bytes: 4_000_000 };
const OPEN_AT_ONCE = 8;
/** A PDF is known by its size and this much of its start. */
const PDF_HEAD_BYTES = 16_384;
const NO_KEYWORDS = { terms: new Uint32Array(), titleCount: 0, nameCount: 0 };

const lengthToRead = ({ path, size }: NoteFile) =>
  size > maxBytesOf(path) ? 0 : Math.min(size, isPdf(path) ? PDF_HEAD_BYTES : size);

async function indexFile(
  { store }: Context,
  file: NoteFile,
  stamp: string,
  forgotten: Set<string>,
) {
  const { path, size } = file;
  const empty: Indexed = { path, stamp, id: markOf(path), mark: '', skipped: '', ...NO_KEYWORDS };
  if (size === 0 || forgotten.has(empty.id)) return empty;
  if (size > maxBytesOf(path)) return { ...empty, skipped: 'large' as const };

  const bytes = await readStart(path, lengthToRead(file)).catch(() => undefined);
  if (!bytes) return { ...empty, skipped: 'unreadable' as const };

  if (isPdf(path)) {
    const text = store.read(textFileOf(empty.id)) ?? '';
    const mark = markOf(`${size} ${bytes.toString('base64')}`);
    const keywords = keywordsOf({ title: titleFromPath(path), names: [], text });
    return forgotten.has(mark) ? empty : { ...empty, mark, ...keywords };
  }

  const source = textOf(bytes);
  if (source === undefined) return { ...empty, skipped: 'encoding' as const };

  const note = parseNote(path, source);
  const mark = markOf(note.text);
  return !note.text || forgotten.has(mark) ? empty : { ...empty, mark, ...keywordsOf(note) };
}

async function listAll(ctx: Context, folders: readonly Followed[]) {
  const files = new Map<string, Pick<Found, 'file' | 'folder'>>();
  const gaps: Survey['gaps'] = [];
  const missing: string[] = [];

  for (const folder of folders) {
    const { target } = folder;
    const listing = await listNotes(target, ownFolders(ctx), ctx.time.stopping).catch(() => {});
    if (!listing) missing.push(target);

    for (const file of listing?.files ?? []) files.set(file.path, { file, folder });
    for (const path of listing?.unreadable ?? [])
      gaps.push({ folder: target, path, cause: 'unreadable' });
    if (listing?.stoppedAt) gaps.push({ folder: target, path: listing.stoppedAt, cause: 'many' });
  }
  return { files, gaps, missing };
}

/** Resolves to undefined, and saves nothing, if `isCurrent` turns false meanwhile. */
export async function surveyFolders(
  ctx: Context,
  folders: readonly Followed[],
  isCurrent: () => boolean,
): Promise<Survey | undefined> {
  const { files, gaps, missing } = await listAll(ctx, folders);
  const saved = loadIndex(ctx.store);
  const forgotten = forgottenMarks(ctx.store);
  const readAt = new Map(readNotes(ctx.store).map(({ id, at }) => [id, at]));
  const notes: Found[] = [];
  const changed: Pick<Found, 'file' | 'folder' | 'stamp'>[] = [];

  for (const [path, { file, folder }] of files) {
    // A PDF has words only once it has been read, so a reading counts as a change.
    const reading = isPdf(path) ? (readAt.get(markOf(path)) ?? '') : '';
    const stamp = `${file.size} ${Math.floor(file.modifiedAt)} ${Math.floor(file.changedAt)}${reading}`;
    const known = saved.get(path);

    if (known?.stamp === stamp) notes.push(Object.assign(known, { file, folder }));
    else changed.push({ file, folder, stamp });
  }

  changed.sort((a, b) => b.file.modifiedAt - a.file.modifiedAt);
  let openedCount = 0;
  let bytes = 0;

  while (
    openedCount < Math.min(changed.length, PER_LOOK.files) &&
    bytes < PER_LOOK.bytes &&
    isCurrent()
  ) {
    const batch = changed.slice(openedCount, openedCount + OPEN_AT_ONCE);
    const indexed = batch.map(async ({ file, folder, stamp }) => {
      bytes += lengthToRead(file);
      return Object.assign(await indexFile(ctx, file, stamp, forgotten), { file, folder });
    });
    notes.push(...(await Promise.all(indexed)));
    openedCount += batch.length;
  }
  if (!isCurrent()) return undefined;

  if (openedCount > 0 || notes.length !== saved.size) saveIndex(ctx.store, notes);
  return { notes, gaps, missing, isComplete: openedCount === changed.length, openedCount };
}
