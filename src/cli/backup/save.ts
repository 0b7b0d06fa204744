// Writes a life to one .tar.gz: a manifest, and then its files as they stood at one instant.

import { existsSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { codeOf, Fault } from '../../lib/fault.ts';
import { PRIVATE_FILE } from '../../lib/files.ts';
import { sum } from '../../lib/math.ts';
import type { Paths } from '../../runtime/paths.ts';
import { STATE_FILES } from '../../state-files.ts';
import { checkFormat, FORMAT, refuseForeignFolder } from '../../store/format.ts';
import { createProgress } from '../progress.ts';
import { backupsOf, CONFIG, holdsLife, MANIFEST, type Manifest } from './contents.ts';
import { withoutSecrets } from './credentials.ts';
import { takeSnapshot } from './snapshot.ts';
import { type Entry, pack } from './tar.ts';
import { refuseTaken, writeWhole } from './whole-file.ts';

export interface Saved {
  file: string;
  bytes: number;
  files: number;
  leftOut: string[];
}

/** A path in the folder that nothing has yet, named for this moment in UTC. */
export function unusedPath(folder: string, stem: string, ending = ''): string {
  const moment = `${new Date().toISOString().slice(0, 19).replaceAll(':', '')}Z`;

  for (let count = 1; ; count++) {
    const path = join(folder, `${stem}-${moment}${count > 1 ? `-${count}` : ''}${ending}`);
    if (!existsSync(path)) return path;
  }
}

/** The file to write. A folder, or nothing, stands for a new name in it. */
function chooseFile(paths: Paths, given: string | undefined): string {
  const isFolder = given === undefined || (existsSync(given) && statSync(given).isDirectory());
  const file = isFolder
    ? unusedPath(given ?? backupsOf(paths), basename(paths.state), '.tar.gz')
    : given;

  const within = [paths.state, paths.plugins].find((folder) => file.startsWith(folder + sep));
  if (within) {
    throw new Fault(
      'usage',
      `A backup cannot be kept in ${within}, which is part of what it holds.`,
    );
  }
  refuseTaken(file);
  return file;
}

function textEntry(name: string, text: string): Entry {
  const bytes = Buffer.from(text);
  return { name, size: bytes.length, mode: PRIVATE_FILE, modifiedMs: Date.now(), content: [bytes] };
}

async function cleanConfig(config: Entry | undefined) {
  if (!config) return { entries: [], leftOut: [] };

  const pieces: Buffer[] = [];
  for await (const piece of config.content) pieces.push(piece);
  const { text, removed } = withoutSecrets(`${Buffer.concat(pieces)}`);
  return {
    entries: [textEntry(CONFIG, text)],
    leftOut: removed.map((secret) => `${secret} in ${CONFIG}`),
  };
}

async function writeArchive(file: string, entries: Entry[]) {
  const progress = createProgress('Backing up');
  const counted = progress.ofBytes(sum(entries.map(({ size }) => size)));
  let written: Promise<void> | undefined;

  try {
    await pipeline(counted(pack(entries)), createGzip(), (packed) => {
      written = writeWhole(file, packed);
      return written;
    });
  } catch (error) {
    // Its partial file must be gone before the failure is told.
    await written?.catch(() => {});
    if (!['ENOTDIR', 'EEXIST'].includes(codeOf(error))) throw error;
    throw new Fault('usage', `${file} cannot be written: a file is in the place of its folder.`);
  } finally {
    progress.end();
  }
}

export async function saveBackup(paths: Paths, given?: string): Promise<Saved> {
  refuseForeignFolder(paths.state, STATE_FILES);
  checkFormat(paths.state);
  if (!holdsLife(paths.state)) {
    throw new Fault('absent', `There is no life in ${paths.state} to back up.`);
  }

  const file = chooseFile(paths, given);
  const snapshot = await takeSnapshot(paths);

  try {
    const config = await cleanConfig(snapshot.entries.find(({ name }) => name === CONFIG));
    const entries = [...config.entries, ...snapshot.entries.filter(({ name }) => name !== CONFIG)];
    const leftOut = [...config.leftOut, ...snapshot.leftOut];
    const at = new Date().toISOString();
    const manifest: Manifest = { product: 'human-harness', format: FORMAT, at, leftOut };

    await writeArchive(file, [textEntry(MANIFEST, `${JSON.stringify(manifest)}\n`), ...entries]);
    return { file, bytes: statSync(file).size, files: entries.length, leftOut };
  } finally {
    snapshot.close();
  }
}

export const describeLeftOut = (leftOut: string[]) =>
  leftOut.length > 0 ? `\nLeft out of the backup: ${leftOut.join('; ')}.` : '';

export function describeSaved({ file, bytes, files, leftOut }: Saved): string {
  const size = bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
  return `Backed up to ${file} (${files} files, ${size}).${describeLeftOut(leftOut)}`;
}
