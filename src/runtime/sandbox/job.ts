// What may be asked of the sandbox, and the checks that a request passes before anything starts.
import { existsSync } from 'node:fs';
import { dirname, isAbsolute, resolve } from 'node:path';
import { Fault } from '../../lib/fault.ts';
import { sum } from '../../lib/math.ts';
import * as s from '../../lib/schema.ts';
import { DAY, SECOND } from '../../lib/units.ts';
import { validate } from '../../lib/validate.ts';

export interface SandboxJob {
  /** For Node. */
  args: readonly string[];
  /** What the working folder starts with: texts by their relative names. */
  files?: Record<string, string>;
  /** Absolute paths that it may read, each at the same path as outside. */
  mounts?: readonly string[];
  /** Nothing is inherited. */
  env?: Record<string, string>;
  timeoutMs?: number;
  /** For all of its processes together. */
  memoryMb?: number;
  /** For both streams together. */
  maxOutputBytes?: number;
  diskMb?: number;
}

export interface SandboxResult {
  /** Null when it was stopped from outside. */
  code: number | null;
  stdout: string;
  stderr: string;
  /** By itself, or at which of its limits. */
  ended: 'exit' | 'time' | 'output' | 'memory';
}

export type Job = Required<SandboxJob>;

export const MB = 1024 * 1024;
/** Each file takes a descriptor on its way in, and a process may have as few as 256. */
const MAX_FILES = 200;
/** In MB. Past a terabyte a limit is a mistake. */
const MAX_SIZE = 1024 * 1024;

const JOB = s.object({
  args: s.array(s.string()),
  files: s.record(s.string(), { default: {} }),
  mounts: s.array(s.string(), { default: [] }),
  env: s.record(s.string(), { default: {} }),
  timeoutMs: s.number({ minimum: 1, maximum: DAY, default: 10 * SECOND }),
  memoryMb: s.integer({ minimum: 1, maximum: MAX_SIZE, default: 256 }),
  maxOutputBytes: s.integer({ minimum: 1, maximum: 256 * MB, default: 64 * 1024 }),
  diskMb: s.integer({ minimum: 1, maximum: MAX_SIZE, default: 16 }),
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

/** The job with its defaults, or a "usage" fault. */
export function checked(given: SandboxJob): Job {
  const { value: job, errors } = validate(JOB, given);
  if (errors[0]) refuse(errors[0]);

  const { args, files, env, mounts } = job;
  const words = [...args, ...Object.keys(files), ...Object.entries(env).flat()];
  if (words.some((word) => word.includes('\0'))) refuse('a name or argument holds a NUL');
  checkFiles(job);

  for (const name of Object.keys(env)) {
    if (!/^[A-Za-z_]\w*$/.test(name)) refuse(`"${name}" is not a name for a variable`);
  }
  for (const path of mounts) {
    if (!isAbsolute(path) || !existsSync(path)) refuse(`"${path}" is no absolute path that exists`);
    if (resolve(path) === '/') refuse('the whole disk cannot be mounted');
  }
  return { ...job, mounts: mounts.map((path) => resolve(path)) };
}

/** All the variables of a program that works in `folder`. */
export function variablesOf({ env }: Job, folder: string): [string, string][] {
  return Object.entries({ PATH: dirname(process.execPath), HOME: folder, TMPDIR: folder, ...env });
}
