// The list of what a command wrote, by which a later run tells its own files from the owner's.

import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../../lib/fault.ts';
import { readText } from '../../lib/files.ts';
import * as is from '../../lib/shape.ts';
import { t } from '../../lib/translate.ts';
import { parseJson } from '../../lib/validate.ts';
import type { Layout } from './layout.ts';

export const manifestOf = ({ command }: Layout) => `.hh-${command}.json`;

/** By path, the SHA-256 of each text that the command may have left there. */
export type Hashes = Map<string, string[]>;

const VERSION = 1;
const SHAPE: is.Fields = {
  version: is.number(VERSION, VERSION),
  dry: is.flag,
  files: { '*': [is.name] },
};

export function readManifest(folder: string, layout: Layout, dry: boolean): Hashes {
  const path = join(folder, manifestOf(layout));
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found) return new Map();

  const value = found.isFile() ? parseJson(readText(path) ?? '') : undefined;
  if (is.flawIn(SHAPE, value)) {
    const fix = t`Name another folder, or remove it: every file that differs then counts as yours.`;
    throw new Fault('usage', t`${path} is damaged, or is from a newer release. ${fix}`);
  }

  const saved = value as { dry: boolean; files: Record<string, string[]> };
  if (saved.dry !== dry) {
    const life = saved.dry ? t`a simulated` : t`the real`;
    throw new Fault('usage', t`${folder} was written from ${life} life. Name another folder.`);
  }

  // A path that the command could not have written is ignored, so nothing outside the folder is removed.
  const entries = Object.entries(saved.files);
  return new Map(entries.filter(([file]) => layout.isPage(file)));
}

export function manifestText(hashes: Hashes, dry: boolean): string {
  const files = Object.fromEntries([...hashes].sort(([a], [b]) => (a < b ? -1 : 1)));
  return `${JSON.stringify({ version: VERSION, dry, files }, null, 1)}\n`;
}
