// Takes a snapshot of a life between two commits, without stopping it. It repeats a pass over the
// files until one finds no change. A small file is read at once. A large one is kept open with its
// size noted, which is enough because a log only grows, and any other change replaces the file.

import { closeSync, existsSync, openSync, readFileSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Fault } from '../../lib/fault.ts';
import { readIfExists, withDiskFaults } from '../../lib/files.ts';
import { t } from '../../lib/translate.ts';
import { SECOND } from '../../lib/units.ts';
import { finishCommit } from '../commit.ts';
import { lockHolderOf, takeLock } from '../lock.ts';
import { COMMIT_PLAN, WRITER_LOCK } from '../state.ts';
import { type ListedFile, listContents } from './contents.ts';
import { privateMode } from './new-file.ts';
import type { Entry } from './tar.ts';
import type { BackupOptions } from './types.ts';

/** The most that is read at a time. */
const CHUNK_BYTES = 256 * 1024;
const RETRY_MS = 5;
/** A commit takes milliseconds, so one that takes this long is stuck. */
const TIMEOUT_MS = 30 * SECOND;

interface CapturedFile extends Entry {
  version: string;
  close(): void;
}

/** Changes whenever the file does. */
const versionOf = ({ stats }: ListedFile) => `${stats.ino} ${stats.size} ${stats.mtimeNs}`;

function* readChunks(descriptor: number, size: number, path: string): Generator<Buffer> {
  for (let start = 0; start < size; ) {
    const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, size - start));
    const length = readSync(descriptor, chunk, 0, chunk.length, start);
    if (length === 0) throw new Fault('busy', t`${path} shrank while it was read. Try again.`);

    start += length;
    yield chunk.subarray(0, length);
  }
}

/** Undefined if the file was removed after it was listed. */
function capture(name: string, listed: ListedFile): CapturedFile | undefined {
  const { path, stats } = listed;
  const size = Number(stats.size);
  const mode = privateMode(Number(stats.mode));
  const metadata = { name, mode, modifiedMs: Number(stats.mtimeMs), version: versionOf(listed) };

  return readIfExists(path, () => {
    if (size <= CHUNK_BYTES) {
      const bytes = readFileSync(path);
      return { ...metadata, size: bytes.length, content: [bytes], close() {} };
    }

    const descriptor = openSync(path, 'r');
    const content = readChunks(descriptor, size, path);
    return { ...metadata, size, content, close: () => closeSync(descriptor) };
  });
}

/** Finishes a commit that a crash interrupted. Returns false while a running writer is in one. */
function ensureNoCommit(state: string): boolean {
  const lockPath = join(state, WRITER_LOCK.file);
  if (!existsSync(join(state, COMMIT_PLAN.file))) return true;
  if (lockHolderOf(lockPath)) return false;

  withDiskFaults(state, () => {
    const lock = takeLock(lockPath, 'hh backup');
    try {
      finishCommit(state, true);
    } finally {
      lock.release();
    }
  });
  return true;
}

/** Brings `captured` up to date with the listing. Returns whether anything had changed. */
function refresh(captured: Map<string, CapturedFile>, listed: Map<string, ListedFile>): boolean {
  const stale = [...captured.values()].filter(({ name, version }) => {
    const current = listed.get(name);
    return !current || versionOf(current) !== version;
  });
  for (const file of stale) {
    file.close();
    captured.delete(file.name);
  }

  const missing = [...listed].filter(([name]) => !captured.has(name));
  for (const [name, current] of missing) {
    const file = capture(name, current);
    if (file) captured.set(name, file);
  }

  return stale.length + missing.length > 0;
}

/** The caller must call `close()`. */
export async function takeSnapshot(options: BackupOptions) {
  const { state } = options.paths;
  const captured = new Map<string, CapturedFile>();
  const deadline = performance.now() + TIMEOUT_MS;

  function close() {
    for (const file of captured.values()) file.close();
  }

  try {
    while (performance.now() < deadline) {
      const isBetweenCommits = ensureNoCommit(state);
      const { listed, leftOut } = listContents(options);
      const hasChanged = refresh(captured, listed);

      if (!isBetweenCommits) await delay(RETRY_MS);
      else if (!hasChanged) return { entries: [...captured.values()], leftOut, close };
    }

    const fix = t`Stop the life, and try again.`;
    throw new Fault('busy', t`${state} kept changing, and could not be copied. ${fix}`);
  } catch (error) {
    close();
    throw error;
  }
}
