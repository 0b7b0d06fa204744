// Adds up BM25 scores, one query term at a time. An id is an entry's position or a session's id.

export interface Accumulator {
  /** By id: the total score of the finished terms. */
  scores: Float64Array;
  /** By id: the frequency of the current term. Its rounding to 32 bits affects the scores. */
  frequencies: Float32Array;
  /** The ids at which the current term has a frequency. */
  pendingIds: number[];
}

/** BM25's k1: the frequency at which a term scores half of its weight. */
const K1 = 1;

export function createAccumulator(size: number): Accumulator {
  return { scores: new Float64Array(size), frequencies: new Float32Array(size), pendingIds: [] };
}

/** Keeps the highest frequency for an id, not the sum, so that saying a thing twice gains nothing. */
export function recordFrequency(accumulator: Accumulator, id: number, frequency: number) {
  const { frequencies, pendingIds } = accumulator;
  const previous = frequencies[id] as number;

  if (previous === 0) pendingIds.push(id);
  if (frequency > previous) frequencies[id] = frequency;
}

/** Adds the current term to the scores, and clears its frequencies for the next term. */
export function finishTerm({ scores, frequencies, pendingIds }: Accumulator, weight: number) {
  for (let id = pendingIds.pop(); id !== undefined; id = pendingIds.pop()) {
    const frequency = frequencies[id] as number;
    scores[id] = (scores[id] as number) + (weight * frequency) / (frequency + K1);
    frequencies[id] = 0;
  }
}
