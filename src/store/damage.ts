// Recovers from damaged documents. Each document has a spare copy of its last commit. A damaged
// document is copied to `damaged/` and replaced by its spare. A missing one is restored from it.
import { chmodSync, copyFileSync, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeFolder, PRIVATE_FILE, readText, withDiskFaults, writeText } from '../lib/files.ts';
import { isRecord, parseJson } from '../lib/validate.ts';
import { DAMAGED, SPARES } from './state.ts';

/** What an undamaged document looks like. */
export interface Expected {
  /** An example value for each key. */
  shape: object;
  isNeverEmpty?: boolean;
}

interface Damage {
  name: string;
  /** Where its copy is. Only the writer makes one. */
  copiedTo?: string;
  hasSpare: boolean;
  isMissing: boolean;
}

type Value = Record<string, unknown>;

const jsonTypeOf = (value: unknown) =>
  Array.isArray(value) ? 'list' : value === null ? 'null' : typeof value;

/** Whether each key of the value has the same JSON type as its example in `shape`. */
export function fitsShape(value: Value, shape: object): boolean {
  return Object.entries(shape).every(([key, example]) => {
    const isOpen = example === null || example === undefined || !(key in value);
    return isOpen || jsonTypeOf(value[key]) === jsonTypeOf(example);
  });
}

/** Copies a damaged file to a new name in `damaged/`, and returns that path. */
export function keepDamaged(folder: string, name: string): string {
  const pathAt = (time: number) => join(folder, DAMAGED.file, `${name}.${time}`);
  let time = Date.now();
  while (existsSync(pathAt(time))) time++;

  const path = pathAt(time);
  makeFolder(dirname(path));
  copyFileSync(join(folder, name), path);
  chmodSync(path, PRIVATE_FILE);
  return path;
}

function describe(folder: string, { name, copiedTo, hasSpare, isMissing }: Damage): string {
  const path = join(folder, name);
  if (isMissing) {
    const reset = `To start that part afresh, delete ${SPARES.file}/${name} with it.`;
    return `${path} has gone missing. Its last good copy is used. ${reset}`;
  }

  const status = copiedTo
    ? `was damaged, and is kept as ${copiedTo}`
    : 'is damaged, and will be set aside';
  const remedy = hasSpare
    ? 'Its last good copy is used.'
    : 'It has no good copy, so that part starts afresh, unless you copy the file from a backup.';
  return `${path} ${status}. ${remedy}`;
}

/** Writes by a rename, so that a crash never leaves the file empty. */
function replaceFile(path: string, text: string, isDurable: boolean) {
  writeText(`${path}.next`, text, 'w', isDurable);
  renameSync(`${path}.next`, path);
}

export function createRecovery(folder: string, isWriter: () => boolean) {
  const damages = new Map<string, Damage>();
  /** The version of each file when it was last known to be valid. */
  const validVersions = new Map<string, string>();

  const pathOf = (name: string) => join(folder, name);
  const sparePathOf = (name: string) => join(folder, SPARES.file, name);

  /** Changes whenever the file does. Empty if there is no file. */
  function versionOf(path: string): string {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats ? `${stats.size} ${stats.mtimeMs}` : '';
  }

  function parse(path: string, shape: object = {}): Value | undefined {
    const value = parseJson(readText(path)?.trim() ?? '');
    return isRecord(value) && fitsShape(value, shape) ? value : undefined;
  }

  function parseIfValid(name: string, { shape, isNeverEmpty }: Expected): Value | undefined {
    const value = parse(pathOf(name), shape);
    const isEmpty = Object.keys(value ?? {}).length === 0;
    return isNeverEmpty && isEmpty && parse(sparePathOf(name)) ? undefined : value;
  }

  function setAside(name: string, hasSpare: boolean) {
    const damage: Damage = { name, hasSpare, isMissing: !versionOf(pathOf(name)) };
    damages.set(name, damage);
    if (!isWriter()) return;

    withDiskFaults(folder, () => {
      if (!damage.isMissing) damage.copiedTo = keepDamaged(folder, name);
      replaceFile(pathOf(name), (hasSpare && readText(sparePathOf(name))) || '{}\n', true);
    });
  }

  /** The document, or its spare if it is damaged or missing, or else an empty object. */
  function read(name: string, expected: Expected = { shape: {} }): Value {
    const version = versionOf(pathOf(name));
    if (!version && !versionOf(sparePathOf(name))) return {};

    const value = parseIfValid(name, expected);
    if (value) {
      validVersions.set(name, version);
      return value;
    }

    const spare = parse(sparePathOf(name), expected.shape);
    if (version || spare) setAside(name, spare !== undefined);
    return spare ?? {};
  }

  /** Call before a commit replaces a document, which may have been damaged since it was loaded. */
  function keepIfDamaged(name: string, expected: Expected) {
    const version = versionOf(pathOf(name));
    const hasChanged = version && version !== validVersions.get(name);
    if (hasChanged && !parseIfValid(name, expected)) setAside(name, true);
  }

  /** Call after a commit. A spare is written without `fsync`, since it is only a copy. */
  function saveSpare(name: string, text: string) {
    validVersions.set(name, versionOf(pathOf(name)));
    replaceFile(sparePathOf(name), text, false);
  }

  return {
    read,
    keepIfDamaged,
    saveSpare,
    /** Call before a commit removes a document, or the spare would restore it. */
    removeSpare: (name: string) => rmSync(sparePathOf(name), { force: true }),
    describe: () => [...damages.values()].map((damage) => describe(folder, damage)),
  };
}
