// Writes a new private file that appears whole or not at all, and never in the place of another.
import {
  closeSync,
  existsSync,
  fsyncSync,
  linkSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { Fault } from '../../lib/fault.ts';
import { makeFolder, PRIVATE_FILE, syncFolder, withDiskFaults } from '../../lib/files.ts';
import type { Entry } from './tar.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function refuseTaken(path: string): void {
  if (existsSync(path)) throw new Fault('usage', `${path} already exists. Name a new file.`);
}

/** Returns once the disk has it. */
export async function writeNew(path: string, content: Entry['content'], mode = PRIVATE_FILE) {
  const file = withDiskFaults(dirname(path), () => {
    makeFolder(dirname(path));
    return openSync(path, 'wx', mode);
  });

  try {
    for await (const piece of content)
      withDiskFaults(dirname(path), () => writeFileSync(file, piece));
    withDiskFaults(dirname(path), () => fsyncSync(file));
  } finally {
    closeSync(file);
  }
}

/** A link cannot replace a file, as a rename can. A memory stick may have no links. */
function publish(partial: string, path: string) {
  try {
    linkSync(partial, path);
  } catch {
    refuseTaken(path);
    renameSync(partial, path);
  }
  syncFolder(dirname(path));
}

export async function writeWhole(path: string, content: Entry['content']): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;

  function discard() {
    if (existsSync(partial)) rmSync(partial);
  }

  function stop(signal: NodeJS.Signals) {
    discard();
    process.kill(process.pid, signal);
  }

  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  try {
    await writeNew(partial, content);
    withDiskFaults(path, () => publish(partial, path));
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    discard();
  }
}
