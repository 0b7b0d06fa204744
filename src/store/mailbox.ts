// A mailbox: JSON lines that any process may add to, without the lock. Readers keep a byte offset.
import { withDiskFaults } from '../lib/files.ts';
import { type Log, openLog, type PendingLines } from './log.ts';
import { appendLines, type Dated, forwards, sizeOf, toLine } from './log-file.ts';

export interface Mailbox<T extends Dated> {
  /** Adds a record. It is on the disk when this returns. */
  post(record: T): void;
  /** The records from a byte offset on, each with the offset just past it. */
  from(offset: number): Iterable<[T, number]>;
}

export interface OpenMailbox<T extends Dated>
  extends Mailbox<T>,
    Pick<Log<T>, 'backwards' | 'tail'> {
  /** Whether other processes may write to it. */
  readonly isShared: boolean;
  /** In bytes. */
  size(): number;
  /** Pads a file that is shorter than a reader's offset, or that reader would miss the next records. */
  padTo(offset: number): void;
}

function mailboxOver<T extends Dated>(path: string, lines: PendingLines, size: () => number) {
  const { backwards, tail } = openLog<T>(path, lines);

  function padTo(offset: number) {
    const missing = offset - size();
    if (missing > 0) lines.add(`${' '.repeat(missing - 1)}\n`);
  }

  return { post: (record: T) => lines.add(toLine(record)), backwards, tail, size, padTo };
}

export function openMailbox<T extends Dated>(path: string): OpenMailbox<T> {
  const writtenAtOnce: PendingLines = {
    all: () => [],
    add: (line) => withDiskFaults(path, () => appendLines(path, line, true)),
  };

  return {
    ...mailboxOver<T>(path, writtenAtOnce, () => sizeOf(path)),
    isShared: true,
    from: (offset) => forwards(path, offset),
  };
}

/** For a store that has its folder to itself. Records wait in memory for the next commit. */
export function openBufferedMailbox<T extends Dated>(
  path: string,
  pending: PendingLines,
): OpenMailbox<T> {
  let size = sizeOf(path);

  function add(line: string) {
    pending.add(line);
    size += Buffer.byteLength(line);
  }

  function* from(offset: number): Generator<[T, number]> {
    if (offset >= size) return;
    yield* forwards<T>(path, offset);

    let end = sizeOf(path);
    for (const line of pending.all()) {
      end += Buffer.byteLength(line);
      if (end > offset) yield [JSON.parse(line), end];
    }
  }

  return { ...mailboxOver<T>(path, { ...pending, add }, () => size), isShared: false, from };
}
