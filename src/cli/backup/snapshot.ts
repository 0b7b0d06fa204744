// Catches a life at one instant between two commits, without stopping it. It goes over the files
// until a whole pass finds none changed. A small file is read at once. A large one is held open at
// its length, which is enough: a log only grows, and any other change replaces the file.
import { closeSync, existsSync, openSync, readFileSync, readSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Fault } from '../../lib/fault.ts';
import { PRIVATE_FILE, readIfExists, withDiskFaults } from '../../lib/files.ts';
import { SECOND } from '../../lib/units.ts';
import type { Paths } from '../../runtime/paths.ts';
import { finishCommit } from '../../store/commit.ts';
import { lockHolderOf, takeLock } from '../../store/lock.ts';
import { WRITER_LOCK } from '../../store/state.ts';
import { type Found, listContents, PLAN } from './contents.ts';
import type { Entry } from './tar.ts';

/** The most that is read at a time. */
const PIECE_BYTES = 256 * 1024;
const RETRY_MS = 5;
/** A commit takes milliseconds, so one that outlasts this is stuck. */
const PATIENCE = 30 * SECOND;
const OWNER_MAY_RUN = 0o100;

interface Caught extends Entry {
  stamp: string;
  close(): void;
}

export const privateMode = (mode: number) => PRIVATE_FILE | (mode & OWNER_MAY_RUN);

const stampOf = ({ stats }: Found) => `${stats.ino} ${stats.size} ${stats.mtimeNs}`;

function* piecesOf(file: number, size: number, path: string): Generator<Buffer> {
  for (let start = 0; start < size; ) {
    const piece = Buffer.allocUnsafe(Math.min(PIECE_BYTES, size - start));
    const length = readSync(file, piece, 0, piece.length, start);
    if (length === 0) throw new Fault('busy', `${path} shrank while it was read. Try again.`);

    start += length;
    yield piece.subarray(0, length);
  }
}

function catchFile(name: string, found: Found): Caught | undefined {
  const { path, stats } = found;
  const size = Number(stats.size);
  const mode = privateMode(Number(stats.mode));
  const facts = { name, mode, modifiedMs: Number(stats.mtimeMs), stamp: stampOf(found) };

  return readIfExists(path, () => {
    if (size <= PIECE_BYTES) {
      const bytes = readFileSync(path);
      return { ...facts, size: bytes.length, content: [bytes], close() {} };
    }
    const file = openSync(path, 'r');
    return { ...facts, size, content: piecesOf(file, size, path), close: () => closeSync(file) };
  });
}

/** Whether no commit is half done. One that a crash left is finished, as any writer would. */
function isSettled(state: string): boolean {
  if (!existsSync(join(state, basename(PLAN)))) return true;
  if (lockHolderOf(join(state, WRITER_LOCK.file))) return false;

  withDiskFaults(state, () => {
    const lock = takeLock(join(state, WRITER_LOCK.file), 'hh backup');
    try {
      finishCommit(state, true);
    } finally {
      lock.release();
    }
  });
  return true;
}

export async function takeSnapshot(paths: Paths) {
  const caught = new Map<string, Caught>();
  const deadline = performance.now() + PATIENCE;

  function close() {
    for (const file of caught.values()) file.close();
  }

  /** Returns whether there was anything to catch up with. */
  function catchUp(files: Map<string, Found>): boolean {
    const stale = [...caught.values()].filter(({ name, stamp }) => {
      const found = files.get(name);
      return !found || stampOf(found) !== stamp;
    });
    for (const file of stale) {
      file.close();
      caught.delete(file.name);
    }

    const missing = [...files].filter(([name]) => !caught.has(name));
    for (const [name, found] of missing) {
      const file = catchFile(name, found);
      if (file) caught.set(name, file);
    }
    return stale.length + missing.length > 0;
  }

  try {
    while (performance.now() < deadline) {
      // If nothing has changed since the last pass, this is the instant that was caught.
      const wasSettled = isSettled(paths.state);
      const { files, leftOut } = listContents(paths);
      if (!catchUp(files) && wasSettled) return { entries: [...caught.values()], leftOut, close };
      if (!wasSettled) await delay(RETRY_MS);
    }
    const fix = 'Stop the life, and try again.';
    throw new Fault('busy', `${paths.state} never stood still long enough to be copied. ${fix}`);
  } catch (error) {
    close();
    throw error;
  }
}
