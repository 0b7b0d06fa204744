// The walls on Linux: bubblewrap builds a machine that holds Node, its libraries and one folder.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Cell, FIRST_INPUT, STATUS, type Walls } from './isolation.ts';
import { type Job, MB, variablesOf } from './job.ts';
import { createMeter } from './meter.ts';

const FOLDER = '/sandbox';

/** Not all of /usr, where applications and their settings live too. */
const SYSTEM = [
  ...['/lib', '/lib64', '/usr/lib', '/usr/lib64', '/etc/ld.so.cache', '/nix/store'],
  ...['/usr/share/nodejs', '/usr/share/icu', '/usr/share/zoneinfo'],
];

/** In a user namespace of its own making, a program could mount itself a disk with no cap. */
const ISOLATION = [
  ...['--unshare-all', '--unshare-user', '--disable-userns', '--cap-drop', 'ALL'],
  ...['--die-with-parent', '--clearenv', '--hostname', 'sandbox'],
];

/** The kernel's limit counts what Node reserves for stacks and code, and mostly never touches. */
const RESERVED_MB = 1024;

/** Where this Node found its libraries, which for some builds is beside it. */
function libraryFolders(): string[] {
  const libraries = readFileSync('/proc/self/maps', 'utf8').match(/\/.*\.so[.\d]*$/gm) ?? [];
  return libraries.map((path) => dirname(path));
}

function build(job: Job): Cell {
  const system = [...new Set([...SYSTEM, ...libraryFolders()])];
  const fileAt = (name: string, index: number) => [`${FIRST_INPUT + index}`, `${FOLDER}/${name}`];

  const args = [
    ...ISOLATION,
    ...['--json-status-fd', `${STATUS}`],
    ...variablesOf(job, FOLDER).flatMap((variable) => ['--setenv', ...variable]),
    ...system.flatMap((path) => ['--ro-bind-try', path, path]),
    ...[process.execPath, ...job.mounts].flatMap((path) => ['--ro-bind', path, path]),
    ...['--proc', '/proc', '--dev', '/dev'],
    ...['--size', `${job.diskMb * MB}`, '--tmpfs', FOLDER, '--chdir', FOLDER],
    ...Object.keys(job.files).flatMap((name, index) => ['--file', ...fileAt(name, index)]),
    // The root and /dev are disks in memory too, and have no cap.
    ...['/proc', '/dev', '/'].flatMap((path) => ['--remount-ro', path]),
    ...['--', process.execPath, ...job.args],
  ];

  return {
    args,
    limits: [['-d', (job.memoryMb + RESERVED_MB) * 1024]],
    folder: '/',
    inputs: Object.values(job.files),
    memoryOf: createMeter(),
    hasRun: (status) => status.includes('"exit-code"'),
  };
}

export const walls: Walls = {
  tool: 'bwrap',
  advice: {
    missing: 'Install bubblewrap 0.8 or later, as with "sudo apt install bubblewrap".',
    failing:
      'It needs bubblewrap 0.8 or later, and leave to make user namespaces: enable them with ' +
      'sysctl (user.max_user_namespaces), in AppArmor, or in the settings of the container.',
  },
  build,
};
