// A mailbox: JSON lines that any process may add to, without the writer's lock. All that comes into a
// life from outside arrives by one, so credentials are removed here.
import { join } from 'node:path';
import { secretsIn, withoutCredentials } from '../lib/credentials.ts';
import { withDiskFaults } from '../lib/files.ts';
import { SECOND } from '../lib/units.ts';
import type { MailboxFile } from './declarations.ts';
import { versionOf } from './last-check.ts';
import { takeLock } from './lock.ts';
import { type Log, type Offsets, openLog, type PendingLines } from './log.ts';
import { appendLines, type Dated, type Reading, sizeOf } from './log-file.ts';
import { MAILBOX_LOCK } from './state.ts';

export interface Mailbox<T extends Dated> {
  /** Adds a record. It is on the disk when this returns. */
  post(record: T): void;
  /** The records from a byte offset on, each with the offset just past it. */
  from(offset: number): Iterable<[T, number]>;
}

export interface OpenMailbox<T extends Dated>
  extends Mailbox<T>,
    Offsets<T>,
    Pick<Log<T>, 'backwards' | 'tail'> {
  /** Whether other processes may write to it. */
  readonly isShared: boolean;
  /** In bytes. */
  size(): number;
  /** Changes whenever the file does, even to the same size. */
  version(): string;
}

/** The lock is held for one append or one rename. */
const LOCK_TIMEOUT_MS = 10 * SECOND;

/** Keeps a line from being added to a mailbox at the moment when the writer replaces that file. */
export function withMailboxLock(folder: string, change: () => void): void {
  const lock = takeLock(join(folder, MAILBOX_LOCK.file), 'hh', LOCK_TIMEOUT_MS);
  try {
    change();
  } finally {
    lock.release();
  }
}

function mailboxOver<T extends Dated>(path: string, lines: PendingLines, reading?: Reading) {
  const { append, backwards, tail, from, at } = openLog<T>(path, lines, reading);
  return { post: append, backwards, tail, from, at };
}

/** A copy of a JSON value with no credential in any of its texts. */
function scrubbed<T>(value: T, { verbatimKeys = [] }: MailboxFile): T {
  const secrets = secretsIn();
  const scrub = (key: string, part: unknown) =>
    typeof part === 'string' && !verbatimKeys.includes(key)
      ? withoutCredentials(part, secrets)
      : part;
  return JSON.parse(JSON.stringify(value, scrub));
}

/** A declared mailbox that holds no words is never replaced, so a post needs no lock, and no scrubbing. */
export function openMailbox<T extends Dated>(
  folder: string,
  name: string,
  declared?: MailboxFile,
  reading?: Reading,
): OpenMailbox<T> {
  const path = join(folder, name);
  const isAppendOnly = declared?.erasure === 'skip';

  function add(line: string) {
    const append = () => appendLines(path, line, true);
    withDiskFaults(path, isAppendOnly ? append : () => withMailboxLock(folder, append));
  }

  const writtenAtOnce: PendingLines = { all: () => [], add };
  const mailbox = mailboxOver<T>(path, writtenAtOnce, reading);
  const post = (record: T) =>
    mailbox.post(declared && !isAppendOnly ? scrubbed(record, declared) : record);

  return {
    ...mailbox,
    post,
    isShared: true,
    size: () => sizeOf(path),
    version: () => versionOf(path),
  };
}

/** For a store that has its folder to itself. Records wait in memory for the next commit. */
export function openBufferedMailbox<T extends Dated>(
  path: string,
  pending: PendingLines,
  derived: <Value>(build: () => Value) => () => Value,
): OpenMailbox<T> {
  const size = derived(() => ({ bytes: sizeOf(path) + Buffer.byteLength(pending.all().join('')) }));

  function add(line: string) {
    const before = size().bytes;
    pending.add(line);
    size().bytes = before + Buffer.byteLength(line);
  }

  const mailbox = mailboxOver<T>(path, { ...pending, add });
  const from = (offset: number) => (offset < size().bytes ? mailbox.from(offset) : []);

  return {
    ...mailbox,
    from,
    isShared: false,
    size: () => size().bytes,
    version: () => `${size().bytes}`,
  };
}
