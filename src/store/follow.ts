// Reads a log that another process may add to, or replace by a shorter file. A place in it is known by
// the lines that were read, because a byte offset means nothing in the next file.
import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { readIfExists } from '../lib/files.ts';
import type { Fields } from '../lib/shape.ts';
import { parseJson } from '../lib/validate.ts';
import { backwards, type Dated, flawInLine } from './log-file.ts';

export type Identified = Dated & { id: string };

const BLOCK_BYTES = 32 * 1024;
/** How many of the last lines a follower remembers. If all are erased, it goes by their time. */
const REMEMBERED = 400;

const keyOf = ({ id, at }: Identified) => `${id} ${at}`;
const statOf = (path: string) =>
  readIfExists(path, () => statSync(path, { throwIfNoEntry: false }));

/** Yields the records that the file has when the first is read. It keeps that file open until the end. */
export function* snapshotOf<T extends Dated>(path: string, shape?: Fields): Generator<T> {
  const file = readIfExists(path, () => openSync(path, 'r'));
  if (file === undefined) return;

  try {
    const block = Buffer.allocUnsafe(BLOCK_BYTES);
    const decoder = new StringDecoder();
    let unread = fstatSync(file).size;
    let rest = '';

    while (unread > 0) {
      const length = readSync(file, block, 0, Math.min(BLOCK_BYTES, unread), null);
      unread = length > 0 ? unread - length : 0;

      const lines = (rest + decoder.write(block.subarray(0, length))).split('\n');
      rest = unread > 0 ? (lines.pop() as string) : '';
      for (const line of lines) {
        const record = line ? parseJson(line.trim()) : undefined;
        if (!flawInLine(record, shape)) yield record as T;
      }
    }
  } finally {
    closeSync(file);
  }
}

/** Returns a function that gives the last `count` wanted records at its first call, and then the new ones. */
export function followFile<T extends Identified>(
  path: string,
  count: number,
  isWanted: (record: T) => boolean,
  shape?: Fields,
): () => T[] {
  /** The last lines that were read, oldest first. Undefined before the first call. */
  let seen: Identified[] | undefined;
  /** The time of the last line before those. */
  let horizon = -Infinity;
  let lastVersion: string | undefined;

  /** Both lists are newest first. */
  function readEnd() {
    const lines: T[] = [];
    const wanted: T[] = [];

    for (const record of backwards<T>(path, { shape })) {
      if (lines.length <= REMEMBERED) lines.push(record);
      else if (wanted.length >= count) break;
      if (wanted.length < count && isWanted(record)) wanted.push(record);
    }
    return { lines, wanted };
  }

  function readNew(known: ReadonlySet<string>) {
    const found = (lines: T[]) => ({ lines, wanted: lines.filter(isWanted) });
    const lines: T[] = [];
    let newer: number | undefined;

    // An old date does not end the search at once, because the clock may have been set back.
    for (const record of backwards<T>(path, { shape })) {
      if (known.has(keyOf(record))) return found(lines);
      if (Date.parse(record.at) <= horizon) newer ??= lines.length;
      if (lines.push(record) > (newer ?? Infinity) + REMEMBERED) break;
    }
    return found(lines.slice(0, newer));
  }

  function read(): T[] {
    const before = statOf(path);
    const version = `${before?.ino} ${before?.size} ${before?.ctimeMs}`;
    if (version === lastVersion) return [];

    const { lines, wanted } = seen ? readNew(new Set(seen.map(keyOf))) : readEnd();
    const wasReplacedMeanwhile = statOf(path)?.ino !== before?.ino;
    if (wasReplacedMeanwhile) return read();

    const all = [...(seen ?? []), ...lines.reverse().map(({ id, at }) => ({ id, at }))];
    horizon = Date.parse(all.at(-REMEMBERED - 1)?.at ?? '') || horizon;
    seen = all.slice(-REMEMBERED);
    lastVersion = version;
    return wanted.reverse();
  }

  return read;
}
