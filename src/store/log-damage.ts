// Finds the lines of logs and mailboxes that cannot be read. Readers skip such a line, and nothing
// removes it, so it can be repaired by hand.

import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import type { Fields } from '../lib/shape.ts';
import { t } from '../lib/translate.ts';
import { parseJson } from '../lib/validate.ts';
import { keepDamaged } from './damage.ts';
import type { LogFile, MailboxFile, StateFile } from './declarations.ts';
import { hasGrown, sizeIn, UNCHECKED, type Versions, versionOf } from './last-check.ts';
import { rotatedPathOf } from './log.ts';
import { forwards, lineNumbersAt, lineStartBefore, type Reading, readBytes } from './log-file.ts';
import { withMailboxLock } from './mailbox.ts';

const MAX_LINES_NAMED = 10;
const REMEDY = t`Stop the life, and repair or delete that line, or copy the file from a backup.`;

interface Flaw {
  offset: number;
  what: string;
}

const isLineStart = (path: string, offset: number) =>
  offset === 0 || readBytes(path, offset - 1, offset).toString() === '\n';

function flawsIn(path: string, start: number, reading: Reading): Flaw[] {
  const flaws: Flaw[] = [];
  const onFlaw = (what: string, offset: number) => flaws.push({ offset, what });

  for (const _ of forwards(path, start, { ...reading, onFlaw })) {
    if (flaws.length > MAX_LINES_NAMED) break;
  }
  return flaws;
}

function describe(path: string, flaws: Flaw[]): string {
  const offsets = flaws.slice(0, MAX_LINES_NAMED).map(({ offset }) => offset);
  const [first, ...others] = lineNumbersAt(path, offsets);
  const more = flaws.length > MAX_LINES_NAMED ? t` and more` : '';
  const rest = others.length > 0 ? t` Other damaged lines: ${others.join(', ')}${more}.` : '';

  return t`${path} is damaged at line ${first}, which is skipped: ${flaws[0]?.what}. ${REMEDY}${rest}`;
}

export function createLogDamage(folder: string, files: readonly StateFile[]) {
  /** By file: the version that was last read to its end, and what is wrong with it. */
  let versions: Versions = {};
  const damages = new Map<string, string>();

  const shapes = new Map<string, Fields | undefined>();
  for (const declared of files) {
    if ('lineShape' in declared) shapes.set(declared.file, declared.lineShape);
    if (declared.kind !== 'log' && declared.kind !== 'mailbox') continue;

    shapes.set(declared.file, declared.shape);
    if ('rotateAtBytes' in declared) shapes.set(rotatedPathOf(declared.file), declared.shape);
  }

  /** A reader that meets a flaw has the next check read the whole file. */
  const readingOf = ({ file, shape }: LogFile | MailboxFile): Reading => ({
    shape,
    onFlaw: () => damages.has(file) || delete versions[file],
  });

  function check(file: string, reading: Reading) {
    const path = join(folder, file);
    const before = versions[file];
    const now = versionOf(path);
    if (before === now) return;

    if (reading.isSettled || isLineStart(path, sizeIn(now))) versions[file] = now;

    // An edit that makes the file longer leaves the old end inside a line.
    const isAddedTo = hasGrown(before, now) && isLineStart(path, sizeIn(before));
    if (isAddedTo && flawsIn(path, sizeIn(before), reading).length === 0) return;

    const flaws = flawsIn(path, 0, reading);
    if (flaws.length > 0) damages.set(file, describe(path, flaws));
    else damages.delete(file);
  }

  /** Reads what has changed since the last check. `isSettled` says that no line is being written. */
  function verify(isSettled: boolean) {
    for (const [file, shape] of shapes) check(file, { shape, isSettled });
  }

  /**
   * Takes off the half line that a process left when it died in a post. That post never succeeded, so
   * nothing is lost. A line that an earlier check saw whole was cut later, and stays to be reported.
   */
  function dropTornPosts() {
    for (const { kind, file } of files) {
      if (kind !== 'mailbox') continue;

      const path = join(folder, file);
      const version = versionOf(path);
      if (isLineStart(path, sizeIn(version))) continue;

      const start = lineStartBefore(path, sizeIn(version));
      const last = readBytes(path, start, sizeIn(version)).toString();
      const isTorn = last.startsWith('{') && parseJson(last) === undefined;
      if (!isTorn || !(start >= sizeIn(versions[file]))) continue;

      withMailboxLock(folder, () => {
        keepDamaged(folder, file);
        if (versionOf(path) === version) truncateSync(path, start);
      });
    }
  }

  /** The writer has just replaced this text by lines of its own, so it need not be read again. */
  function trustRewritten(name: string) {
    if (!files.some((declared) => declared.file === name && 'lineShape' in declared)) return;

    versions[name] = versionOf(join(folder, name));
    damages.delete(name);
  }

  function startFrom(checked: Versions) {
    versions = { ...checked };
    damages.clear();
  }

  function validVersions(): Versions {
    const validOf = (file: string) => (damages.has(file) ? undefined : versions[file]);
    return Object.fromEntries([...shapes.keys()].map((file) => [file, validOf(file) ?? UNCHECKED]));
  }

  return {
    readingOf,
    startFrom,
    trustRewritten,
    verify,
    dropTornPosts,
    validVersions,
    describe: () => [...damages.values()],
  };
}
