// Asks the system about another process.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** When a process started, in the system's own format. Undefined if it is not running. */
export function startTimeOf(pid: number): string | undefined {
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
