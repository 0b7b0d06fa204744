// Runs a program without a shell and collects its output. On a timeout, abort or error, kills the
// program and its children.

import type { ChildProcess } from 'node:child_process';
import type { Readable } from 'node:stream';
import { withDeadline } from '../../lib/deadline.ts';
import { Fault } from '../../lib/fault.ts';
import { signalGroup } from '../../lib/process.ts';
import { t } from '../../lib/translate.ts';
import type { Program } from './find-program.ts';

export interface ProgramOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  input: string;
  timeoutMs: number;
  signal: AbortSignal;
}

export interface ProgramResult {
  /** The exit code, or the name of the signal that killed the program. */
  status: number | string;
  stdout: string;
  stderr: string;
}

/** Far longer than any answer, and small enough to hold in memory. */
const MAX_OUTPUT_CHARS = 10_000_000;
/** How long to wait for an exit after each signal. Short, because shutdown waits only one second. */
const GRACE_MS = 300;
const IS_WINDOWS = process.platform === 'win32';

async function terminate(child: ChildProcess, closed: Promise<unknown>) {
  for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
    signalGroup(child.pid, signal);
    await withDeadline(GRACE_MS, 'ending it', closed).catch(() => {});
  }
}

export async function runProgram(
  { name, path, args: firstArgs }: Program,
  args: string[],
  options: ProgramOptions,
): Promise<ProgramResult> {
  const { spawn } = await import('node:child_process');
  const { cwd, env, input, timeoutMs, signal } = options;
  if (signal.aborted) throw new Fault('stopped', t`The life is stopping.`, { usd: 0 });

  const child = spawn(path, [...firstArgs, ...args], {
    cwd,
    env,
    detached: !IS_WINDOWS,
    windowsHide: true,
  });
  const output = { stdout: '', stderr: '' };
  const closed = new Promise<ProgramResult['status']>((resolve) =>
    child.on('close', (code, exitSignal) => resolve(code ?? `${exitSignal}`)),
  );

  let fail: (fault: Fault) => void = () => {};
  const failed = new Promise<never>((_, reject) => (fail = reject));
  const stop = () => fail(new Fault('stopped', t`stopped while waiting for ${name}`));

  function collect(stream: Readable, key: keyof typeof output) {
    stream.setEncoding('utf8').on('data', (text: string) => {
      if (output[key].length < MAX_OUTPUT_CHARS) output[key] += text;
      else fail(new Fault('too-large', t`${name} printed far more than any answer`));
    });
  }

  child.on('error', ({ message }) =>
    fail(new Fault('setup', t`${path} cannot be started: ${message}`, { usd: 0 })),
  );
  signal.addEventListener('abort', stop);

  try {
    collect(child.stdout, 'stdout');
    collect(child.stderr, 'stderr');
    // Ignores write errors: a program that exits without reading stdin reports why in its output.
    child.stdin.on('error', () => {}).end(input);

    const status = await withDeadline(timeoutMs, name, Promise.race([failed, closed]));
    return { status, ...output };
  } catch (error) {
    await terminate(child, closed);
    throw error;
  } finally {
    signal.removeEventListener('abort', stop);
  }
}
