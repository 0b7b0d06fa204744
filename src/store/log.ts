// A log: JSON lines that the writer adds to in commits. Reading includes the lines not yet committed.
import { backwards, type Dated, forwards, type LineFilter, seek, toLine } from './log-file.ts';

export interface Log<T extends Dated> {
  append(record: T): void;
  /** Newest first. With a filter, only the lines whose JSON text passes it. */
  backwards(filter?: LineFilter): Iterable<T>;
  /** The last `count` records, oldest first. */
  tail(count: number): T[];
  /** The records dated `time` or later, oldest first. */
  since(time: number): Iterable<T>;
}

/** The lines of one file that wait for the next commit. */
export interface PendingLines {
  all(): readonly string[];
  add(line: string): void;
}

/** Where a rotated log keeps its older half. */
export const rotatedPathOf = (path: string) => path.replace(/\.jsonl$/, '.1.jsonl');

export function openLog<T extends Dated>(path: string, pending: PendingLines): Log<T> {
  function* newestFirst(filter?: LineFilter): Generator<T> {
    const lines = pending.all();
    for (let index = lines.length - 1; index >= 0; index--) {
      const line = lines[index] as string;
      if (!filter || filter(line)) yield JSON.parse(line);
    }
    yield* backwards<T>(path, filter);
    yield* backwards<T>(rotatedPathOf(path), filter);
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
      for (const [record] of forwards<T>(file, seek(file, time))) {
        if (isInRange(record)) yield record;
      }
    }

    const lines = pending.all();
    const first = lines.findLastIndex((line) => !isInRange(JSON.parse(line))) + 1;
    for (const line of lines.slice(first)) yield JSON.parse(line);
  }

  return { append: (record) => pending.add(toLine(record)), backwards: newestFirst, tail, since };
}
