// The list of what an export wrote, by which a later one tells its own files from the owner's.

import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../../lib/fault.ts';
import { readText } from '../../lib/files.ts';
import * as is from '../../lib/shape.ts';
import { t } from '../../lib/translate.ts';
import { parseJson } from '../../lib/validate.ts';
import { FOLDERS, INDEX } from './names.ts';

/** It also marks the folder as an export, which the agent does not read as the owner's notes. */
export const MANIFEST = '.hh-export.json';

/** By path, the SHA-256 of each text that the export may have left there. */
export type Hashes = Map<string, string[]>;

const VERSION = 1;
const SHAPE: is.Fields = {
  version: is.number(VERSION, VERSION),
  dry: is.flag,
  files: { '*': [is.name] },
};
const PAGE_PATH = new RegExp(`^(?:${FOLDERS.join('|')})/[^/\\\\:\\0]+\\.md$`);

export function readManifest(folder: string, dry: boolean): Hashes {
  const path = join(folder, MANIFEST);
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found) return new Map();

  const value = found.isFile() ? parseJson(readText(path) ?? '') : undefined;
  if (is.flawIn(SHAPE, value)) {
    const fix = t`Name another folder, or remove it: every file that differs then counts as yours.`;
    throw new Fault('usage', t`${path} is damaged, or is from a newer release. ${fix}`);
  }

  const saved = value as { dry: boolean; files: Record<string, string[]> };
  if (saved.dry !== dry) {
    const life = saved.dry ? 'a simulated' : t`the real`;
    throw new Fault('usage', t`${folder} holds an export of ${life} life. Name another folder.`);
  }

  // A path that no export could have written is ignored, so nothing outside the folder is removed.
  const entries = Object.entries(saved.files);
  return new Map(entries.filter(([file]) => file === INDEX || PAGE_PATH.test(file)));
}

export function manifestText(hashes: Hashes, dry: boolean): string {
  const files = Object.fromEntries([...hashes].sort(([a], [b]) => (a < b ? -1 : 1)));
  return `${JSON.stringify({ version: VERSION, dry, files }, null, 1)}\n`;
}
