// Names and writes new private files. It never replaces an existing one.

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
import { dirname, join } from 'node:path';
import { Fault } from '../../lib/fault.ts';
import { makeFolder, PRIVATE_FILE, syncFolder, withDiskFaults } from '../../lib/files.ts';
import { t } from '../../lib/translate.ts';
import type { Entry } from './tar.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const OWNER_EXECUTE_BIT = 0o100;

/** The mode of a private file, which is executable if `mode` is. */
export const privateMode = (mode: number) => PRIVATE_FILE | (mode & OWNER_EXECUTE_BIT);

/** An unused path in the folder, with the present UTC time in its name. */
export function timestampedPath(folder: string, stem: string, extension = ''): string {
  const timestamp = `${new Date().toISOString().slice(0, 19).replaceAll(':', '')}Z`;

  for (let count = 1; ; count++) {
    const suffix = count > 1 ? `-${count}` : '';
    const path = join(folder, `${stem}-${timestamp}${suffix}${extension}`);
    if (!existsSync(path)) return path;
  }
}

export function refuseExisting(path: string): void {
  if (existsSync(path)) throw new Fault('usage', t`${path} already exists. Name a new file.`);
}

/** Resolves after an fsync. */
export async function writeNewFile(path: string, content: Entry['content'], mode = PRIVATE_FILE) {
  const folder = dirname(path);
  const descriptor = withDiskFaults(folder, () => {
    makeFolder(folder);
    return openSync(path, 'wx', mode);
  });

  try {
    for await (const chunk of content) {
      withDiskFaults(folder, () => writeFileSync(descriptor, chunk));
    }
    withDiskFaults(folder, () => fsyncSync(descriptor));
  } finally {
    closeSync(descriptor);
  }
}

/** Prefers a hard link, which cannot replace a file. Some file systems have none, and need a rename. */
function publish(partial: string, path: string) {
  try {
    linkSync(partial, path);
  } catch {
    refuseExisting(path);
    renameSync(partial, path);
  }
  syncFolder(dirname(path));
}

/** Writes a new file that appears complete or not at all, even if a signal stops the process. */
export async function writeAtomically(path: string, content: Entry['content']): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;

  function removePartial() {
    if (existsSync(partial)) rmSync(partial);
  }

  function onSignal(signal: NodeJS.Signals) {
    removePartial();
    process.kill(process.pid, signal);
  }

  for (const signal of STOP_SIGNALS) process.once(signal, onSignal);

  try {
    await writeNewFile(partial, content);
    withDiskFaults(path, () => publish(partial, path));
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, onSignal);
    removePartial();
  }
}
