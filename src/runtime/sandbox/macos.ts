// The walls on macOS: a profile for sandbox-exec that denies whatever it does not name.
// It has never been run on a Mac.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { sum } from '../../lib/math.ts';
import type { Cell, Walls } from './isolation.ts';
import { type Job, MB, variablesOf } from './job.ts';

/** The system's libraries, and those that Homebrew's Node is linked to. */
const SYSTEM = [
  ...['/usr/lib', '/usr/share', '/System/Library', '/System/Volumes/Preboot/Cryptexes'],
  ...['/opt/homebrew/Cellar', '/usr/local/Cellar', '/private/var/db/timezone'],
];

/** The unit of `ulimit -f` in the Mac's shell, in bytes. */
const BLOCK = 1024;

function profileOf(folder: string, mounts: readonly string[]): string {
  const under = (path: string) => `(subpath ${JSON.stringify(path)})`;
  const own = [process.execPath, ...mounts].map((path) => realpathSync(path));

  return [
    '(version 1)',
    '(deny default)',
    '(allow process-fork file-read-metadata)',
    '(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "kern.os"))',
    '(allow sysctl-read (sysctl-name "kern.hostname") (sysctl-name "kern.version"))',
    '(allow signal process-info* (target same-sandbox))',
    `(allow process-exec (literal "/usr/bin/env") ${under(realpathSync(process.execPath))})`,
    `(allow file-read* file-map-executable ${[...SYSTEM, ...own].map(under).join(' ')})`,
    '(allow file-read* (literal "/") (literal "/usr/bin/env") (literal "/dev/urandom"))',
    `(allow file-read* file-write* (literal "/dev/null") ${under(folder)})`,
  ].join('\n');
}

async function memoryOf(root: number): Promise<number> {
  const { stdout } = await promisify(execFile)('/bin/ps', ['-axo', 'pgid=,rss='], { env: {} });
  const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  return sum(rows.map(([group, kilobytes = 0]) => (group === root ? kilobytes * 1024 : 0)));
}

function build(job: Job): Cell {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hh-sandbox-')));
  const clear = () => rmSync(folder, { recursive: true, force: true });

  try {
    for (const [name, text] of Object.entries(job.files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
  } catch (error) {
    clear();
    throw error;
  }

  const variables = variablesOf(job, folder).map((variable) => variable.join('='));
  const command = ['/usr/bin/env', '-i', ...variables, process.execPath, ...job.args];

  return {
    args: ['-p', profileOf(folder, job.mounts), ...command],
    limits: [['-f', (job.diskMb * MB) / BLOCK]],
    folder,
    inputs: [],
    memoryOf,
    hasRun: () => true,
    clear,
  };
}

export const walls: Walls = {
  tool: 'sandbox-exec',
  advice: {
    missing: 'It comes with macOS: put /usr/bin on the PATH.',
    failing: 'Try the Node from nodejs.org, or install bubblewrap in a Linux virtual machine.',
  },
  build,
};
