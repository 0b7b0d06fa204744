// The metric of the article-extraction-benchmark: F1 over runs of four tokens.

const SHINGLE_LENGTH = 4;

/** Chinese is written without spaces, so each character is a token. */
export const TOKENS = { en: /[\p{L}\p{N}_]+/gu, zh: /[\p{L}\p{N}_]/gu };

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

function shinglesOf(text, token) {
  const tokens = text.match(token) ?? [];
  const count = tokens.length && Math.max(1, tokens.length - SHINGLE_LENGTH + 1);
  const shingles = new Map();

  for (let start = 0; start < count; start++) {
    const shingle = tokens.slice(start, start + SHINGLE_LENGTH).join(' ');
    shingles.set(shingle, (shingles.get(shingle) ?? 0) + 1);
  }
  return { shingles, count };
}

/** An empty extraction has no precision: it is NaN, and left out of the mean. */
export function scorePage(truth, extracted, token) {
  const [wanted, got] = [shinglesOf(truth, token), shinglesOf(extracted, token)];
  const shared = total(
    [...got.shingles].map(([shingle, times]) => Math.min(times, wanted.shingles.get(shingle) ?? 0)),
  );
  return { precision: shared / got.count, recall: shared / wanted.count };
}

export function scoreSet(scores) {
  const [precision, recall] = ['precision', 'recall'].map((key) => {
    const values = scores.map((score) => score[key]).filter(Number.isFinite);
    return total(values) / values.length;
  });
  return { precision, recall, f1: (2 * precision * recall) / (precision + recall) };
}
