// Checks that a symbolic link does not lead out of a folder.

import { existsSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import { Fault } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import { readUserFile } from '../../runtime/user-files.ts';

/** Whether an existing path is in the folder, after links are followed. */
export function isInsideFolder(folder: string, path: string): boolean {
  return (realpathSync(path) + sep).startsWith(realpathSync(folder) + sep);
}

/** Reads a file of a folder that is being imported. A link out of it could expose any of the owner's files. */
export function readInsideFolder(folder: string, name: string): string | undefined {
  const path = join(folder, name);
  if (existsSync(path) && !isInsideFolder(folder, path)) {
    throw new Fault('usage', t`${path} is a link out of its folder. Put a copy in its place.`);
  }
  return readUserFile(path);
}
