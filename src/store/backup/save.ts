// Writes a life to one .tar.gz file: a manifest, and then a snapshot of its files.

import { existsSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { withoutSecrets } from '../../lib/config-secrets.ts';
import { codeOf, Fault, messageOf } from '../../lib/fault.ts';
import { PRIVATE_FILE, withDiskFaults } from '../../lib/files.ts';
import { sum } from '../../lib/math.ts';
import { t } from '../../lib/translate.ts';
import type { Paths } from '../../runtime/paths.ts';
import { finishCommit } from '../commit.ts';
import { checkFormat, FORMAT, refuseForeignFolder } from '../format.ts';
import { takeLock } from '../lock.ts';
import { WRITER_LOCK } from '../state.ts';
import { backupFolderOf, CONFIG, MANIFEST, type Manifest, PRODUCT } from './layout.ts';
import { refuseExisting, timestampedPath, writeAtomically } from './new-file.ts';
import { withProgress } from './progress.ts';
import { takeSnapshot } from './snapshot.ts';
import { type Entry, pack } from './tar.ts';
import { holdsLife } from './transient.ts';
import type { BackupOptions, SavedBackup } from './types.ts';

/** The file to write. If `target` is a folder or is absent, the file gets a new name. */
function chooseFile(paths: Paths, target: string | undefined): string {
  const isFolder = target === undefined || (existsSync(target) && statSync(target).isDirectory());
  const file = isFolder
    ? timestampedPath(target ?? backupFolderOf(paths), basename(paths.state), '.tar.gz')
    : target;

  const parent = [paths.state, paths.plugins].find((folder) => file.startsWith(folder + sep));
  if (parent) {
    const message = t`A backup cannot be kept in ${parent}, which is part of what it holds.`;
    throw new Fault('usage', message);
  }

  refuseExisting(file);
  return file;
}

function textEntry(name: string, text: string): Entry {
  const bytes = Buffer.from(text);
  return { name, size: bytes.length, mode: PRIVATE_FILE, modifiedMs: Date.now(), content: [bytes] };
}

function manifestEntry(leftOut: string[]): Entry {
  const at = new Date().toISOString();
  const manifest: Manifest = { product: PRODUCT, format: FORMAT, at, leftOut };
  return textEntry(MANIFEST, `${JSON.stringify(manifest)}\n`);
}

/** The entries with the secrets removed from the config, and a description of each secret. */
async function removeSecrets(entries: Entry[]) {
  const config = entries.find(({ name }) => name === CONFIG);
  if (!config) return { entries, secrets: [] };

  const chunks: Buffer[] = [];
  for await (const chunk of config.content) chunks.push(chunk);
  const { text, removed } = withoutSecrets(Buffer.concat(chunks).toString());

  return {
    entries: [textEntry(CONFIG, text), ...entries.filter((entry) => entry !== config)],
    secrets: removed.map((secret) => t`${secret} in ${CONFIG}`),
  };
}

async function writeArchive(file: string, entries: Entry[], { onProgress }: BackupOptions) {
  const totalBytes = sum(entries.map(({ size }) => size));
  const tar = withProgress(pack(entries), totalBytes, onProgress);
  let writing: Promise<void> | undefined;

  try {
    await pipeline(tar, createGzip(), (compressed) => {
      writing = writeAtomically(file, compressed);
      return writing;
    });
  } catch (error) {
    // Waits until the partial file has been removed.
    await writing?.catch(() => {});

    if (!['ENOTDIR', 'EEXIST'].includes(codeOf(error))) throw error;
    throw new Fault('usage', t`${file} cannot be written: a file is in the place of its folder.`);
  }
}

/** Backs up the life, which may be running, to `target`: a new file, or an existing folder. */
export async function saveBackup(options: BackupOptions, target?: string): Promise<SavedBackup> {
  const { paths, files } = options;
  refuseForeignFolder(paths.state, files);
  checkFormat(paths.state);
  if (!holdsLife(paths.state, files)) {
    throw new Fault('absent', t`There is no life in ${paths.state} to back up.`);
  }

  const file = chooseFile(paths, target);
  const snapshot = await takeSnapshot(options);

  try {
    const { entries, secrets } = await removeSecrets(snapshot.entries);
    const leftOut = [...secrets, ...snapshot.leftOut];

    await writeArchive(file, [manifestEntry(leftOut), ...entries], options);
    return { file, bytes: statSync(file).size, files: entries.length, leftOut };
  } finally {
    snapshot.close();
  }
}

/** Backs up the life under its lock, so that a running one is refused. Undefined if there is no life. */
export async function saveBeforeReset(
  options: BackupOptions,
  command: string,
): Promise<SavedBackup | undefined> {
  const { state } = options.paths;
  refuseForeignFolder(state, options.files);
  if (!holdsLife(state, options.files)) return undefined;

  const lock = withDiskFaults(state, () => takeLock(join(state, WRITER_LOCK.file), command));

  try {
    checkFormat(state);
    withDiskFaults(state, () => finishCommit(state, true));
    return await saveBackup(options);
  } catch (error) {
    throw new Fault(codeOf(error), t`${messageOf(error)} With no backup, nothing was emptied.`);
  } finally {
    lock.release();
  }
}
