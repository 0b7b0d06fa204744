// The types of a sandbox job and its result, and the validation that runs before a job starts.
import { existsSync } from 'node:fs';
import { dirname, isAbsolute, resolve } from 'node:path';
import { Fault } from '../../lib/fault.ts';
import { sum } from '../../lib/math.ts';
import * as s from '../../lib/schema.ts';
import { DAY, SECOND } from '../../lib/units.ts';
import { validate } from '../../lib/validate.ts';

export interface SandboxJob {
  /** The command-line arguments for Node. */
  args: readonly string[];
  /** The initial files of the working folder: content by relative path. */
  files?: Record<string, string>;
  /** Absolute paths that the program may read. Each has the same path inside the sandbox. */
  mounts?: readonly string[];
  /** As `mounts`, but the program may also change these. `diskMb` does not limit them. */
  writable?: readonly string[];
  /** The folder in which the program starts, which must be mounted. The default is the working folder. */
  cwd?: string;
  /** Adds what a test suite expects of a system: a shell, a few usual programs, a user, and a /tmp of `diskMb`. */
  hasSystem?: boolean;
  /** Environment variables. None are inherited from this process. */
  env?: Record<string, string>;
  timeoutMs?: number;
  /** The memory limit for all of the job's processes together. */
  memoryMb?: number;
  /** The limit for stdout and stderr together. */
  maxOutputBytes?: number;
  diskMb?: number;
}

export interface SandboxResult {
  /** The exit code, or null if the program was killed. */
  code: number | null;
  stdout: string;
  stderr: string;
  /** "exit" if the program ended by itself, otherwise the limit that it exceeded. */
  ended: 'exit' | 'time' | 'output' | 'memory';
}

export type Job = Required<SandboxJob>;

export const MB = 1024 * 1024;
/** For a job with `hasSystem`, as far as they exist. */
export const SYSTEM_PROGRAMS = [
  '/bin/sh',
  ...['env', 'sed', 'true', 'sleep', 'cat', 'mkfifo', 'tar', 'gzip', 'openssl', 'pdftotext'].map(
    (name) => `/usr/bin/${name}`,
  ),
];
/** Each file is passed through its own file descriptor, and a process may be limited to 256. */
const MAX_FILES = 200;
/** One terabyte. A larger limit must be a mistake. */
const MAX_SIZE_MB = 1024 * 1024;

const JOB_SCHEMA = s.object({
  args: s.array(s.string()),
  files: s.record(s.string(), { default: {} }),
  mounts: s.array(s.string(), { default: [] }),
  writable: s.array(s.string(), { default: [] }),
  cwd: s.string({ default: '' }),
  hasSystem: s.boolean({ default: false }),
  env: s.record(s.string(), { default: {} }),
  timeoutMs: s.number({ minimum: 1, maximum: DAY, default: 10 * SECOND }),
  memoryMb: s.integer({ minimum: 1, maximum: MAX_SIZE_MB, default: 256 }),
  maxOutputBytes: s.integer({ minimum: 1, maximum: 256 * MB, default: 64 * 1024 }),
  diskMb: s.integer({ minimum: 1, maximum: MAX_SIZE_MB, default: 16 }),
});

function refuse(cause: string): never {
  throw new Fault('usage', `The sandbox cannot run this: ${cause}.`);
}

function checkFiles({ files, diskMb }: Job) {
  const names = Object.keys(files);
  if (names.length > MAX_FILES) refuse(`it has more than ${MAX_FILES} files`);

  for (const name of names) {
    const isInside = name.split('/').every((part) => !['', '.', '..'].includes(part));
    if (!isInside) refuse(`"${name}" is not a name inside the working folder`);
    if (names.some((other) => other.startsWith(`${name}/`))) {
      refuse(`"${name}" is both a file and a folder`);
    }
  }

  const bytes = sum(Object.values(files).map((text) => Buffer.byteLength(text)));
  if (bytes > diskMb * MB) refuse(`its files do not fit in ${diskMb} MB`);
}

/** Returns the job with defaults applied, or throws a "usage" Fault. */
export function validateJob(input: SandboxJob): Job {
  const { value: job, errors } = validate(JOB_SCHEMA, input);
  if (errors[0]) refuse(errors[0]);

  const { args, files, env, mounts, writable } = job;
  const strings = [...args, job.cwd, ...Object.keys(files), ...Object.entries(env).flat()];
  if (strings.some((value) => value.includes('\0'))) refuse('a name or argument holds a NUL');
  checkFiles(job);

  for (const name of Object.keys(env)) {
    if (!/^[A-Za-z_]\w*$/.test(name)) refuse(`"${name}" is not a name for a variable`);
  }
  for (const path of [...mounts, ...writable]) {
    if (!isAbsolute(path) || !existsSync(path)) refuse(`"${path}" is no absolute path that exists`);
    if (resolve(path) === '/') refuse('the whole disk cannot be mounted');
  }
  const resolved = (paths: readonly string[]) => paths.map((path) => resolve(path));
  return { ...job, mounts: resolved(mounts), writable: resolved(writable) };
}

/** Returns the complete environment for a job whose working folder is `folder`. */
export function environmentFor({ env, hasSystem }: Job, folder: string): [string, string][] {
  const PATH = [dirname(process.execPath), ...(hasSystem ? ['/usr/bin', '/bin'] : [])].join(':');
  return Object.entries({ PATH, HOME: folder, TMPDIR: folder, ...env });
}
