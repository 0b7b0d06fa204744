// Erases a record and everything that derives from it. Each owner of records defines an eraser.
import { Fault } from '../lib/fault.ts';
import { findByIdPrefix } from '../lib/ids.ts';

export interface ErasableRecord {
  id: string;
  text: string;
  /** The record is erased when any of these ids is. */
  from?: readonly string[];
  /** The record is erased when all of these ids are. */
  restsOn?: readonly string[];
  /** The record is erased when this id is the one that the owner named. */
  partOf?: string;
  /** Other ids that the eraser's `remove` looks for, and that must therefore stay known. */
  mentions?: readonly string[];
}

export interface Eraser {
  /** The kind of record, as `hh forget` lists it. */
  name: string;
  records(): Iterable<ErasableRecord>;
  /** Removes its records with these ids, and any other data that came from these ids. */
  remove(ids: ReadonlySet<string>): void;
}

export interface Erased {
  kind: string;
  id: string;
  text: string;
}

/** Erasure cannot be undone, so a typing mistake must not match a record. */
const MIN_PREFIX_LENGTH = 4;

const HINT = '"hh recall" and "hh mind" show ids.';
const TOPIC_HINT = '"hh mind" lists its interests. Those that it was given are in persona.json.';

function derivesFrom({ from = [], restsOn = [] }: ErasableRecord, ids: ReadonlySet<string>) {
  const isErased = (id: string) => ids.has(id);
  return from.some(isErased) || (restsOn.length > 0 && restsOn.every(isErased));
}

/** Returns the erased records, the named one first. With `preview`, nothing is changed. */
export function erase(erasers: readonly Eraser[], prefix: string, { preview = false }): Erased[] {
  if (prefix.length < MIN_PREFIX_LENGTH) {
    const message = `Give the id, or at least ${MIN_PREFIX_LENGTH} characters of it. ${HINT}`;
    throw new Fault('usage', message);
  }

  const records = erasers.flatMap((eraser) =>
    Array.from(eraser.records(), (record) => ({ ...record, kind: eraser.name })),
  );
  const named = findByIdPrefix(
    records,
    prefix,
    'record',
    prefix.startsWith('topic:') ? TOPIC_HINT : HINT,
  );

  const erased: typeof records = [];
  const ids = new Set<string>();
  let next = [named, ...records.filter(({ partOf }) => partOf === named.id)];

  while (next.length > 0) {
    erased.push(...next);
    for (const { id } of next) ids.add(id);
    next = records.filter((record) => !ids.has(record.id) && derivesFrom(record, ids));
  }

  if (!preview) for (const eraser of erasers) eraser.remove(ids);
  return erased.filter(({ text }) => text).map(({ kind, id, text }) => ({ kind, id, text }));
}
