// Lists and opens the notes of a folder. It only ever reads, and follows no symbolic link.

import * as fs from 'node:fs';
import { open, readdir, realpath } from 'node:fs/promises';
import { promisify } from 'node:util';
import { sha256 } from '../../../lib/digest.ts';
import { t } from '../../../lib/translate.ts';
import { decode } from '../../../parsers/charset.ts';

export interface NoteFile {
  path: string;
  size: number;
  /** When it was last written, moved or given other permissions. */
  changedAt: number;
  modifiedAt: number;
}

export interface Listing {
  files: NoteFile[];
  /** The folders that could not be listed. */
  unreadable: string[];
  /** Where a limit ended the walk. */
  stoppedAt?: string;
}

const MAX_BYTES = { text: 1_000_000, pdf: 20_000_000 };
const MAX_WALKED = { notes: 50_000, entries: 500_000 };
/** A file is binary if less than this share of it is anything but NUL. */
const MIN_TEXT_SHARE = 0.9;
/** This many files are asked about at once. The event loop is free between them. */
const BATCH = 128;

/** A drawing is saved as Markdown, but is data. Word leaves files that start with "~$". */
const NOTE_NAME = /^(?!~\$).+(?<!\.excalidraw)\.(?:md|markdown|txt|pdf)$/is;
/** A folder with such a file was written by `hh export`, and holds the agent's own words. */
const EXPORT_MARK = '.hh-export';
/** A pipe in a note's place must not make the opening wait. */
const READ_ONLY = fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK;

// It takes about half the time of the `lstat` of node:fs/promises.
const lstat = promisify(fs.lstat);

export const isPdf = (path: string) => /\.pdf$/i.test(path);
export const maxBytesOf = (path: string) => (isPdf(path) ? MAX_BYTES.pdf : MAX_BYTES.text);
export const markOf = (text: string) => sha256(text).slice(0, 12);

/** The paths of a folder's notes and subfolders. A symbolic link is neither. */
function sortEntries(folder: string, entries: fs.Dirent[], excluded: readonly string[]) {
  const isOwn =
    excluded.includes(folder) || entries.some(({ name }) => name.startsWith(EXPORT_MARK));
  const shown = isOwn
    ? []
    : entries.filter(({ name }) => name[0] !== '.' && name !== 'node_modules');
  const pathOf = ({ name }: fs.Dirent) => `${folder === '/' ? '' : folder}/${name}`;

  return {
    notes: shown.filter((one) => one.isFile() && NOTE_NAME.test(one.name)).map(pathOf),
    folders: shown.filter((one) => one.isDirectory()).map(pathOf),
  };
}

async function describe(path: string): Promise<NoteFile[]> {
  const stats = await lstat(path).catch(() => undefined);
  if (!stats?.isFile()) return [];

  return [{ path, size: stats.size, changedAt: stats.ctimeMs, modifiedAt: stats.mtimeMs }];
}

/** Rejects if the folder itself cannot be listed. `excluded` has real paths. */
export async function listNotes(target: string, excluded: readonly string[], signal: AbortSignal) {
  const root = await realpath(target);
  const listing: Listing = { files: [], unreadable: [] };
  const folders = [root];
  const paths: string[] = [];
  let entryCount = 0;

  for (const folder of folders) {
    signal.throwIfAborted();
    const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
      if (folder === root) throw error;
      listing.unreadable.push(folder);
      return [];
    });

    const found = sortEntries(folder, entries, excluded);
    for (const one of found.folders) folders.push(one);
    for (const one of found.notes) paths.push(one);
    entryCount += entries.length;
    if (paths.length <= MAX_WALKED.notes && entryCount <= MAX_WALKED.entries) continue;

    listing.stoppedAt = paths.splice(MAX_WALKED.notes)[0] ?? folder;
    break;
  }

  for (let start = 0; start < paths.length; start += BATCH) {
    signal.throwIfAborted();
    const batch = await Promise.all(paths.slice(start, start + BATCH).map(describe));
    listing.files.push(...batch.flat());
  }
  return listing;
}

/** The paths that `listNotes` finds, but synchronously, as an erasure needs. */
export function listNotesNow(target: string, excluded: readonly string[]): string[] {
  const folders = fs.existsSync(target) ? [fs.realpathSync.native(target)] : [];
  const paths: string[] = [];
  let entryCount = 0;

  for (const folder of folders) {
    if (paths.length > MAX_WALKED.notes || entryCount > MAX_WALKED.entries) break;
    try {
      const entries = fs.readdirSync(folder, { withFileTypes: true });
      const found = sortEntries(folder, entries, excluded);
      for (const one of found.folders) folders.push(one);
      for (const one of found.notes) paths.push(one);
      entryCount += entries.length;
    } catch {
      // The notes in a folder that cannot be listed are never read, so it is skipped.
    }
  }
  return paths;
}

/** The start of a file that was just listed. */
export async function readStart(path: string, length: number): Promise<Buffer> {
  const file = await open(path, READ_ONLY);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, 0);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

/** A whole note. It rejects if a link has taken the place of the file, or of a folder above it. */
export async function readBytes(path: string): Promise<Buffer> {
  if ((await realpath(path)) !== path) throw new Error(t`it is a link`);
  return readStart(path, Math.min((await lstat(path)).size, maxBytesOf(path)));
}

/** Undefined if the file cannot be read, or is too large. */
export function readBytesNow(path: string): Buffer | undefined {
  let file: number | undefined;
  try {
    file = fs.openSync(path, READ_ONLY);
    return fs.fstatSync(file).size <= maxBytesOf(path) ? fs.readFileSync(file) : undefined;
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) fs.closeSync(file);
  }
}

/** Undefined for a binary file, and for text that is neither UTF-8 nor marked as UTF-16. */
export function textOf(bytes: Buffer): string | undefined {
  const text = decode(bytes, 'text/plain; charset=utf-8');
  const isMisread = text.includes('\ufffd') && !bytes.includes('\ufffd');
  const clean = text.replaceAll('\0', '');
  return isMisread || clean.length < text.length * MIN_TEXT_SHARE ? undefined : clean;
}
