// A log: JSON lines that the writer adds to in commits. Reading includes the lines not yet committed.
import { basename } from 'node:path';
import { Fault } from '../lib/fault.ts';
import { flawIn, withoutFlaws } from '../lib/shape.ts';
import {
  backwards,
  type Dated,
  forwards,
  type LineFilter,
  type Reading,
  recordsAt,
  seek,
  sizeOf,
  toLine,
} from './log-file.ts';

export interface Log<T extends Dated> {
  append(record: T): void;
  /** Newest first. With a filter, only the lines whose JSON text passes it, in about the last `maxBytes`. */
  backwards(filter?: LineFilter, maxBytes?: number): Iterable<T>;
  /** The last `count` records, oldest first. */
  tail(count: number): T[];
  /** The records dated `time` or later, oldest first. */
  since(time: number): Iterable<T>;
}

/** Reading by byte offset. An offset holds until the file is rewritten, as an erasure does. */
export interface Offsets<T> {
  /** The records from an offset on, each with the offset just past it. */
  from(offset: number): Iterable<[T, number]>;
  /** The first record at or after each offset. */
  at(offsets: readonly number[]): (T | undefined)[];
}

/** The lines of one file that wait for the next commit. */
export interface PendingLines {
  all(): readonly string[];
  add(line: string): void;
}

/** Where a rotated log keeps its older half. */
export const rotatedPathOf = (path: string) => path.replace(/\.jsonl$/, '.1.jsonl');

export function openLog<T extends Dated>(
  path: string,
  pending: PendingLines,
  reading: Reading = {},
): Log<T> & Offsets<T> {
  function* newestFirst(filter?: LineFilter, maxBytes?: number): Generator<T> {
    const lines = pending.all();
    for (let index = lines.length - 1; index >= 0; index--) {
      const line = lines[index] as string;
      if (!filter || filter(line)) yield JSON.parse(line);
    }
    yield* backwards<T>(path, { filter, maxBytes, ...reading });
    yield* backwards<T>(rotatedPathOf(path), { filter, ...reading });
  }

  function tail(count: number): T[] {
    const records: T[] = [];
    if (count < 1) return records;

    for (const record of newestFirst()) {
      if (records.push(record) >= count) break;
    }
    return records.reverse();
  }

  function* since(time: number): Generator<T> {
    const isInRange = (record: T) => Date.parse(record.at) >= time;

    for (const file of [rotatedPathOf(path), path]) {
      for (const [record] of forwards<T>(file, seek(file, time), reading)) {
        if (isInRange(record)) yield record;
      }
    }

    const lines = pending.all();
    const latest: T[] = [];

    for (let index = lines.length - 1; index >= 0; index--) {
      const record = JSON.parse(lines[index] as string);
      if (!isInRange(record)) break;
      latest.push(record);
    }
    yield* latest.reverse();
  }

  /** Each pending line, by the offset that it will have. */
  function pendingByOffset(): Map<number, string> {
    const lines = new Map<number, string>();
    let offset = pending.all().length > 0 ? sizeOf(path) : 0;

    for (const line of pending.all()) {
      lines.set(offset, line);
      offset += Buffer.byteLength(line);
    }
    return lines;
  }

  function* from(offset: number): Generator<[T, number]> {
    yield* forwards<T>(path, offset, reading);

    for (const [start, line] of pendingByOffset()) {
      if (start >= offset) yield [JSON.parse(line), start + Buffer.byteLength(line)];
    }
  }

  function at(offsets: readonly number[]) {
    const lines = pendingByOffset();

    return recordsAt<T>(path, offsets, reading).map((record, index) => {
      const line = lines.get(offsets[index] as number);
      return line ? (JSON.parse(line) as T) : record;
    });
  }

  /** It never writes a line that would be read as damage: an optional value that does not fit is left out. */
  function append(record: T) {
    const { shape = {} } = reading;
    const fitting = withoutFlaws(shape, record);
    if (fitting) return pending.add(toLine(fitting as T));

    throw new Fault(
      'usage',
      `This cannot be saved in ${basename(path)}: record${flawIn(shape, record)}.`,
    );
  }

  return { append, backwards: newestFirst, tail, since, from, at };
}
