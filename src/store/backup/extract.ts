// Unpacks a backup into a folder. It refuses one that is incomplete, foreign or too new, or that
// has a path which leads out of the folder.

import { createReadStream, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { codeOf, Fault, messageOf } from '../../lib/fault.ts';
import { readText } from '../../lib/files.ts';
import { t } from '../../lib/translate.ts';
import { asList, parseJson, valueAt } from '../../lib/validate.ts';
import type { StateFile } from '../declarations.ts';
import { FORMAT } from '../format.ts';
import { FORMAT_FILE } from '../state.ts';
import { CONFIG, MANIFEST, PRODUCT, STATE_PREFIX } from './layout.ts';
import { privateMode, writeNewFile } from './new-file.ts';
import { withProgress } from './progress.ts';
import { unpack } from './tar.ts';
import { isUnsafeToRestore } from './transient.ts';
import type { BackupOptions } from './types.ts';

const NOT_A_BACKUP = t`it was not made by "hh backup"`;
const IN_KNOWN_FOLDER = /^(?:state|persona|plugins)\/./;
const SEPARATOR = process.platform === 'win32' ? /[/\\:]/ : '/';

/** What each system error says about the backup. */
const CAUSE_BY_CODE: Record<string, string> = {
  Z_BUF_ERROR: t`it is cut off`,
  Z_DATA_ERROR: t`it is damaged, or was not made by "hh backup"`,
  EEXIST: t`it holds two things under one name`,
  ENOTDIR: t`it holds two things under one name`,
  EACCES: t`permission to read it is denied`,
};

function checkName(name: string, files: readonly StateFile[]) {
  if (name.split(SEPARATOR).some((segment) => ['', '.', '..'].includes(segment))) {
    throw new Fault('foreign', t`"${name}" in it would land outside its folder`);
  }

  const isKnown = name === CONFIG || IN_KNOWN_FOLDER.test(name);
  if (!isKnown || isUnsafeToRestore(name, files)) {
    throw new Fault('foreign', t`"${name}" in it is no part of a life`);
  }
}

function checkVersion(format: unknown) {
  if (typeof format === 'number' && format > FORMAT) {
    const cause = t`it is in format ${format}, newer than this release's ${FORMAT}`;
    throw new Fault('newer', t`${cause}. Upgrade human-harness to open it`);
  }
}

async function extractTar(tar: AsyncIterable<Buffer>, folder: string, files: readonly StateFile[]) {
  const readJson = (name: string) => parseJson(readText(join(folder, name)) ?? '');
  const names: string[] = [];
  let manifest: unknown;

  for await (const { name, mode, content } of unpack(tar)) {
    if (manifest) checkName(name, files);
    else if (name !== MANIFEST) throw new Fault('foreign', NOT_A_BACKUP);

    await writeNewFile(join(folder, name), content, privateMode(mode));

    if (manifest) {
      names.push(name);
    } else {
      manifest = readJson(MANIFEST);
      if (valueAt(manifest, 'product') !== PRODUCT) throw new Fault('foreign', NOT_A_BACKUP);
      checkVersion(valueAt(manifest, 'format'));
    }
  }

  if (!names.some((name) => name.startsWith(STATE_PREFIX))) {
    throw new Fault('foreign', t`it holds no life`);
  }
  checkVersion(valueAt(readJson(STATE_PREFIX + FORMAT_FILE.file), 'version'));

  return { names, leftOut: asList(valueAt(manifest, 'leftOut')).map(String) };
}

/** Returns the names of the life's files, and what the manifest says was left out. */
export async function extract(file: string, folder: string, { files, onProgress }: BackupOptions) {
  const compressed = withProgress(createReadStream(file), statSync(file).size, onProgress);
  // The callback is empty, because an error in the pipeline also reaches the reader of `tar`.
  const tar = pipeline(Readable.from(compressed), createGunzip(), () => {});

  try {
    return await extractTar(tar, folder, files);
  } catch (error) {
    const isRefusal = error instanceof Fault && error.code !== 'disk';
    const cause = isRefusal ? messageOf(error) : CAUSE_BY_CODE[codeOf(error)];
    if (!cause) throw error;

    throw new Fault('refused', t`${file} cannot be restored: ${cause}. Nothing was changed.`);
  } finally {
    tar.destroy();
  }
}
