// Tells the files of a life from those of a running process, by the state's declarations.
import { listFolder } from '../../lib/files.ts';
import type { StateFile } from '../declarations.ts';
import { isLitter } from '../format.ts';
import { COMMIT_PLAN, PERSONA_COPIES, SPARES } from '../state.ts';
import { STATE_PREFIX } from './layout.ts';

/** Staged files and the locks of plugins have no declarations, so their endings identify them. */
const UNDECLARED_TRANSIENT = /\.(?:next|lock)$/;

function isAmong(name: string, transientFiles: string[]): boolean {
  if (!name.startsWith(STATE_PREFIX)) return false;

  const file = name.slice(STATE_PREFIX.length);
  return transientFiles.includes(file) || UNDECLARED_TRANSIENT.test(file);
}

const transientOf = (files: readonly StateFile[]) => files.filter(({ isTransient }) => isTransient);

/** Whether a backup leaves this name out. A document's spare goes too, or the document would count as lost. */
export function isTransient(name: string, files: readonly StateFile[]): boolean {
  const names = transientOf(files).flatMap(({ file }) => [file, `${SPARES.file}/${file}`]);
  return isAmong(name, names);
}

/**
 * Whether a restore refuses this name: a lock, a token, a staged file or a commit plan. The next
 * writer would carry out a plan, wherever it points. Transient documents and folders are only data.
 */
export function isUnsafeToRestore(name: string, files: readonly StateFile[]): boolean {
  const unsafe = transientOf(files).filter(({ kind }) => kind === 'lock' || kind === 'text');
  const names = unsafe.map(({ file }) => file);

  // Some file systems ignore case.
  return isAmong(name.toLowerCase(), names);
}

/** Whether the state folder holds a life. A commit plan counts, because it may be the life's first. */
export function holdsLife(folder: string, files: readonly StateFile[]): boolean {
  const ignored = [...transientOf(files), PERSONA_COPIES]
    .filter((declared) => declared !== COMMIT_PLAN)
    .map(({ file }) => file);

  return listFolder(folder).some((name) => !ignored.includes(name) && !isLitter(name));
}
