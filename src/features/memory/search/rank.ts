// Picks the best few of many scores without sorting them all.
import { clamp } from '../../../lib/math.ts';
import type { Catalogue } from './catalogue.ts';
import { BY_TERM, type Matches, REACH } from './match.ts';

export interface Hit {
  position: number;
  score: number;
}

export interface Choice {
  limit: number;
  accepts(position: number): boolean;
  strength?(position: number): number;
}

/** The most that strength adds to a score, so that it settles near-ties and nothing else. */
const STRENGTH_LIFT = 0.03;
/** The most that a borrower has of its lender's score. No strength can close this gap. */
const BORROWED_SHARE = 0.9;
/** Hits pile up to this many before the hopeless ones are first dropped. */
const FIRST_PRUNING = 64;

const bestFirst = (a: Hit, b: Hit) => b.score - a.score || b.position - a.position;

/** The best, and those that strength might yet put among them. */
function contenders(hits: Hit[], limit: number): { kept: Hit[]; floor: number } {
  const floor = (hits.sort(bestFirst)[limit - 1]?.score ?? 0) / (1 + STRENGTH_LIFT);
  return { kept: hits.filter(({ score }) => score >= floor), floor };
}

function bestLender({ sittingIds }: Catalogue, { entries, grounds }: Matches, position: number) {
  let best = 0;

  for (let other = position - REACH; other <= position + REACH; other++) {
    if (grounds[other] !== BY_TERM || sittingIds[other] !== sittingIds[position]) continue;
    best = Math.max(best, entries.scores[other] as number);
  }
  return best;
}

export function rank(
  catalogue: Catalogue,
  matches: Matches,
  { limit, accepts, strength }: Choice,
): Hit[] {
  const { entries, grounds } = matches;
  let { kept, floor } = contenders([], limit);
  let room = FIRST_PRUNING + limit;

  for (let position = grounds.length - 1; position >= 0; position--) {
    let score = entries.scores[position] as number;
    if (score <= floor) continue;

    if (!grounds[position]) {
      // With no word of the query in it, only a turn of a conversation can be what was meant.
      if (!catalogue.speakerIds[position] || !accepts(position)) continue;
      score = Math.min(score, BORROWED_SHARE * bestLender(catalogue, matches, position));
    }
    if (kept.push({ position, score }) < room) continue;

    ({ kept, floor } = contenders(kept, limit));
    room = 2 * kept.length + FIRST_PRUNING;
  }

  return contenders(kept, limit)
    .kept.map(({ position, score }) => ({
      position,
      score: score * (1 + STRENGTH_LIFT * clamp(strength?.(position) || 0)),
    }))
    .sort(bestFirst)
    .slice(0, limit);
}
