// The folder that keeps the programs and the model between runs.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

const { HH_LIVE_CACHE, XDG_CACHE_HOME } = process.env;

export const CACHE = resolve(
  HH_LIVE_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'human-harness-live'),
);

/** Returns a folder of the cache, which `fill` makes the first time. An unfinished one is made again. */
export async function cached(name, fill) {
  const folder = join(CACHE, name);
  const stamp = join(folder, '.complete');
  if (existsSync(stamp)) return folder;

  console.log(`  installing ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(CACHE, { recursive: true });
  await fill(folder);
  writeFileSync(stamp, '');
  return folder;
}

/** Runs a program to its end, and returns what it printed. */
export function execute(command, args, env = process.env) {
  const options = { env, encoding: 'utf8', maxBuffer: Infinity };
  const { status, error, stdout, stderr } = spawnSync(command, args, options);

  if (error?.code === 'ENOENT') throw new Error(`${command} is needed, and was not found.`);
  if (status !== 0) {
    throw new Error(`"${command} ${args.join(' ')}" failed:\n${error?.message ?? stdout + stderr}`);
  }
  return stdout + stderr;
}
