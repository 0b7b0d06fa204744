// Isolation on macOS, with a sandbox-exec profile that denies everything it does not allow. This
// code has never been run on a Mac.

import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { sum } from '../../lib/math.ts';
import { t } from '../../lib/translate.ts';
import type { Isolation, Launch } from './isolation.ts';
import { environmentFor, type Job, MB, SYSTEM_PROGRAMS } from './job.ts';

/** The system's libraries, and those that Homebrew's Node is linked to. */
const SYSTEM_PATHS = [
  ...['/usr/lib', '/usr/share', '/System/Library', '/System/Volumes/Preboot/Cryptexes'],
  ...['/opt/homebrew/Cellar', '/usr/local/Cellar', '/private/var/db/timezone'],
];

/** The unit of `ulimit -f` in the macOS shell. */
const BLOCK_BYTES = 1024;

function buildProfile(folder: string, { mounts, writable, hasSystem }: Job): string {
  const programs = hasSystem ? SYSTEM_PROGRAMS.filter((path) => existsSync(path)) : [];
  const subpath = (path: string) => `(subpath ${JSON.stringify(path)})`;
  const jobPaths = [process.execPath, ...programs, ...mounts].map((path) => realpathSync(path));
  const writablePaths = [folder, ...writable].map((path) => realpathSync(path));

  return [
    '(version 1)',
    '(deny default)',
    '(allow process-fork file-read-metadata)',
    '(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "kern.os"))',
    '(allow sysctl-read (sysctl-name "kern.hostname") (sysctl-name "kern.version"))',
    '(allow signal process-info* (target same-sandbox))',
    `(allow process-exec (literal "/usr/bin/env") ${jobPaths.map(subpath).join(' ')})`,
    `(allow file-read* file-map-executable ${[...SYSTEM_PATHS, ...jobPaths].map(subpath).join(' ')})`,
    '(allow file-read* (literal "/") (literal "/usr/bin/env") (literal "/dev/urandom"))',
    `(allow file-read* file-write* (literal "/dev/null") ${writablePaths.map(subpath).join(' ')})`,
  ].join('\n');
}

async function measureMemory(rootPid: number): Promise<number> {
  const { stdout } = await promisify(execFile)('/bin/ps', ['-axo', 'pgid=,rss='], { env: {} });
  const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  return sum(rows.map(([group, kilobytes = 0]) => (group === rootPid ? kilobytes * 1024 : 0)));
}

function prepare(job: Job): Launch {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hh-sandbox-')));
  const cleanUp = () => rmSync(folder, { recursive: true, force: true });

  try {
    for (const [name, text] of Object.entries(job.files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
  } catch (error) {
    cleanUp();
    throw error;
  }

  const variables = environmentFor(job, folder).map((variable) => variable.join('='));
  const command = ['/usr/bin/env', '-i', ...variables, process.execPath, ...job.args];

  return {
    args: ['-p', buildProfile(folder, job), ...command],
    limits: [['-f', (job.diskMb * MB) / BLOCK_BYTES]],
    cwd: job.cwd || folder,
    inputs: [],
    measureMemory,
    hasStarted: () => true,
    cleanUp,
  };
}

export const sandboxExec: Isolation = {
  tool: 'sandbox-exec',
  advice: {
    missing: t`It comes with macOS: put /usr/bin on the PATH.`,
    failing: t`Try the Node from nodejs.org, or install bubblewrap in a Linux virtual machine.`,
  },
  prepare,
};
