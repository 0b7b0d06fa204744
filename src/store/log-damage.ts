// Finds the lines of logs and mailboxes that cannot be read. Readers skip such a line, and nothing
// removes it, so it can be repaired by hand.
import { join } from 'node:path';
import type { LogFile, MailboxFile, StateFile } from './declarations.ts';
import { lockHolderOf } from './lock.ts';
import { forwards, lineStartBefore, type Reading, sizeOf } from './log-file.ts';
import { COMMIT_PLAN, WRITER_LOCK } from './state.ts';

/** A quick check reads this much at the end of each file. */
const TAIL_BYTES = 32 * 1024;

const REMEDY = 'Stop the life, and repair or delete that line, or copy the file from a backup.';

export function createLogDamage(folder: string) {
  /** By file: the first flaw that was met. */
  const flaws = new Map<string, string>();

  const readingOf = ({ file, shape }: LogFile | MailboxFile): Reading => ({
    shape,
    onFlaw: (flaw) => void (flaws.has(file) || flaws.set(file, flaw)),
  });

  /** Reads the end of each file, or all of it. */
  function verify(files: readonly StateFile[], isThorough: boolean) {
    const writer = lockHolderOf(join(folder, WRITER_LOCK.file))?.pid ?? process.pid;
    const isSettled = writer === process.pid && sizeOf(join(folder, COMMIT_PLAN.file)) === 0;

    for (const declared of files) {
      if (declared.kind !== 'log' && declared.kind !== 'mailbox') continue;

      const path = join(folder, declared.file);
      const start = isThorough ? 0 : lineStartBefore(path, sizeOf(path) - TAIL_BYTES);

      flaws.delete(declared.file);
      for (const _ of forwards(path, start, { ...readingOf(declared), isSettled }));
    }
  }

  const describe = () =>
    [...flaws].map(
      ([file, flaw]) =>
        `${join(folder, file)} has a damaged line, which is skipped: ${flaw}. ${REMEDY}`,
    );

  return { readingOf, verify, describe, clear: () => flaws.clear() };
}
