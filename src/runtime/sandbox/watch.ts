// Starts a program in its cell, and ends it at the first limit that it passes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Writable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { Fault } from '../../lib/fault.ts';
import { type Cell, FIRST_INPUT, STATUS } from './isolation.ts';
import { type Job, MB, type SandboxResult } from './job.ts';

/** A program can take some tens of MB between two looks at its memory. */
const LOOK_EVERY_MS = 20;

const textOf = (chunks: Buffer[]) => Buffer.concat(chunks).toString();

/** Node cannot set a child's limits, so a shell does. It sees no word of the job but as "$@". */
function start(tool: string, { args, limits, folder, inputs }: Cell) {
  const settings = [['-c', 0], ...limits].map((limit) => `ulimit ${limit.join(' ')}`);
  const script = [...settings, 'exec "$@"'].join(' && ');

  // Detached, it has no terminal to type into, and a group by which all of it can be ended.
  const child = spawn('/bin/sh', ['-c', script, 'sandbox', tool, ...args], {
    cwd: folder,
    env: {},
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe', ...inputs.map(() => 'pipe' as const)],
  });

  for (const [index, text] of inputs.entries()) {
    // A tool that fails before it has read them says why itself.
    (child.stdio[FIRST_INPUT + index] as Writable).on('error', () => {}).end(text);
  }
  return child;
}

export async function watch(tool: string, cell: Cell, job: Job, stopping: AbortSignal) {
  const child = start(tool, cell);
  await once(child, 'spawn');

  const root = child.pid as number;
  const heard = { stdout: [] as Buffer[], stderr: [] as Buffer[], status: [] as Buffer[] };
  let room = job.maxOutputBytes;
  let cause: SandboxResult['ended'] | Fault | undefined;
  let isRunning = true;

  function killGroup() {
    try {
      if (isRunning) process.kill(-root, 'SIGKILL');
    } catch {
      // It has ended by itself.
    }
  }

  function end(why: typeof cause) {
    cause ??= why;
    killGroup();
    for (const stream of child.stdio) stream?.destroy();
  }

  async function meter() {
    while (isRunning) {
      if ((await cell.memoryOf(root)) > job.memoryMb * MB) return end('memory');
      await delay(LOOK_EVERY_MS);
    }
  }

  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream]?.on('data', (chunk: Buffer) => {
      heard[stream].push(chunk.subarray(0, Math.max(0, room)));
      room -= chunk.length;
      if (room < 0) end('output');
    });
  }
  child.stdio[STATUS]?.on('data', (chunk: Buffer) => heard.status.push(chunk));
  child.on('exit', () => {
    killGroup();
    isRunning = false;
  });

  const stop = () => end(new Fault('stopped', 'The program was ended, as the life is stopping.'));
  const timer = setTimeout(end, job.timeoutMs, 'time');
  stopping.addEventListener('abort', stop);
  if (stopping.aborted) stop();
  meter().catch((error) => end(new Fault('setup', `The sandbox cannot see its memory: ${error}`)));

  const [code] = (await once(child, 'close')) as [number | null];
  clearTimeout(timer);
  stopping.removeEventListener('abort', stop);
  if (cause instanceof Fault) throw cause;

  const [stdout, stderr] = [textOf(heard.stdout), textOf(heard.stderr)];
  if (!cause && code !== null && !cell.hasRun(textOf(heard.status))) {
    throw new Fault('setup', `The sandbox could not be built: ${stderr.trim().split('\n')[0]}`);
  }
  return { code: cause ? null : code, stdout, stderr, ended: cause ?? 'exit' };
}
