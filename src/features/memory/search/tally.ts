// Sums BM25 scores a term at a time, in arrays that serve one search after another.

export interface Tally {
  scores: Float64Array;
  /** The counts of the term in hand, and the places that have one. */
  counts: Float32Array;
  touched: Int32Array;
  length: number;
}

/** BM25's k1: the count at which a term gives half of what it can. */
const SATURATION = 1;
/** Room to grow, so that an entry added between searches seldom needs new arrays. */
const HEADROOM = 1.25;

/** An empty tally with at least so many places: the old one, if it is large enough. */
export function emptyTally(places: number, old?: Tally): Tally {
  if (old && old.scores.length >= places && old.length === 0) {
    old.scores.fill(0);
    return old;
  }

  const size = Math.ceil(places * HEADROOM);
  return {
    scores: new Float64Array(size),
    counts: new Float32Array(size),
    touched: new Int32Array(size),
    length: 0,
  };
}

/** A place keeps its highest count, so that a thing said twice in a row gains nothing by it. */
export function offer(tally: Tally, place: number, count: number) {
  const held = tally.counts[place] as number;
  if (held === 0) tally.touched[tally.length++] = place;
  if (count > held) tally.counts[place] = count;
}

/** Adds the term in hand to the scores, with diminishing returns. */
export function settle(tally: Tally, weight: number) {
  const { scores, counts, touched, length } = tally;

  for (let index = 0; index < length; index++) {
    const place = touched[index] as number;
    const count = counts[place] as number;
    scores[place] = (scores[place] as number) + (weight * count) / (count + SATURATION);
    counts[place] = 0;
  }
  tally.length = 0;
}
