// Asks the system about another process, and sends it signals.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** The fields of /proc/PID/stat, from the state on. */
function statFields(pid: number): string[] {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
}

function askPs(pid: number, column: string): string {
  const children: typeof import('node:child_process') = createRequire(import.meta.url)(
    'node:child_process',
  );
  const env = { PATH: process.env.PATH, LC_ALL: 'C', TZ: 'UTC' };
  return children.execFileSync('ps', ['-o', `${column}=`, '-p', `${pid}`], {
    encoding: 'utf8',
    env,
  });
}

/** Signals the process group that `pid` leads. Windows has no groups, so there only that process gets it. */
export function signalGroup(pid: number | undefined, signal: NodeJS.Signals): void {
  try {
    if (pid) process.kill(process.platform === 'win32' ? pid : -pid, signal);
  } catch {
    // It has already exited.
  }
}

/** Whether a signal or a debugger has stopped the process. */
export function isSuspended(pid: number): boolean {
  try {
    if (process.platform === 'win32') return false;

    const state = process.platform === 'linux' ? statFields(pid)[0] : askPs(pid, 'state');
    return /^\s*t/i.test(`${state}`);
  } catch {
    return false;
  }
}

/** When a process started, in the system's own format. Undefined if it is not running. */
export function startTimeOf(pid: number): string | undefined {
  try {
    if (process.platform === 'linux') {
      const fields = statFields(pid);
      const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
      return fields[0] === 'Z' ? undefined : `${boot}/${fields[19]}`;
    }

    process.kill(pid, 0);
    return process.platform === 'win32' ? 'running' : askPs(pid, 'lstart');
  } catch {
    return undefined;
  }
}
