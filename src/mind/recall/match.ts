// BM25, in which an entry also holds a share of its neighbours' terms, as a reply holds its question.
import { ASKS, type Catalogue, COUNT_BITS, MAX_COUNT } from './catalogue.ts';
import { K } from './k.ts';
import type { Clue } from './query.ts';

export interface Matches {
  /** By position. */
  scores: Float64Array;
  /** By position: 1 if the entry itself matches, 0 if all of its score is borrowed. */
  direct: Uint8Array;
  /** By sitting: how much of the query it covers as a whole. */
  topics: Float64Array;
}

/** How many entries to either side are neighbours. */
export const REACH = 2;

/** Counts one term in many places, then adds it to their scores with diminishing returns. */
function createTally(size: number, saturation: number) {
  const scores = new Float64Array(size);
  const counts = new Float32Array(size);
  const touched = new Int32Array(size);
  let length = 0;

  return {
    scores,

    count(place: number, amount: number) {
      if (counts[place] === 0) touched[length++] = place;
      counts[place] = (counts[place] as number) + amount;
    },

    settle(weight: number) {
      while (length > 0) {
        const place = touched[--length] as number;
        const count = counts[place] as number;
        scores[place] = (scores[place] as number) + (weight * count) / (count + saturation);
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
  const SHARES = [K.b2, K.b1, 1, K.f1, K.f2];
  const SHARES_OF_QUESTION = [K.b2, K.b1, K.ask, K.ans, K.f2];
  const entries = createTally(lengths.length, K.k1);
  const topics = createTally(sittings.length, K.sk);
  const direct = new Uint8Array(lengths.length);
  const usualLength = totalLength / lengths.length;

  function spread(position: number, count: number) {
    const sitting = sittingIds[position] as number;
    const shares = (traits[position] as number) & ASKS ? SHARES_OF_QUESTION : SHARES;
    const last = Math.min(position + REACH, lengths.length - 1);

    topics.count(sitting, count);
    for (let other = Math.max(position - REACH, 0); other <= last; other++) {
      if (sittingIds[other] !== sitting) continue;
      entries.count(other, count * (shares[other - position + REACH] as number));
    }
  }

  for (const { postings, weight, isName } of clues) {
    for (const posting of postings) {
      const position = posting >> COUNT_BITS;
      if (!direct[position] && !accepts(position)) continue;

      const length = (lengths[position] as number) / usualLength;
      const count = (posting & MAX_COUNT) / (1 - K.b + K.b * length);

      direct[position] = 1;
      if (isName) entries.count(position, count);
      else spread(position, count);
    }
    entries.settle(weight);
    topics.settle(weight);
  }
  return { scores: entries.scores, direct, topics: topics.scores };
}
