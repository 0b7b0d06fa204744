// Which version of each file the writer last found undamaged. It lets `hh status` and the next start
// read only what has changed since. It is only a cache: `hh doctor` reads everything.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { readIfExists, readText, writeText } from '../lib/files.ts';
import { isRecord, parseJson } from '../lib/validate.ts';
import { LAST_CHECK } from './state.ts';

/** By file. A file that is damaged, or was not checked, has `UNCHECKED`. */
export type Versions = Record<string, string>;

export const UNCHECKED = 'unchecked';

/** Changes whenever the file does. Empty if there is no file. */
export function versionOf(path: string): string {
  const stats = readIfExists(path, () => statSync(path, { throwIfNoEntry: false }));
  return stats ? `${stats.size} ${stats.ino} ${stats.mtimeMs}` : '';
}

/** NaN if it is unknown. */
export const sizeIn = (version = UNCHECKED) => Number(version.split(' ')[0]);

/** Whether the change may be only lines that were added. */
export function hasGrown(before = UNCHECKED, now: string): boolean {
  const isSameFile = before === '' || before.split(' ')[1] === now.split(' ')[1];
  return isSameFile && sizeIn(now) > sizeIn(before);
}

export function readLastCheck(folder: string): Versions {
  const saved = parseJson(readText(join(folder, LAST_CHECK.file)) ?? '');
  const isValid = isRecord(saved) && Object.values(saved).every((one) => typeof one === 'string');
  return isValid ? (saved as Versions) : {};
}

export function saveLastCheck(folder: string, versions: Versions): void {
  try {
    writeText(join(folder, LAST_CHECK.file), JSON.stringify(versions), 'w', false);
  } catch {
    // The next check reads more, and the next commit reports a failing disk.
  }
}

/** Whether every file is as it was when the writer found it undamaged. */
export function isUnchangedSinceCheck(folder: string): boolean {
  const versions = Object.entries(readLastCheck(folder));
  return (
    versions.length > 0 && versions.every(([name, was]) => versionOf(join(folder, name)) === was)
  );
}
