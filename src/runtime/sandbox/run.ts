// Finds this platform's isolation tool, checks that it works, and runs a job with it.

import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { codeOf, Fault, messageOf } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import type { Isolation } from './isolation.ts';
import { type SandboxJob, type SandboxResult, validateJob } from './job.ts';
import { bubblewrap } from './linux.ts';
import { sandboxExec } from './macos.ts';
import { supervise } from './supervise.ts';

const ISOLATION_BY_PLATFORM: Partial<Record<NodeJS.Platform, Isolation>> = {
  linux: bubblewrap,
  darwin: sandboxExec,
};

/** Returns this platform's isolation and the path of its tool, or throws a "setup" Fault. */
function findIsolation(): { isolation: Isolation; tool: string } {
  const isolation = ISOLATION_BY_PLATFORM[process.platform];
  if (!isolation) {
    const fix = t`Install bubblewrap under Linux, which on Windows means WSL 2.`;
    throw new Fault('setup', t`There is no sandbox for ${process.platform}. ${fix}`);
  }

  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  const tool = folders.map((folder) => join(folder, isolation.tool)).find(existsSync);
  if (tool) return { isolation, tool };

  const message = t`There is no sandbox: "${isolation.tool}" was not found. ${isolation.advice.missing}`;
  throw new Fault('setup', message);
}

export async function runSandboxed(
  input: SandboxJob,
  stopping: AbortSignal,
): Promise<SandboxResult> {
  const job = validateJob(input);
  const { isolation, tool } = findIsolation();

  const launch = isolation.prepare(job);
  try {
    return await supervise(tool, launch, job, stopping);
  } finally {
    launch.cleanUp?.();
  }
}

/** Runs a test job, since an installed tool may lack permissions. Returns the problem, if any. */
export async function probe(stopping: AbortSignal): Promise<string | undefined> {
  let advice = '';
  try {
    advice = findIsolation().isolation.advice.failing;

    const { stdout, stderr, ended } = await runSandboxed({ args: ['-p', '6 * 7'] }, stopping);
    if (stdout.trim() === '42') return undefined;

    const cause = stderr.trim().split('\n')[0] || t`it ended by ${ended}`;
    return t`Node does not run in the sandbox: ${cause}. ${advice}`;
  } catch (error) {
    if (codeOf(error) === 'stopped') throw error;
    return `${messageOf(error).replace(/\.?$/, '.')} ${advice}`.trim();
  }
}
