// Where a record came from and who may hear it. Code stamps both, and what derives from a record
// inherits them.
import { type Audience, OWNER, PUBLIC } from './audience.ts';

/** From the most trusted to the least. */
export const ORIGINS = ['self', 'owner', 'guest', 'web'] as const;
export type Origin = (typeof ORIGINS)[number];

export interface Stamp {
  origin: Origin;
  audience: Audience;
  /** The ids of the records that it derives from. Forgetting one of them erases this record too. */
  from?: string[];
}

export type Stamped = Stamp & { id: string };

const rankOf = (origin: Origin) => ORIGINS.indexOf(origin);

/** The audience of a record that draws on both. For two different guests, that is the owner. */
function narrower(a: Audience, b: Audience): Audience {
  if (a === PUBLIC || a === b) return b;
  return b === PUBLIC ? a : OWNER;
}

/** The least trusted origin and the narrowest audience among the parents and `own`. */
export function inherit(
  parents: readonly Stamped[],
  own: Stamp = { origin: 'self', audience: PUBLIC },
): Stamp {
  let { origin, audience } = own;

  for (const parent of parents) {
    if (rankOf(parent.origin) > rankOf(origin)) origin = parent.origin;
    audience = narrower(audience, parent.audience);
  }

  const from = [...new Set([...(own.from ?? []), ...parents.map(({ id }) => id)])];
  return from.length > 0 ? { origin, audience, from } : { origin, audience };
}
