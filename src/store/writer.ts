// The writing half of the store. It takes the lock, collects changes, and commits all that were made
// in one turn of the event loop together.

import { chmodSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../lib/fault.ts';
import { PRIVATE_FOLDER, withDiskFaults } from '../lib/files.ts';
import { t } from '../lib/translate.ts';
import { type Changes, carryOut, finishCommit, prepareCommit } from './commit.ts';
import { refuseForeignFolder } from './format.ts';
import { type Lock, takeLock } from './lock.ts';
import { rotatedPathOf } from './log.ts';
import { sizeOf } from './log-file.ts';
import { savedFormat, upgrade } from './migration.ts';
import { WRITER_LOCK } from './state.ts';
import type { StoreOptions } from './types.ts';

interface Hooks {
  /** The lock was taken. Another process may have changed the files before that. */
  claimed(): void;
  beforeCommit(files: Changes['files']): void;
  afterCommit(files: Changes['files']): void;
}

/** A buffered store commits when one log has this many pending lines. */
const MAX_BUFFERED_LINES = 5000;

export type Writer = ReturnType<typeof createWriter>;

export function createWriter(options: Required<StoreOptions>, hooks: Hooks) {
  const { folder, mode, command, files } = options;
  const isDurable = mode === 'durable';
  const pendingFiles = new Map<string, () => string | undefined>();
  const pendingLines = new Map<string, string[]>();
  const replacedBytes = new Map<string, number>();
  let lock: Lock | undefined;
  let scheduled: NodeJS.Immediate | undefined;
  let isClosed = false;

  function claim() {
    if (lock) return;
    if (mode === 'read-only' || isClosed) {
      throw new Fault('read-only', t`${folder} is not open for writing.`);
    }

    refuseForeignFolder(folder, files);
    withDiskFaults(folder, () => {
      const taken = takeLock(join(folder, WRITER_LOCK.file), command);
      try {
        chmodSync(folder, PRIVATE_FOLDER);
        finishCommit(folder, isDurable);
        lock = taken;
      } finally {
        // Nothing may be written on top of an unfinished commit.
        if (!lock) taken.release();
      }
    });

    hooks.claimed();
    migrate();
  }

  /** A new life only gets its format file, with its first commit. */
  function migrate() {
    const { texts, dropped } = upgrade(folder, files);
    for (const [name, text] of texts) pendingFiles.set(name, () => text);
    for (const [name, bytes] of dropped) replaceStart(name, bytes, '');

    if (texts.size > 0 && savedFormat(folder) !== undefined) commit();
  }

  function rotateLogs() {
    for (const log of files) {
      if (log.kind !== 'log' || !log.rotateAtBytes) continue;
      if (pendingFiles.has(log.file) || pendingFiles.has(rotatedPathOf(log.file))) continue;

      const path = join(folder, log.file);
      if (sizeOf(path) > log.rotateAtBytes) renameSync(path, rotatedPathOf(path));
    }
  }

  function writePending() {
    const changes = {
      files: new Map([...pendingFiles].map(([name, text]) => [name, text()])),
      appends: new Map([...pendingLines].map(([name, lines]) => [name, lines.join('')])),
      replacedBytes,
    };
    if (isDurable) {
      hooks.beforeCommit(changes.files);
      rotateLogs();
    }

    const plan = prepareCommit(folder, changes, isDurable);
    pendingFiles.clear();
    pendingLines.clear();
    replacedBytes.clear();
    carryOut(folder, plan, isDurable);
    if (isDurable) hooks.afterCommit(changes.files);
  }

  function commit() {
    if (!lock) return;
    if (!lock.held())
      throw new Fault('locked', t`The lock on ${folder} was removed or taken over.`);

    withDiskFaults(folder, () => {
      finishCommit(folder, isDurable);
      if (pendingFiles.size + pendingLines.size > 0) writePending();
    });
  }

  function commitAfterThisTurn() {
    scheduled ??= setImmediate(() => {
      scheduled = undefined;
      try {
        commit();
      } catch {
        // The changes stay pending, and the next explicit commit reports the cause.
      }
    });
  }

  function replace(name: string, text: () => string | undefined) {
    claim();
    pendingLines.delete(name);
    replacedBytes.delete(name);
    pendingFiles.set(name, text);
    if (isDurable) commitAfterThisTurn();
  }

  /** Replaces the first bytes of a file that other processes may add to. */
  function replaceStart(name: string, bytes: number, text: string) {
    replace(name, () => text);
    replacedBytes.set(name, bytes);
  }

  function append(name: string, line: string) {
    claim();
    const lines = pendingLines.get(name) ?? [];
    lines.push(line);
    pendingLines.set(name, lines);

    if (isDurable) commitAfterThisTurn();
    else if (lines.length >= MAX_BUFFERED_LINES) commit();
  }

  function close() {
    clearImmediate(scheduled);
    try {
      commit();
    } finally {
      lock?.release();
      lock = undefined;
      isClosed = true;
    }
  }

  return {
    claim,
    commit,
    replace,
    replaceStart,
    append,
    close,
    hasLock: () => lock !== undefined,
    pendingFiles: pendingFiles as ReadonlyMap<string, () => string | undefined>,
    pendingLines: (name: string): readonly string[] => pendingLines.get(name) ?? [],
    pendingNames: () => [...pendingFiles.keys(), ...pendingLines.keys()],
    replacedBytesOf: (name: string) => replacedBytes.get(name),
  };
}
