// Keeps reading and writing inside a folder, whatever links it holds.
import { existsSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import { Fault } from '../../lib/fault.ts';
import { readUserFile } from '../../runtime/user-files.ts';

/** Whether an existing path is in that folder, once links are followed. */
export function isWithin(folder: string, path: string): boolean {
  return (realpathSync(path) + sep).startsWith(realpathSync(folder) + sep);
}

/** A file of a folder that is being imported. A link could lead to anything of the owner's. */
export function readWithin(folder: string, name: string): string | undefined {
  const path = join(folder, name);
  if (existsSync(path) && !isWithin(folder, path)) {
    throw new Fault('usage', `${path} is a link out of its folder. Put a copy in its place.`);
  }
  return readUserFile(path);
}
