// Unpacks a backup into a folder of its own, and refuses one that is not whole, not ours, too new,
// or that names a place outside.
import { createReadStream, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { codeOf, Fault, messageOf } from '../../lib/fault.ts';
import { readText } from '../../lib/files.ts';
import { asList, parseJson, valueAt } from '../../lib/validate.ts';
import { FORMAT } from '../../store/format.ts';
import { FORMAT_FILE } from '../../store/state.ts';
import { createProgress } from '../progress.ts';
import { CONFIG, isPassing, MANIFEST } from './contents.ts';
import { privateMode } from './snapshot.ts';
import { unpack } from './tar.ts';
import { writeNew } from './whole-file.ts';

const NOT_OURS = 'it was not made by "hh backup"';
const IN_A_PART = /^(?:state|persona|plugins)\/./;
const SEPARATOR = process.platform === 'win32' ? /[/\\:]/ : '/';

/** What the system's errors mean for a backup, by their codes. */
const CAUSES: Record<string, string> = {
  Z_BUF_ERROR: 'it is cut off',
  Z_DATA_ERROR: 'it is damaged, or was not made by "hh backup"',
  EEXIST: 'it holds two things under one name',
  ENOTDIR: 'it holds two things under one name',
  EACCES: 'permission to read it is denied',
};

function checkName(name: string) {
  if (name.split(SEPARATOR).some((step) => ['', '.', '..'].includes(step))) {
    throw new Fault('foreign', `"${name}" in it would land outside its folder`);
  }
  // The plan of a commit, above all: the next writer would carry it out, wherever it points.
  if ((name !== CONFIG && !IN_A_PART.test(name)) || isPassing(name.toLowerCase())) {
    throw new Fault('foreign', `"${name}" in it is no part of a life`);
  }
}

function checkVersion(format: unknown) {
  if (typeof format === 'number' && format > FORMAT) {
    const cause = `it is in format ${format}, newer than this release's ${FORMAT}`;
    throw new Fault('newer', `${cause}. Upgrade human-harness to open it`);
  }
}

async function extractAll(stream: AsyncIterable<Buffer>, folder: string) {
  const readJson = (name: string) => parseJson(readText(join(folder, name)) ?? '');
  const names: string[] = [];
  let manifest: unknown;

  for await (const { name, mode, content } of unpack(stream)) {
    if (manifest) checkName(name);
    else if (name !== MANIFEST) throw new Fault('foreign', NOT_OURS);

    await writeNew(join(folder, name), content, privateMode(mode));
    if (manifest) names.push(name);

    manifest ??= readJson(MANIFEST);
    if (valueAt(manifest, 'product') !== 'human-harness') throw new Fault('foreign', NOT_OURS);
    checkVersion(valueAt(manifest, 'format'));
  }

  if (!names.some((name) => name.startsWith('state/'))) {
    throw new Fault('foreign', 'it holds no life');
  }
  checkVersion(valueAt(readJson(`state/${FORMAT_FILE.file}`), 'version'));
  return { names, leftOut: asList(valueAt(manifest, 'leftOut')).map(String) };
}

export function refuseAbsent(file: string): void {
  if (!existsSync(file) || !statSync(file).isFile()) {
    throw new Fault('usage', `There is no file ${file}.`);
  }
}

/** Returns the names of the life's files, and what the backup says it left out. */
export async function extract(file: string, folder: string) {
  const progress = createProgress('Restoring');
  const counted = progress.ofBytes(statSync(file).size);
  const packed = Readable.from(counted(createReadStream(file)));
  // A failure anywhere in the pipeline reaches whoever reads its end.
  const stream = pipeline(packed, createGunzip(), () => {});

  try {
    return await extractAll(stream, folder);
  } catch (error) {
    const isRefusal = error instanceof Fault && error.code !== 'disk';
    const cause = isRefusal ? messageOf(error) : CAUSES[codeOf(error)];
    if (!cause) throw error;
    throw new Fault('refused', `${file} cannot be restored: ${cause}. Nothing was changed.`);
  } finally {
    stream.destroy();
    progress.end();
  }
}
