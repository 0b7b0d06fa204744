// Recovers from damaged documents. Each document has a spare copy of its last commit. A damaged
// document is copied to `damaged/` and replaced by its spare, or else by its own undamaged records. A
// missing one is restored from its spare.

import { chmodSync, copyFileSync, existsSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeFolder, PRIVATE_FILE, readText, withDiskFaults, writeText } from '../lib/files.ts';
import { type Fields, flawIn, withoutFlaws } from '../lib/shape.ts';
import { t } from '../lib/translate.ts';
import { isRecord, jsonTypeOf, parseJson } from '../lib/validate.ts';
import { UNCHECKED, versionOf } from './last-check.ts';
import { DAMAGED, SPARES } from './state.ts';

/** What an undamaged document looks like. */
export interface Expected {
  shape: Fields;
  /** For keys without a shape, such as a plugin's: a value of the right JSON type. */
  defaults: object;
  isNeverEmpty?: boolean;
}

interface Damage {
  name: string;
  /** Where its copy is. Only the writer makes one. */
  copiedTo?: string;
  /** What takes its place. */
  remedy: keyof typeof REMEDIES;
  flaw?: string;
  isMissing: boolean;
}

const REMEDIES = {
  spare: t`Its last good copy is used.`,
  rest: t`It is used without the damaged values. To have those back, correct them in that file.`,
  none: t`It has no good copy, so that part starts afresh, unless you copy the file from a backup.`,
};

const ANYTHING: Expected = { shape: {}, defaults: {} };

type Value = Record<string, unknown>;

export function flawInDocument(value: unknown, { shape, defaults }: Expected): string | undefined {
  if (!isRecord(value)) return t`it is not a JSON object`;

  for (const [key, example] of Object.entries(defaults)) {
    const isOpen = example === null || example === undefined || !(key in value);
    if (!isOpen && jsonTypeOf(value[key]) !== jsonTypeOf(example))
      return t`${key} has the wrong type`;
  }
  return flawIn(shape, value)?.slice(1);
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

function describe(folder: string, { name, copiedTo, remedy, flaw, isMissing }: Damage): string {
  const path = join(folder, name);
  if (isMissing) {
    const reset = t`To start that part afresh, delete ${SPARES.file}/${name} with it.`;
    return t`${path} has gone missing. Its last good copy is used. ${reset}`;
  }

  const status = copiedTo
    ? t`was damaged, and is kept as ${copiedTo}`
    : t`is damaged, and will be set aside`;
  return `${path} ${status}${flaw ? `: ${flaw}` : ''}. ${REMEDIES[remedy]}`;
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

  const parse = (path: string) => parseJson(readText(path)?.trim() ?? '');

  const ifValid = (value: unknown, expected: Expected) =>
    flawInDocument(value, expected) ? undefined : (value as Value);

  function flawOf(name: string, value: unknown, expected: Expected): string | undefined {
    const isEmptied = expected.isNeverEmpty && isRecord(value) && Object.keys(value).length === 0;
    return isEmptied && isRecord(parse(sparePathOf(name)))
      ? t`it is empty`
      : flawInDocument(value, expected);
  }

  /** Returns what takes the document's place. */
  function setAside(name: string, saved: unknown, expected: Expected): Value {
    const spare = ifValid(parse(sparePathOf(name)), expected);
    const rest = spare ? undefined : ifValid(withoutFlaws(expected.shape, saved), expected);
    const isMissing = !versionOf(pathOf(name));
    if (isMissing && !spare) return {};

    let remedy: Damage['remedy'] = 'none';
    if (spare) remedy = 'spare';
    else if (rest) remedy = 'rest';

    const damage: Damage = { name, remedy, flaw: flawOf(name, saved, expected), isMissing };
    const replacement = spare ?? rest ?? {};
    damages.set(name, damage);

    if (isWriter()) {
      withDiskFaults(folder, () => {
        if (!isMissing) damage.copiedTo = keepDamaged(folder, name);
        replaceFile(pathOf(name), `${JSON.stringify(replacement, null, 1)}\n`, true);
      });
    }
    return replacement;
  }

  /** The document, or what replaces it if it is damaged or missing, or else an empty object. */
  function read(name: string, expected = ANYTHING): Value {
    const version = versionOf(pathOf(name));
    if (!version && !versionOf(sparePathOf(name))) return {};

    const saved = parse(pathOf(name));
    if (flawOf(name, saved, expected)) return setAside(name, saved, expected);

    validVersions.set(name, version);
    return saved as Value;
  }

  /** Call before a commit replaces a document, which may have been damaged since it was loaded. */
  function keepIfDamaged(name: string, expected: Expected) {
    const version = versionOf(pathOf(name));
    if (version && version !== validVersions.get(name)) read(name, expected);
  }

  /** Call after a commit. A spare is written without `fsync`, since it is only a copy. */
  function saveSpare(name: string, text: string) {
    validVersions.set(name, versionOf(pathOf(name)));
    replaceFile(sparePathOf(name), text, false);
  }

  /** The version that is known to be valid. It is empty if the document was never saved. */
  const validVersionOf = (name: string) =>
    validVersions.get(name) ?? (versionOf(sparePathOf(name)) ? UNCHECKED : '');

  return {
    read,
    validVersionOf,
    keepIfDamaged,
    saveSpare,
    /** Call before a commit removes a document, or the spare would restore it. */
    removeSpare(name: string) {
      validVersions.delete(name);
      rmSync(sparePathOf(name), { force: true });
    },
    describe: () => [...damages.values()].map((damage) => describe(folder, damage)),
  };
}
