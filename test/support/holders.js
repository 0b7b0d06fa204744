// Reads a whole folder, to find the files that hold some words.
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * The text of every file under a folder, by relative name. A running daemon may rename or remove a
 * file while they are being read. Then all are read again.
 */
export function filesIn(folder) {
  try {
    const entries = readdirSync(folder, { recursive: true })
      .sort()
      .filter((name) => lstatSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
    return Object.fromEntries(entries);
  } catch (error) {
    if (error.code !== 'ENOENT' || error.path === folder) throw error;
    return filesIn(folder);
  }
}

/** The names of the files under a folder whose text matches. */
export function filesWith(folder, pattern) {
  return Object.entries(filesIn(folder))
    .filter(([, text]) => pattern.test(text))
    .map(([name]) => name);
}
