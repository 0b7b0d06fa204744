// Brings the life in a backup into a home. All of it is unpacked and checked inside the state
// folder, under the lock, before any file is put in its place.

import { chmodSync, copyFileSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Fault } from '../../lib/fault.ts';
import {
  listFolder,
  makeFolder,
  PRIVATE_FOLDER,
  syncFolder,
  withDiskFaults,
} from '../../lib/files.ts';
import type { Paths } from '../../runtime/paths.ts';
import { STATE_FILES } from '../../state-files.ts';
import { refuseForeignFolder } from '../../store/format.ts';
import { takeLock } from '../../store/lock.ts';
import { WRITER_LOCK } from '../../store/state.ts';
import { backupsOf, holdsLife } from './contents.ts';
import { extract, refuseAbsent } from './extract.ts';
import { type Move, planMoves } from './placing.ts';
import { unusedPath } from './save.ts';

/** Like every name with this ending, it is ignored if a crash leaves it behind. */
const UNPACKED = 'restore.next';
/** The one folder of the state that outlasts a reset, so it is filled file by file. */
const PERSONAS = 'personas';

function refuseLife(state: string) {
  refuseForeignFolder(state, STATE_FILES);
  if (!holdsLife(state)) return;

  const fix = 'Name a new folder with --home, or end that life with "hh reset --yes".';
  throw new Fault('refused', `${state} holds a life, and a restore never overwrites one. ${fix}`);
}

/** By a copy, since the two may be on different disks. */
function copyWhole(from: string, to: string) {
  withDiskFaults(to, () => {
    makeFolder(dirname(to));
    copyFileSync(from, `${to}.next`);
    renameSync(`${to}.next`, to);
  });
}

/** Returns the folder that keeps the files that gave way, if any did. */
function place(paths: Paths, unpacked: string, moves: Move[]): string | undefined {
  const displaced = moves.filter(({ displaces }) => displaces);
  const aside = unusedPath(backupsOf(paths), 'replaced');
  for (const { name, to } of displaced) copyWhole(to, join(aside, name));

  const isCopied = ({ name }: Move) =>
    !name.startsWith('state/') || name.startsWith(`state/${PERSONAS}/`);
  for (const { from, to } of moves.filter(isCopied)) copyWhole(from, to);

  // The state goes last: until it is there, a restore that was cut short can simply be repeated.
  withDiskFaults(paths.state, () => {
    for (const name of listFolder(join(unpacked, 'state')).filter((one) => one !== PERSONAS)) {
      renameSync(join(unpacked, 'state', name), join(paths.state, name));
    }
    chmodSync(paths.state, PRIVATE_FOLDER);
    syncFolder(paths.state);
  });
  return displaced.length > 0 ? aside : undefined;
}

export async function bringIn(paths: Paths, file: string) {
  const { state } = paths;
  const unpacked = join(state, UNPACKED);
  const clear = (path: string) => rmSync(path, { recursive: true, force: true });
  refuseAbsent(file);
  refuseLife(state);

  const made = withDiskFaults(state, () =>
    mkdirSync(state, { recursive: true, mode: PRIVATE_FOLDER }),
  );
  const lock = withDiskFaults(state, () => takeLock(join(state, WRITER_LOCK.file), 'hh restore'));

  try {
    clear(unpacked);
    const { names, leftOut } = await extract(file, unpacked);
    const moves = planMoves(paths, unpacked, names);

    // A message needs no lock, and one may have been left meanwhile.
    refuseLife(state);
    return { aside: place(paths, unpacked, moves), leftOut };
  } finally {
    clear(unpacked);
    lock.release();
    if (made) removeIfEmpty(state, made);
  }
}

/** Takes back the folders that were made for a restore that was then refused, up to `top`. */
function removeIfEmpty(folder: string, top: string) {
  if (!existsSync(folder) || listFolder(folder).length > 0) return;

  rmSync(folder, { recursive: true });
  if (folder !== top) removeIfEmpty(dirname(folder), top);
}
