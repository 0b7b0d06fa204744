// The version of the state's format. Newer state is refused, and older state is migrated.
import { join } from 'node:path';
import { Fault, faultFrom } from '../lib/fault.ts';
import { listFolder, readText } from '../lib/files.ts';
import { isRecord, parseJson, valueAt } from '../lib/validate.ts';
import type { StateFile } from './declarations.ts';
import { FORMAT_FILE } from './state.ts';

export const FORMAT = 1;

/** The format of the saved state, or undefined for a new life. Throws if it is newer than `latest`. */
export function checkFormat(folder: string, latest = FORMAT): number | undefined {
  const path = join(folder, FORMAT_FILE.file);
  const text = readText(path);
  if (text === undefined) return undefined;

  const version = valueAt(parseJson(text), 'version');
  if (typeof version !== 'number') {
    throw new Fault('damaged', `${path} is damaged: it should read {"version": ${latest}}.`);
  }
  if (version > latest) {
    const message = `${folder} is in format ${version}, newer than this release's ${latest}.`;
    throw faultFrom('setup', { message, fix: 'Upgrade human-harness to open it.' });
  }
  return version;
}

/**
 * The new text of each file that must change to bring the state to the latest format, by the
 * documents' own migrations. The writer commits them together, so a migration is all or nothing.
 */
export function upgrade(folder: string, files: readonly StateFile[], latest = FORMAT) {
  const saved = checkFormat(folder, latest);
  const changed = new Map<string, string>();

  for (let version = (saved ?? latest) + 1; version <= latest; version++) {
    for (const declared of files) {
      const migrate = declared.kind === 'document' && declared.migrations?.[version];
      if (!migrate) continue;

      const { file } = declared;
      const value = parseJson(changed.get(file) ?? readText(join(folder, file)) ?? '');
      if (isRecord(value)) changed.set(file, `${JSON.stringify(migrate(value), null, 1)}\n`);
    }
  }

  if (saved !== latest) changed.set(FORMAT_FILE.file, `{ "version": ${latest} }\n`);
  return changed;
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

  const message = `${folder} holds "${foreign}" and no ${FORMAT_FILE.file}, so it is not a state folder.`;
  const fix = 'Point HH_STATE at a new or empty folder. Nothing was removed.';
  throw faultFrom('setup', { message, fix });
}
