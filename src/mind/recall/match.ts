// BM25, in which an entry borrows terms from its neighbours, as a reply does from its question.
import { ASKS, type Catalogue, COUNT_BITS, MAX_COUNT } from './catalogue.ts';
import type { Clue } from './query.ts';

export interface Matches {
  /** By position. */
  scores: Float64Array;
  /** By position: BY_TERM, BY_DATE, or 0 if any score that the entry has is borrowed. */
  grounds: Uint8Array;
  /** By sitting: how much of the query it covers as a whole. */
  topics: Float64Array;
}

export const BY_TERM = 1;
export const BY_DATE = 2;

/** BM25's k1: the count at which a term gives half of what it can. */
const SATURATION = 1;
/** BM25's b. It is low because a longer episode mostly has more to say, not more padding. */
const LENGTH_PENALTY = 0.3;

/** How many entries to either side are neighbours. */
export const REACH = 2;
/** What a term counts for, from two entries before its own to two after. Subjects carry forward. */
const SHARES = [0.15, 0.25, 1, 0.35, 0.35];
/** The terms of a question belong as much to its answer. */
const SHARES_OF_QUESTION = [0.15, 0.25, 0.8, 0.8, 0.35];

/**
 * Scores places one term at a time. A place keeps the highest count that it is offered, not the
 * sum, so that saying a thing twice in a row does not beat saying it once.
 */
function createTally(size: number) {
  const scores = new Float64Array(size);
  const counts = new Float64Array(size);
  const touched = new Int32Array(size);
  let length = 0;

  return {
    scores,

    offer(place: number, count: number) {
      const held = counts[place] as number;
      if (held === 0) touched[length++] = place;
      if (count > held) counts[place] = count;
    },

    settle(weight: number) {
      while (length > 0) {
        const place = touched[--length] as number;
        const count = counts[place] as number;
        scores[place] = (scores[place] as number) + (weight * count) / (count + SATURATION);
        counts[place] = 0;
      }
    },
  };
}

export function match(
  { lengths, totalLength, sittings, sittingIds, traits }: Catalogue,
  clues: Clue[],
  accepts: (position: number) => boolean,
): Matches {
  const entries = createTally(lengths.length);
  const topics = createTally(sittings.length);
  const grounds = new Uint8Array(lengths.length);
  const usualLength = totalLength / lengths.length;

  function spread(position: number, count: number) {
    const sitting = sittingIds[position] as number;
    const shares = (traits[position] as number) & ASKS ? SHARES_OF_QUESTION : SHARES;
    const last = Math.min(position + REACH, lengths.length - 1);

    topics.offer(sitting, count);
    for (let other = Math.max(position - REACH, 0); other <= last; other++) {
      if (sittingIds[other] !== sitting) continue;
      entries.offer(other, count * (shares[other - position + REACH] as number));
    }
  }

  for (const { postings, weight, isName } of clues) {
    for (const posting of postings) {
      const position = posting >> COUNT_BITS;
      if (!grounds[position] && !accepts(position)) continue;

      const length = (lengths[position] as number) / usualLength;
      const count = (posting & MAX_COUNT) / (1 + LENGTH_PENALTY * (length - 1));

      grounds[position] = BY_TERM;
      if (isName) entries.offer(position, count);
      else spread(position, count);
    }
    entries.settle(weight);
    topics.settle(weight);
  }
  return { scores: entries.scores, grounds, topics: topics.scores };
}
