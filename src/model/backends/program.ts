// Runs a program to its end, with no shell. One that is given up on is ended, with its children.
import type { ChildProcess } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, isAbsolute, join } from 'node:path';
import type { Readable } from 'node:stream';
import { withDeadline } from '../../lib/deadline.ts';
import { Fault } from '../../lib/fault.ts';

export interface Run {
  cwd: string;
  env: NodeJS.ProcessEnv;
  input: string;
  timeoutMs: number;
  signal: AbortSignal;
}

export interface Ended {
  /** Its exit code, or the signal that ended it. */
  status: number | string;
  stdout: string;
  stderr: string;
}

/** In characters: far more than any answer, and little enough to hold in memory. */
const MAX_OUTPUT = 10_000_000;
/** How long it has to leave by itself. A life that is stopping waits only a second. */
const GRACE_MS = 300;
const IS_WINDOWS = process.platform === 'win32';

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Where a program is on PATH. A relative entry means a different folder to the child. */
export function findProgram(name: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter(isAbsolute)
    .map((folder) => join(folder, IS_WINDOWS ? `${name}.exe` : name))
    .find(isProgram);
}

function signalGroup(child: ChildProcess, signal: NodeJS.Signals) {
  try {
    if (child.pid) process.kill(IS_WINDOWS ? child.pid : -child.pid, signal);
  } catch {
    // It has gone already.
  }
}

async function end(child: ChildProcess, closed: Promise<unknown>) {
  for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
    signalGroup(child, signal);
    await withDeadline(GRACE_MS, 'ending it', closed).catch(() => {});
  }
}

export async function runProgram(path: string, args: string[], run: Run): Promise<Ended> {
  const { spawn } = await import('node:child_process');
  const { cwd, env, input, timeoutMs, signal } = run;
  const name = basename(path);
  if (signal.aborted) throw new Fault('stopped', 'The life is stopping.', { usd: 0 });

  const child = spawn(path, args, { cwd, env, detached: !IS_WINDOWS });
  const output = { stdout: '', stderr: '' };
  const closed = new Promise<Ended['status']>((resolve) =>
    child.on('close', (code, endedBy) => resolve(code ?? `${endedBy}`)),
  );

  let fail: (fault: Fault) => void = () => {};
  const failed = new Promise<never>((_, reject) => (fail = reject));
  const stop = () => fail(new Fault('stopped', `stopped while waiting for ${name}`));

  function collect(stream: Readable, key: keyof typeof output) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      if (output[key].length < MAX_OUTPUT) output[key] += text;
      else fail(new Fault('too-large', `${name} printed far more than any answer`));
    });
  }

  child.on('error', ({ message }) =>
    fail(new Fault('setup', `${path} cannot be started: ${message}`, { usd: 0 })),
  );
  signal.addEventListener('abort', stop);

  try {
    collect(child.stdout, 'stdout');
    collect(child.stderr, 'stderr');
    // One that leaves without reading its input says why in its output.
    child.stdin.on('error', () => {}).end(input);

    const status = await withDeadline(timeoutMs, name, Promise.race([failed, closed]));
    return { status, ...output };
  } catch (error) {
    await end(child, closed);
    throw error;
  } finally {
    signal.removeEventListener('abort', stop);
  }
}
