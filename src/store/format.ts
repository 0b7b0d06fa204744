// The version of the state's format. Newer state is refused.

import { join } from 'node:path';
import { Fault, faultFrom } from '../lib/fault.ts';
import { listFolder, readText } from '../lib/files.ts';
import { t } from '../lib/translate.ts';
import { parseJson, valueAt } from '../lib/validate.ts';
import type { StateFile } from './declarations.ts';
import { FORMAT_FILE } from './state.ts';

export const FORMAT = 2;

/** The format of the saved state, or undefined for a new life. Throws if it is newer than `latest`. */
export function checkFormat(folder: string, latest = FORMAT): number | undefined {
  const path = join(folder, FORMAT_FILE.file);
  const text = readText(path);
  if (text === undefined) return undefined;

  const version = valueAt(parseJson(text), 'version');
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new Fault('damaged', t`${path} is damaged: it should read {"version": ${latest}}.`);
  }
  if (version > latest) {
    const message = t`${folder} is in format ${version}, newer than this release's ${latest}.`;
    throw faultFrom('setup', { message, fix: t`Upgrade human-harness to open it.` });
  }
  return version;
}

/** Files that are being written, and what a file system may put in any folder. */
export const isLitter = (name: string) => /\.next$|^\.DS_Store$|^lost\+found$/.test(name);

/** Refuses a folder that holds unrelated files, which `hh reset` would otherwise delete. */
export function refuseForeignFolder(folder: string, files: readonly StateFile[]): void {
  const names = listFolder(folder);
  if (files.some(({ file, marksLife }) => marksLife && names.includes(file))) return;

  const expected = files.filter(({ mayPrecedeBirth }) => mayPrecedeBirth).map(({ file }) => file);
  const foreign = names.find((name) => !expected.includes(name) && !isLitter(name));
  if (foreign === undefined) return;

  const message = t`${folder} holds "${foreign}" and no ${FORMAT_FILE.file}, so it is not a state folder.`;
  const fix = t`Point HH_STATE at a new or empty folder. Nothing was removed.`;
  throw faultFrom('setup', { message, fix });
}
