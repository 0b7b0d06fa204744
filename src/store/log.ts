// The two kinds of log in the store: its own, which it adds to in commits, and a mailbox.
import { withDiskFaults } from '../lib/files.ts';
import { appendLines, backwards, type Dated, forwards, seek, sizeOf, toLine } from './log-file.ts';

export interface Log<T extends Dated> {
  append(record: T): void;
  /** Newest first. */
  backwards(): Iterable<T>;
  /** The last `count` records, oldest first. */
  tail(count: number): T[];
  /** The records dated `time` or later, oldest first. */
  since(time: number): Iterable<T>;
}

/** A log that any process may add to, without the lock. */
export interface Mailbox<T extends Dated> {
  post(record: T): void;
  /** The records from a byte offset on, each with the offset just past it. */
  from(offset: number): Iterable<[T, number]>;
  /** @internal Pads a file that was cut short of where its reader is, or the next posts would go unseen. */
  reach(offset: number): void;
}

/** Where a log that is rotated keeps its earlier half. */
export const olderOf = (path: string) => path.replace(/\.jsonl$/, '.1.jsonl');

/** `pending` gives the lines that `add` has taken and that are not yet in the file. */
export function openLog<T extends Dated>(
  path: string,
  pending: () => readonly string[],
  add: (line: string) => void,
): Log<T> {
  function* newestFirst(): Generator<T> {
    const lines = pending();
    for (let index = lines.length - 1; index >= 0; index--) {
      yield JSON.parse(lines[index] as string);
    }
    yield* backwards<T>(path);
    yield* backwards<T>(olderOf(path));
  }

  function tail(count: number): T[] {
    const records: T[] = [];
    for (const record of newestFirst()) {
      if (records.length >= count) break;
      records.push(record);
    }
    return records.reverse();
  }

  function* since(time: number): Generator<T> {
    const isDue = (record: T) => Date.parse(record.at) >= time;
    for (const file of [olderOf(path), path]) {
      for (const [record] of forwards<T>(file, seek(file, time))) if (isDue(record)) yield record;
    }

    const lines = pending();
    const first = lines.findLastIndex((line) => !isDue(JSON.parse(line))) + 1;
    for (const line of lines.slice(first)) yield JSON.parse(line);
  }

  return { append: (record) => add(toLine(record)), backwards: newestFirst, tail, since };
}

export function openMailbox<T extends Dated>(path: string, durable: boolean): Mailbox<T> {
  const append = (lines: string) => withDiskFaults(path, () => appendLines(path, lines, durable));

  return {
    post: (record) => append(toLine(record)),
    from: (offset) => forwards(path, offset),

    reach(offset) {
      const missing = offset - sizeOf(path);
      if (missing > 0) append(`${' '.repeat(missing - 1)}\n`);
    },
  };
}
