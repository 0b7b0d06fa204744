// Finds the walls that this machine has, tries whether they stand, and runs a job inside them.
import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { codeOf, Fault, messageOf } from '../../lib/fault.ts';
import type { Walls } from './isolation.ts';
import { checked, type SandboxJob, type SandboxResult } from './job.ts';
import { walls as linux } from './linux.ts';
import { walls as macos } from './macos.ts';
import { watch } from './watch.ts';

const WALLS: Partial<Record<NodeJS.Platform, Walls>> = { linux, darwin: macos };

/** The walls and the path of their tool, or a "setup" fault. */
function find(): { walls: Walls; tool: string } {
  const walls = WALLS[process.platform];
  if (!walls) {
    const fix = 'Install bubblewrap under Linux, which on Windows means WSL 2.';
    throw new Fault('setup', `There is no sandbox for ${process.platform}. ${fix}`);
  }

  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  const tool = folders.map((folder) => join(folder, walls.tool)).find(existsSync);
  if (tool) return { walls, tool };

  const message = `There is no sandbox: "${walls.tool}" was not found. ${walls.advice.missing}`;
  throw new Fault('setup', message);
}

export async function runConfined(
  given: SandboxJob,
  stopping: AbortSignal,
): Promise<SandboxResult> {
  const job = checked(given);
  const { walls, tool } = find();

  const cell = walls.build(job);
  try {
    return await watch(tool, cell, job, stopping);
  } finally {
    cell.clear?.();
  }
}

/** What stands in the way, if anything. The tool may be installed and yet not allowed to work. */
export async function probe(stopping: AbortSignal): Promise<string | undefined> {
  let advice = '';
  try {
    advice = find().walls.advice.failing;

    const { stdout, stderr, ended } = await runConfined({ args: ['-p', '6 * 7'] }, stopping);
    if (stdout.trim() === '42') return undefined;

    const cause = stderr.trim().split('\n')[0] || `it ended by ${ended}`;
    return `Node does not run in the sandbox: ${cause}. ${advice}`;
  } catch (error) {
    if (codeOf(error) === 'stopped') throw error;
    return `${messageOf(error).replace(/\.?$/, '.')} ${advice}`.trim();
  }
}
