// A server's process: what it inherits, and how it is ended.

import { spawn } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { signalGroup } from '../../lib/process.ts';
import { t } from '../../lib/translate.ts';
import type { McpOptions } from './types.ts';

const INHERITED = [
  ...['PATH', 'HOME', 'USER', 'LOGNAME', 'LANG', 'LC_ALL', 'TZ', 'TMPDIR'],
  ...['SYSTEMROOT', 'PATHEXT', 'USERPROFILE', 'APPDATA', 'LOCALAPPDATA', 'TEMP'],
];

/** The wait after closing its input, and again after SIGTERM. */
const GRACE_MS = 500;
const HAS_GROUPS = process.platform !== 'win32';

/** For each running server, the function that kills it. A process that exits cannot wait. */
const killers = new Set<() => void>();
process.on('exit', () => {
  for (const kill of killers) kill();
});

export function startChild({ command, args = [], cwd, env }: McpOptions) {
  const inherited = Object.fromEntries(INHERITED.map((name) => [name, process.env[name]]));
  // It gets its own process group, because a launcher such as npx has the server as its child.
  const child = spawn(command, args, { cwd, env: { ...inherited, ...env }, detached: HAS_GROUPS });
  let isGone = false;

  function signal(name: NodeJS.Signals) {
    if (!isGone) signalGroup(child.pid, name);
  }

  const kill = () => signal('SIGKILL');
  killers.add(kill);

  const exited = new Promise<string>((resolve) => {
    child.on('error', ({ message }) => resolve(t`could not be started: ${message}`));
    child.on('exit', (code, name) => resolve(t`ended with ${name ?? t`exit code ${code}`}`));
  }).finally(() => {
    if (HAS_GROUPS) kill();
    isGone = true;
    killers.delete(kill);
  });

  async function stop() {
    const wait = () => Promise.race([exited, delay(GRACE_MS, undefined, { ref: false })]);

    child.stdin.end();
    await wait();
    signal('SIGTERM');
    await wait();
    kill();
    await wait();
  }

  // A write to a server that has died fails, and `exited` reports that.
  child.stdin.on('error', () => {});
  return { child, exited, stop };
}
