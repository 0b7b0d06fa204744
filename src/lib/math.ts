// Small numeric helpers.

/** NaN becomes `low`, because JSON would save it as null. */
export function clamp(value: number, low = 0, high = 1): number {
  return value > low ? Math.min(high, value) : Math.min(high, low);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return values.length === 0 ? 0 : sum(values) / values.length;
}

export function round(value: number, digits = 3): number {
  const scale = 10 ** digits;
  return Math.round(value * scale) / scale;
}

/** Moves `from` a share of the way to `to`. */
export function toward(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Exponential decay: the share that remains after `elapsed`. */
export function decay(elapsed: number, halfLife: number): number {
  return Math.exp((-Math.LN2 * Math.max(0, elapsed)) / halfLife);
}

/** A softmax over the logarithms of positive scores, so that only their ratios matter. */
export function softmax(scores: readonly number[], temperature: number): number[] {
  const best = Math.max(...scores);
  const weights = scores.map((score) => (score / best) ** (1 / temperature));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** The `count` items that score highest, best first. Ties keep their order. */
export function top<T>(items: Iterable<T>, count: number, score: (item: T) => number): T[] {
  const best: { item: T; score: number }[] = [];

  for (const item of items) {
    const entry = { item, score: score(item) };
    const index = best.findLastIndex((other) => other.score >= entry.score) + 1;
    if (index + 1 > count) continue;

    best.splice(index, 0, entry);
    if (best.length > count) best.pop();
  }
  return best.map(({ item }) => item);
}

/** The delay after a number of consecutive failures. It doubles from `first` up to `longest`. */
export function backoff(failures: number, first: number, longest: number): number {
  return Math.min(longest, first * 2 ** (failures - 1));
}
