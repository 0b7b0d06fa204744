// A lock file that names its holder well enough to tell, later, whether that process still lives.
import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { codeOf, Fault } from '../lib/fault.ts';
import { makeFolder, PRIVATE_FILE, readText } from '../lib/files.ts';
import { isRecord, parseJson } from '../lib/validate.ts';

export interface Holder {
  pid: number;
  /** When the process began: a process id that is in use again has another. */
  started: string;
  command: string;
}

export interface Lock {
  /** False if the file was removed, or taken by a process that could not see this one. */
  held(): boolean;
  release(): void;
}

/** How long a file may stay empty between its creation and its holder's name. */
const WRITING_MS = 1000;
const RETRY_MS = 5;

let ownStart: string | undefined;
/** The locks that this process has let go of, but that a read-only disk would not let it remove. */
const leftBehind = new Map<string, string>();

/** When a process began, in the system's own terms; undefined if it is gone. */
function startOf(pid: number): string | undefined {
  try {
    if (process.platform === 'linux') {
      const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
      const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
      return fields[0] === 'Z' ? undefined : `${boot}/${fields[19]}`;
    }

    process.kill(pid, 0);
    if (process.platform === 'win32') return 'running';

    const children: typeof import('node:child_process') = createRequire(import.meta.url)(
      'node:child_process',
    );
    const env = { PATH: process.env.PATH, LC_ALL: 'C', TZ: 'UTC' };
    return children.execFileSync('ps', ['-o', 'lstart=', '-p', `${pid}`], {
      encoding: 'utf8',
      env,
    });
  } catch {
    return undefined;
  }
}

function livingHolder(text: string | undefined): Holder | undefined {
  const holder = parseJson(text ?? '');
  if (!isRecord(holder) || typeof holder.pid !== 'number') return undefined;

  const started = startOf(holder.pid);
  return started && started === holder.started ? (holder as unknown as Holder) : undefined;
}

/** The living process that holds this lock, if any. */
export function lockHolderOf(path: string): Holder | undefined {
  return livingHolder(readText(path));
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

/** Takes the lock, from a dead holder too. A living one is given `patienceMs` to let go. */
export function takeLock(path: string, command: string, patienceMs = 0): Lock {
  ownStart ??= startOf(process.pid);
  const mine = JSON.stringify({ pid: process.pid, started: ownStart, command });
  const deadline = performance.now() + patienceMs;
  makeFolder(dirname(path));

  while (!create(path, mine)) {
    const text = readText(path);
    const holder = text === leftBehind.get(path) ? undefined : livingHolder(text);

    if (holder && performance.now() >= deadline) {
      const who = `"${holder.command}" (process ${holder.pid})`;
      throw new Fault('locked', `${dirname(path)} is in use by ${who}. Stop that one first.`);
    }
    if (holder || isBeingWritten(path, text)) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    } else if (text !== undefined && readText(path) === text) {
      rmSync(path, { force: true });
    }
  }

  leftBehind.delete(path);

  const held = () => readText(path) === mine;
  return {
    held,
    release() {
      try {
        if (held()) rmSync(path);
      } catch {
        leftBehind.set(path, mine);
      }
    },
  };
}
