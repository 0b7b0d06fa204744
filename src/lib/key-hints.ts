// Suggests the key that was meant by an unknown one, from every level of a schema.

import type { Schema } from './schema.ts';
import { cut, didYouMean, editDistance } from './text.ts';
import { t } from './translate.ts';

/** Longer keys are cut, because comparing them is slow. */
const MAX_KEY_CHARS = 80;

/** A key without its case and its separators, so that "max_usd" equals "maxUsd". */
export function bareKey(key: string): string {
  return key
    .slice(0, MAX_KEY_CHARS)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The path of every key in the schema, except those inside lists and records. */
function pathsIn({ properties = {} }: Schema): string[][] {
  return Object.entries(properties).flatMap(([key, property]) => [
    [key],
    ...pathsIn(property).map((path) => [key, ...path]),
  ]);
}

export interface UnknownKey {
  key: string;
  /** The dotted path of the object that holds the key, and that object's known keys. */
  parent: string;
  siblings: string[];
}

/** The hint starts with a space. A key at another level is suggested only if it is very similar. */
export function hintFor({ key, parent, siblings }: UnknownKey, root: Schema, rootPath: string) {
  const dotted = (...parts: string[]) => parts.filter(Boolean).join('.');
  const given = dotted(parent, key);
  const bare = bareKey(key);
  const distanceTo = (name: string) => editDistance(bare, bareKey(name));
  const toSiblings = Math.min(...siblings.map(distanceTo));

  const [nearest] = pathsIn(root)
    .map((path) => ({
      path,
      // The key may hold a whole path, as "engine.backend" does.
      distance: Math.min(...path.map((_, start) => distanceTo(path.slice(start).join('')))),
      apart: editDistance(cut(given, MAX_KEY_CHARS), dotted(rootPath, ...path)),
    }))
    .filter(({ distance }) => distance < toSiblings && distance <= bare.length / 4)
    .sort((a, b) => a.distance - b.distance || a.apart - b.apart);

  if (nearest) return hintAt(given, dotted(rootPath, ...nearest.path));
  return didYouMean(
    given,
    siblings.map((name) => dotted(parent, name)),
  );
}

/** Suggests `meant`. If the two read alike, the key has dots where it needs nested objects. */
export function hintAt(given: string, meant: string): string {
  if (given !== meant) return t` Did you mean "${meant}"?`;

  const nested = meant.split('.').reduceRight((inner, key) => `{"${key}": ${inner}}`, '…');
  return t` Did you mean ${nested}?`;
}
