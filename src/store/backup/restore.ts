// Restores a backup into a home that has no life. The whole backup is unpacked and checked in the
// state folder, under the lock, before any file is put in place.

import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { Fault } from '../../lib/fault.ts';
import {
  listFolder,
  makeFolder,
  PRIVATE_FOLDER,
  syncFolder,
  withDiskFaults,
} from '../../lib/files.ts';
import { t } from '../../lib/translate.ts';
import type { Paths } from '../../runtime/paths.ts';
import { refuseForeignFolder } from '../format.ts';
import { takeLock } from '../lock.ts';
import { PERSONA_COPIES, WRITER_LOCK } from '../state.ts';
import { extract } from './extract.ts';
import { backupFolderOf, STATE_PREFIX } from './layout.ts';
import { timestampedPath } from './new-file.ts';
import { type Move, planMoves } from './restore-plan.ts';
import { holdsLife } from './transient.ts';
import type { BackupOptions, RestoredBackup } from './types.ts';

/** The store ignores a name with this ending, so a crash may leave the folder behind. */
const UNPACK_FOLDER = 'restore.next';

function refuseExistingLife({ paths: { state }, files }: BackupOptions) {
  refuseForeignFolder(state, files);
  if (!holdsLife(state, files)) return;

  const fix = t`Name a new folder with --home, or end that life with "hh reset --yes".`;
  throw new Fault('refused', t`${state} holds a life, and a restore never overwrites one. ${fix}`);
}

/** Copies before it renames, because the two paths may be on different disks. */
function copyAtomically(from: string, to: string) {
  withDiskFaults(to, () => {
    makeFolder(dirname(to));
    copyFileSync(from, `${to}.next`);
    renameSync(`${to}.next`, to);
  });
}

/** Copies the files that will be replaced into a new folder. Returns that folder, if there are any. */
function keepReplacedFiles(paths: Paths, moves: Move[]): string | undefined {
  const replaced = moves.filter(({ replaces }) => replaces);
  if (replaced.length === 0) return undefined;

  const folder = timestampedPath(backupFolderOf(paths), 'replaced');
  for (const { name, to } of replaced) copyAtomically(to, join(folder, name));
  return folder;
}

function applyMoves(state: string, unpacked: string, moves: Move[]) {
  // The folder of persona copies survives a reset, so it may exist, and is filled file by file.
  const isCopied = ({ name }: Move) =>
    !name.startsWith(STATE_PREFIX) || name.startsWith(`${STATE_PREFIX}${PERSONA_COPIES.file}/`);
  for (const { from, to } of moves.filter(isCopied)) copyAtomically(from, to);

  // The state goes last, so that a restore which is interrupted before this can be repeated.
  withDiskFaults(state, () => {
    const source = join(unpacked, STATE_PREFIX);
    const names = listFolder(source).filter((name) => name !== PERSONA_COPIES.file);
    for (const name of names) renameSync(join(source, name), join(state, name));

    chmodSync(state, PRIVATE_FOLDER);
    syncFolder(state);
  });
}

/** Removes `folder` and its parents up to `top` while they are empty, as after a refused restore. */
function removeEmptyFolders(folder: string, top: string) {
  if (!existsSync(folder) || listFolder(folder).length > 0) return;

  rmSync(folder, { recursive: true });
  if (folder !== top) removeEmptyFolders(dirname(folder), top);
}

export async function restoreBackup(options: BackupOptions, file: string): Promise<RestoredBackup> {
  if (!existsSync(file) || !statSync(file).isFile()) {
    throw new Fault('usage', t`There is no file ${file}.`);
  }
  refuseExistingLife(options);

  const { state } = options.paths;
  const unpacked = join(state, UNPACK_FOLDER);
  const removeUnpacked = () => rmSync(unpacked, { recursive: true, force: true });

  const firstCreated = withDiskFaults(state, () =>
    mkdirSync(state, { recursive: true, mode: PRIVATE_FOLDER }),
  );
  const lock = withDiskFaults(state, () => takeLock(join(state, WRITER_LOCK.file), 'hh restore'));

  try {
    removeUnpacked();
    const { names, leftOut } = await extract(file, unpacked, options);
    const moves = planMoves(options, unpacked, names);

    // Checks again, because `hh say` takes no lock and may have written a message meanwhile.
    refuseExistingLife(options);

    const replacedFolder = keepReplacedFiles(options.paths, moves);
    applyMoves(state, unpacked, moves);
    return { replacedFolder, leftOut };
  } finally {
    removeUnpacked();
    lock.release();
    if (firstCreated) removeEmptyFolders(state, firstCreated);
  }
}
