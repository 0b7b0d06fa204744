// Starts a sandboxed program, and kills it when it exceeds any of its limits.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Writable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { Fault } from '../../lib/fault.ts';
import { signalGroup } from '../../lib/process.ts';
import { t } from '../../lib/translate.ts';
import { FIRST_INPUT_FD, type Launch, STATUS_FD } from './isolation.ts';
import { type Job, MB, type SandboxResult } from './job.ts';

/** Short, because a program can allocate tens of MB between two checks. */
const MEMORY_CHECK_INTERVAL_MS = 20;

const textOf = (chunks: Buffer[]) => Buffer.concat(chunks).toString();

/**
 * Starts the tool from a shell, because Node cannot set a child's resource limits. The job's
 * arguments reach the shell only as "$@", so the shell never interprets them.
 */
function start(tool: string, { args, limits, cwd, inputs }: Launch) {
  const ulimitCommands = [['-c', 0], ...limits].map((limit) => `ulimit ${limit.join(' ')}`);
  const script = [...ulimitCommands, 'exec "$@"'].join(' && ');

  // A detached child has no terminal to type into, and has its own process group, which can be
  // killed as a whole.
  const child = spawn('/bin/sh', ['-c', script, 'sandbox', tool, ...args], {
    cwd,
    env: {},
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe', ...inputs.map(() => 'pipe' as const)],
  });

  for (const [index, text] of inputs.entries()) {
    // Ignores write errors: a tool that exits before reading its inputs reports its own error.
    (child.stdio[FIRST_INPUT_FD + index] as Writable).on('error', () => {}).end(text);
  }
  return child;
}

export async function supervise(tool: string, launch: Launch, job: Job, stopping: AbortSignal) {
  const child = start(tool, launch);
  await once(child, 'spawn');

  const rootPid = child.pid as number;
  const output = { stdout: [] as Buffer[], stderr: [] as Buffer[], status: [] as Buffer[] };
  let outputBytesLeft = job.maxOutputBytes;
  let cause: SandboxResult['ended'] | Fault | undefined;
  let isRunning = true;

  function killGroup() {
    if (isRunning) signalGroup(rootPid, 'SIGKILL');
  }

  function terminate(reason: typeof cause) {
    cause ??= reason;
    killGroup();
    for (const stream of child.stdio) stream?.destroy();
  }

  async function monitorMemory() {
    while (isRunning) {
      if ((await launch.measureMemory(rootPid)) > job.memoryMb * MB) return terminate('memory');
      await delay(MEMORY_CHECK_INTERVAL_MS);
    }
  }

  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream]?.on('data', (chunk: Buffer) => {
      output[stream].push(chunk.subarray(0, Math.max(0, outputBytesLeft)));
      outputBytesLeft -= chunk.length;
      if (outputBytesLeft < 0) terminate('output');
    });
  }
  child.stdio[STATUS_FD]?.on('data', (chunk: Buffer) => output.status.push(chunk));
  child.on('exit', () => {
    killGroup();
    isRunning = false;
  });

  const stop = () =>
    terminate(new Fault('stopped', t`The program was ended, as the life is stopping.`));
  const timer = setTimeout(terminate, job.timeoutMs, 'time');
  stopping.addEventListener('abort', stop);
  if (stopping.aborted) stop();
  monitorMemory().catch((error) =>
    terminate(new Fault('setup', t`The sandbox cannot see its memory: ${error}`)),
  );

  const [code] = (await once(child, 'close')) as [number | null];
  clearTimeout(timer);
  stopping.removeEventListener('abort', stop);
  if (cause instanceof Fault) throw cause;

  const stdout = textOf(output.stdout);
  const stderr = textOf(output.stderr);
  if (!cause && code !== null && !launch.hasStarted(textOf(output.status))) {
    throw new Fault('setup', t`The sandbox could not be built: ${stderr.trim().split('\n')[0]}`);
  }
  return { code: cause ? null : code, stdout, stderr, ended: cause ?? 'exit' };
}
