// Lock files. Each names its process and that process's start time, so a stale lock can be detected.

import { rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, Fault } from '../lib/fault.ts';
import { makeFolder, PRIVATE_FILE, readText } from '../lib/files.ts';
import { startTimeOf } from '../lib/process.ts';
import { t } from '../lib/translate.ts';
import { isRecord, parseJson } from '../lib/validate.ts';

export interface LockHolder {
  pid: number;
  /** When the process started. It tells the holder from a later process with the same id. */
  started: string;
  command: string;
}

export interface Lock {
  /** False if the file was removed, or taken over by a process that could not see this one. */
  held(): boolean;
  release(): void;
}

/** How long a new lock file may be empty, before its holder has written to it. */
const WRITING_MS = 1000;
const RETRY_MS = 5;

let ownStartTime: string | undefined;
/** The locks that this process released but could not remove, because the disk was read-only. */
const unremoved = new Map<string, string>();

function runningHolder(text: string | undefined): LockHolder | undefined {
  const holder = parseJson(text ?? '');
  if (!isRecord(holder) || typeof holder.pid !== 'number') return undefined;

  const started = startTimeOf(holder.pid);
  return started && started === holder.started ? (holder as unknown as LockHolder) : undefined;
}

/** The running process that holds this lock, if any. */
export function lockHolderOf(path: string): LockHolder | undefined {
  return runningHolder(readText(path));
}

function create(path: string, text: string): boolean {
  try {
    writeFileSync(path, text, { flag: 'wx', mode: PRIVATE_FILE });
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}

function isBeingWritten(path: string, text: string | undefined): boolean {
  const changed = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return text === '' && Math.abs(Date.now() - changed) < WRITING_MS;
}

/** Takes the lock, replacing a stale one. It waits up to `timeoutMs` for a running holder. */
export function takeLock(path: string, command: string, timeoutMs = 0): Lock {
  ownStartTime ??= startTimeOf(process.pid);
  const mine = JSON.stringify({ pid: process.pid, started: ownStartTime, command });
  const deadline = performance.now() + timeoutMs;
  makeFolder(dirname(path));

  while (!create(path, mine)) {
    const text = readText(path);
    const holder = text === unremoved.get(path) ? undefined : runningHolder(text);

    if (holder && performance.now() >= deadline) {
      const who = t`"${holder.command}" (process ${holder.pid})`;
      throw new Fault('locked', t`${dirname(path)} is in use by ${who}. Stop that one first.`);
    }
    if (holder || isBeingWritten(path, text)) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    } else if (text !== undefined && readText(path) === text) {
      rmSync(path, { force: true });
    }
  }

  unremoved.delete(path);

  const held = () => readText(path) === mine;
  return {
    held,
    release() {
      try {
        if (held()) rmSync(path);
      } catch {
        unremoved.set(path, mine);
      }
    },
  };
}
