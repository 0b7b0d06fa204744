// Isolation on Linux, with bubblewrap. The program sees only Node, its libraries and one folder.

import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { t } from '../../lib/translate.ts';
import { FIRST_INPUT_FD, type Isolation, type Launch, STATUS_FD } from './isolation.ts';
import { environmentFor, type Job, MB, SYSTEM_PROGRAMS } from './job.ts';
import { createMemoryMeter } from './memory-meter.ts';

const WORKING_FOLDER = '/sandbox';

/** Mounted read-only. The rest of /usr is left out: it also holds applications and their settings. */
const SYSTEM_PATHS = [
  ...['/lib', '/lib64', '/usr/lib', '/usr/lib64', '/etc/ld.so.cache', '/nix/store'],
  ...['/usr/share/nodejs', '/usr/share/icu', '/usr/share/zoneinfo'],
];

/** Disables nested user namespaces, in which a program could mount a tmpfs with no size limit. */
const ISOLATION_FLAGS = [
  ...['--unshare-all', '--unshare-user', '--disable-userns', '--cap-drop', 'ALL'],
  ...['--die-with-parent', '--clearenv', '--hostname', 'sandbox'],
];

/** Added to `ulimit -d`, which counts memory that Node reserves for stacks and code but rarely uses. */
const RESERVED_MB = 1024;

/** Returns the folders of Node's shared libraries. Some builds keep them next to the binary. */
function libraryFolders(): string[] {
  const libraries = readFileSync('/proc/self/maps', 'utf8').match(/\/.*\.so[.\d]*$/gm) ?? [];
  return libraries.map((path) => dirname(path));
}

/** The system's own files name its users and hosts, so a job with `hasSystem` gets these. */
function systemFiles(): Record<string, string> {
  return {
    '/etc/passwd': `user:x:${process.getuid?.()}:${process.getgid?.()}::${WORKING_FOLDER}:/bin/sh\n`,
    '/etc/hosts': '127.0.0.1 localhost\n',
  };
}

function systemArgs({ diskMb }: Job): string[] {
  const paths = [...SYSTEM_PROGRAMS, '/etc/ssl/openssl.cnf'];
  return [
    '--size',
    `${diskMb * MB}`,
    '--tmpfs',
    '/tmp',
    ...paths.flatMap((path) => ['--ro-bind-try', path, path]),
  ];
}

function prepare(job: Job): Launch {
  const systemPaths = [...new Set([...SYSTEM_PATHS, ...libraryFolders()])];
  const files = [
    ...Object.entries(job.files).map(([name, text]) => [`${WORKING_FOLDER}/${name}`, text]),
    ...(job.hasSystem ? Object.entries(systemFiles()) : []),
  ] as [path: string, text: string][];

  const args = [
    ...ISOLATION_FLAGS,
    ...['--json-status-fd', `${STATUS_FD}`],
    ...environmentFor(job, WORKING_FOLDER).flatMap((variable) => ['--setenv', ...variable]),
    ...(job.hasSystem ? systemArgs(job) : []),
    ...systemPaths.flatMap((path) => ['--ro-bind-try', path, path]),
    ...[process.execPath, ...job.mounts].flatMap((path) => ['--ro-bind', path, path]),
    ...job.writable.flatMap((path) => ['--bind', path, path]),
    ...['--proc', '/proc', '--dev', '/dev'],
    ...['--size', `${job.diskMb * MB}`, '--tmpfs', WORKING_FOLDER],
    ...['--chdir', job.cwd || WORKING_FOLDER],
    ...files.flatMap(([path], index) => ['--file', `${FIRST_INPUT_FD + index}`, path]),
    // The root and /dev are also tmpfs mounts, with no size limit, so they are made read-only.
    ...['/proc', '/dev', '/'].flatMap((path) => ['--remount-ro', path]),
    ...['--', process.execPath, ...job.args],
  ];

  return {
    args,
    limits: [['-d', (job.memoryMb + RESERVED_MB) * 1024]],
    cwd: '/',
    inputs: files.map(([, text]) => text),
    measureMemory: createMemoryMeter(),
    hasStarted: (status) => status.includes('"exit-code"'),
  };
}

export const bubblewrap: Isolation = {
  tool: 'bwrap',
  advice: {
    missing: t`Install bubblewrap 0.8 or later, as with "sudo apt install bubblewrap".`,
    failing: t`It needs bubblewrap 0.8 or later, and permission to make user namespaces: enable them with sysctl (user.max_user_namespaces), in AppArmor, or in the settings of the container.`,
  },
  prepare,
};
