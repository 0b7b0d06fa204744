// Selects the best hits without sorting all the scored entries.
import { clamp } from '../../../lib/math.ts';
import { type InvertedIndex, speakerOf } from './inverted-index.ts';
import { type Matches, NEIGHBOUR_RADIUS, NO_MATCH, TERM_MATCH } from './match.ts';

export interface Hit {
  position: number;
  score: number;
}

interface RankOptions {
  limit: number;
  accepts(position: number): boolean;
  strength?(position: number): number;
}

/** The boost at full strength. It is small so that strength only breaks near-ties. */
const STRENGTH_BOOST = 0.03;
/**
 * An entry that scores only through its neighbours gets at most this share of the best
 * neighbour's score. The gap is wider than STRENGTH_BOOST, so it never outranks that neighbour.
 */
const MAX_NEIGHBOUR_SHARE = 0.9;
/** The minimum number of new candidates between two prunings. */
const PRUNE_BATCH = 64;

const bestFirst = (a: Hit, b: Hit) => b.score - a.score || b.position - a.position;

/** Keeps the best `limit` hits, and those that the strength boost could still move among them. */
function prune(hits: Hit[], limit: number): { candidates: Hit[]; threshold: number } {
  hits.sort(bestFirst);

  const threshold = (hits[limit - 1]?.score ?? 0) / (1 + STRENGTH_BOOST);
  return { candidates: hits.filter(({ score }) => score >= threshold), threshold };
}

/** The best score among the neighbours in the same session that contain a query term. */
function bestNeighbourScore({ sessionIds }: InvertedIndex, matches: Matches, position: number) {
  const sessionId = sessionIds[position];
  let best = 0;

  for (let other = position - NEIGHBOUR_RADIUS; other <= position + NEIGHBOUR_RADIUS; other++) {
    if (matches.kinds[other] !== TERM_MATCH || sessionIds[other] !== sessionId) continue;
    best = Math.max(best, matches.entries.scores[other] as number);
  }
  return best;
}

function findCandidates(index: InvertedIndex, matches: Matches, options: RankOptions): Hit[] {
  const { limit, accepts } = options;
  const { scores } = matches.entries;
  let candidates: Hit[] = [];
  let threshold = 0;
  let pruneAt = limit + PRUNE_BATCH;

  for (let position = scores.length - 1; position >= 0; position--) {
    let score = scores[position] as number;
    if (score <= threshold) continue;

    if (matches.kinds[position] === NO_MATCH) {
      // An entry without a query term can be relevant only as a turn in a conversation.
      if (!speakerOf(index.entries[position] as number) || !accepts(position)) continue;
      score = Math.min(score, MAX_NEIGHBOUR_SHARE * bestNeighbourScore(index, matches, position));
    }

    candidates.push({ position, score });
    if (candidates.length < pruneAt) continue;

    ({ candidates, threshold } = prune(candidates, limit));
    pruneAt = 2 * candidates.length + PRUNE_BATCH;
  }
  return prune(candidates, limit).candidates;
}

export function topHits(index: InvertedIndex, matches: Matches, options: RankOptions): Hit[] {
  const { limit, strength } = options;

  const hits = findCandidates(index, matches, options);
  for (const hit of hits) hit.score *= 1 + STRENGTH_BOOST * clamp(strength?.(hit.position) || 0);

  return hits.sort(bestFirst).slice(0, limit);
}
