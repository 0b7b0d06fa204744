// Lists the files that go into a backup.
import { type BigIntStats, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder, readIfExists } from '../../lib/files.ts';
import { isCredentialFile } from './credentials.ts';
import { backupFolderOf, rootsOf } from './layout.ts';
import { isTransient } from './transient.ts';
import type { BackupOptions } from './types.ts';

export interface ListedFile {
  path: string;
  stats: BigIntStats;
}

/** A file system may put these in any folder. */
const SYSTEM_FILES = ['.DS_Store', 'lost+found'];
/** These can be downloaded again, and a repository's settings may hold a login. */
const DOWNLOADED_FOLDERS = ['node_modules', '.git'];

/** The present files, by their names in the backup. Links are followed. */
export function listContents({ paths, files, findPersona }: BackupOptions) {
  const roots = rootsOf(paths, findPersona(paths).source);
  // One root may be inside another, as the copy of an example persona is inside the state.
  const skippedPaths = [...Object.values(roots), backupFolderOf(paths)];
  const listed = new Map<string, ListedFile>();
  const leftOut: string[] = [];

  /** `ancestors` holds the real paths of the folders above, to detect a cycle of links. */
  function visit(name: string, path: string, ancestors: string[]) {
    const stats = readIfExists(path, () => statSync(path, { bigint: true }));
    if (stats?.isFile()) listed.set(name, { path, stats });
    if (!stats?.isDirectory()) return;

    const realPath = readIfExists(path, () => realpathSync(path));
    if (realPath === undefined || ancestors.includes(realPath)) return;

    for (const child of listFolder(path)) {
      const childName = `${name}/${child}`;
      const childPath = join(path, child);
      if (SYSTEM_FILES.includes(child) || skippedPaths.includes(childPath)) continue;
      if (isTransient(childName, files)) continue;

      if (isCredentialFile(child) || DOWNLOADED_FOLDERS.includes(child)) leftOut.push(childName);
      else visit(childName, childPath, [...ancestors, realPath]);
    }
  }

  for (const [name, path] of Object.entries(roots)) visit(name, path, []);
  return { listed, leftOut };
}
