// The JSON documents of the state. Each has a spare copy of what was last committed. One that is found
// damaged is set aside, never overwritten, and its spare is used, as it is for one that has gone.
import { chmodSync, copyFileSync, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeFolder, PRIVATE_FILE, readText, withDiskFaults, writeText } from '../lib/files.ts';
import { isRecord, parseJson } from '../lib/validate.ts';

export const SPARES = 'last-good';
export const DAMAGED = 'damaged';

/** Emptied, this one would make a newborn of an old life, so that is damage too. */
const BODY = 'self.json';

export interface Damage {
  name: string;
  /** Where it was put. A reader leaves it where it is. */
  movedTo?: string;
  hasSpare: boolean;
  isMissing: boolean;
}

type Value = Record<string, unknown>;

const kindOf = (value: unknown) =>
  Array.isArray(value) ? 'list' : value === null ? 'null' : typeof value;

/** Whether each key that it has holds the same kind of thing as in the defaults. */
export function hasShapeOf(value: Value, defaults: object): boolean {
  return Object.entries(defaults).every(
    ([key, usual]) =>
      usual === null ||
      usual === undefined ||
      !(key in value) ||
      kindOf(value[key]) === kindOf(usual),
  );
}

/** Copies a damaged file to a name that nothing else has, and returns that. */
export function keepDamaged(folder: string, name: string): string {
  const pathAt = (time: number) => join(folder, DAMAGED, `${name}.${time}`);
  let time = Date.now();
  while (existsSync(pathAt(time))) time++;

  const path = pathAt(time);
  makeFolder(dirname(path));
  copyFileSync(join(folder, name), path);
  chmodSync(path, PRIVATE_FILE);
  return path;
}

export function createDocs(folder: string, isWriter: () => boolean) {
  const damages = new Map<string, Damage>();
  /** How each file stood when it was last known to be sound. */
  const stamps = new Map<string, string>();

  function stampOf(name: string): string {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    return stats ? `${stats.size} ${stats.mtimeMs}` : '';
  }

  function parse(path: string): Value | undefined {
    const value = parseJson(readText(join(folder, path))?.trim() ?? '');
    return isRecord(value) ? value : undefined;
  }

  function setAside(name: string, hasSpare: boolean) {
    const damage: Damage = { name, hasSpare, isMissing: !stampOf(name) };
    damages.set(name, damage);
    if (!isWriter()) return;

    // The spare goes in by a rename too, so that a crash here never leaves the name empty.
    withDiskFaults(folder, () => {
      const path = join(folder, name);
      if (!damage.isMissing) damage.movedTo = keepDamaged(folder, name);
      writeText(
        `${path}.next`,
        (hasSpare && readText(join(folder, SPARES, name))) || '{}\n',
        'w',
        true,
      );
      renameSync(`${path}.next`, path);
    });
  }

  const spareOf = (name: string) => parse(join(SPARES, name));

  function parseIfSound(name: string, isSound: (value: Value) => boolean): Value | undefined {
    const value = parse(name);
    const isEmptied = name === BODY && Object.keys(value ?? {}).length === 0 && spareOf(name);
    return value && isSound(value) && !isEmptied ? value : undefined;
  }

  /** `isSound` may ask more of it than that it is a JSON object. */
  function read(name: string, isSound: (value: Value) => boolean = () => true): Value {
    const stamp = stampOf(name);
    if (!stamp && !stampOf(join(SPARES, name))) return {};

    const value = parseIfSound(name, isSound);
    if (value) {
      stamps.set(name, stamp);
      return value;
    }

    const spare = spareOf(name);
    const good = spare && isSound(spare) ? spare : undefined;
    if (stamp || good) setAside(name, good !== undefined);
    return good ?? {};
  }

  /** Called before a commit replaces it: it may have been damaged while it was held in memory. */
  function rescue(name: string, isSound: (value: Value) => boolean) {
    const stamp = stampOf(name);
    if (stamp && stamp !== stamps.get(name) && !parseIfSound(name, isSound)) setAside(name, true);
  }

  /** Called before a commit removes it, or its spare would bring it back. */
  function dropSpare(name: string) {
    rmSync(join(folder, SPARES, name), { force: true });
  }

  /** Called after one has written it. A spare is not worth waiting for the disk. */
  function committed(name: string, text: string) {
    const spare = join(folder, SPARES, name);
    stamps.set(name, stampOf(name));

    writeText(`${spare}.next`, text, 'w', false);
    renameSync(`${spare}.next`, spare);
  }

  return { read, rescue, dropSpare, committed, damages: () => [...damages.values()] };
}

export function describeDamage(folder: string, damage: Damage): string {
  const { name, movedTo, hasSpare, isMissing } = damage;
  if (isMissing) {
    const afresh = `To start that part afresh, delete ${SPARES}/${name} with it.`;
    return `${join(folder, name)} has gone missing. Its last good copy is used. ${afresh}`;
  }

  const fate = movedTo
    ? `was damaged, and is kept as ${movedTo}`
    : 'is damaged, and will be set aside';
  const remedy = hasSpare
    ? 'Its last good copy is used.'
    : 'It has no good copy, so that part starts afresh, unless you copy the file from a backup.';
  return `${join(folder, name)} ${fate}. ${remedy}`;
}
