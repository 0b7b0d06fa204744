// Finds the files that hold some words.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';

/** The files under a folder whose text matches, relative to it. */
export function filesWith(folder, pattern) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((file) => pattern.test(readFileSync(file, 'utf8')))
    .map((file) => relative(folder, file));
}
