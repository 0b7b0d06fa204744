// The daemon's heartbeat: a small file that it rewrites for as long as its event loop turns.
import { closeSync, openSync, rmSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { PRIVATE_FILE, readText } from '../lib/files.ts';
import * as is from '../lib/shape.ts';
import { SECOND } from '../lib/units.ts';
import { parseJson } from '../lib/validate.ts';
import { type LockHolder, lockHolderOf } from './lock.ts';
import { HEARTBEAT, RUNNING_ACTS, type RunningAct, WRITER_LOCK } from './state.ts';

type Process = Pick<LockHolder, 'pid' | 'started'>;

export interface Heartbeat extends Process {
  at: string;
  /** The same moment by `monotonicMs`. */
  clock: number;
  acts: RunningAct[];
  /** Whether a watchdog will end the process if it stalls. */
  isWatched: boolean;
}

export const BEAT_MS = 15 * SECOND;

const SHAPE = {
  pid: is.count,
  at: is.time,
  clock: is.number(),
  acts: RUNNING_ACTS,
};

/** A clock that all processes share, and that setting the time does not move. */
export const monotonicMs = () => Number(process.hrtime.bigint() / 1_000_000n);

/** The last beat, if this process wrote it. The file is only a hint, so any flaw counts as no beat. */
export function heartbeatOf(folder: string, { pid, started }: Process): Heartbeat | undefined {
  try {
    const beat = parseJson(readText(join(folder, HEARTBEAT.file)) ?? '') as Heartbeat;
    return !is.flawIn(SHAPE, beat) && beat.pid === pid && beat.started === started
      ? beat
      : undefined;
  } catch {
    return undefined;
  }
}

/** A beat is written in place and never synced, so that it changes only one cached page. */
export function openHeartbeat(folder: string) {
  const path = join(folder, HEARTBEAT.file);
  let file: number | undefined;
  let length = 0;

  function write(beat: Heartbeat) {
    const text = Buffer.from(JSON.stringify(beat));
    length = Math.max(length, text.length);

    try {
      file ??= openSync(path, 'w', PRIVATE_FILE);
      writeSync(file, Buffer.alloc(length, ' ').fill(text, 0, text.length), 0, length, 0);
    } catch {
      // The next commit reports a failing disk.
    }
  }

  /** Call it after the lock is released. The file stays if another daemon has started since. */
  function close() {
    try {
      if (file !== undefined) closeSync(file);
      if (!lockHolderOf(join(folder, WRITER_LOCK.file))) rmSync(path, { force: true });
    } catch {
      // The heartbeat of a process that has ended is ignored.
    }
  }

  return { write, close };
}
