// How alike two short texts are, by the terms that they share.
import { top } from './math.ts';
import { termsOf } from './terms.ts';

/** The same claims and questions are compared again and again. */
const MAX_CACHED = 4000;
const cache = new Map<string, Set<string>>();

function termSet(text: string): Set<string> {
  if (cache.size > MAX_CACHED) cache.clear();

  const terms = cache.get(text) ?? new Set(termsOf(text));
  cache.set(text, terms);
  return terms;
}

/** From 0, nothing shared, to 1, the same terms. */
export function likeness(a: string, b: string): number {
  const [these, those] = [termSet(a), termSet(b)];
  let shared = 0;
  for (const term of these) if (those.has(term)) shared++;
  return shared === 0 ? 0 : shared / Math.sqrt(these.size * those.size);
}

/** The items most like `text`, best first, leaving out those less alike than `least`. */
export function mostAlike<T>(
  text: string,
  items: readonly T[],
  textOf: (item: T) => string,
  { count, least }: { count: number; least: number },
): T[] {
  const score = (item: T) => likeness(text, textOf(item));
  const alike = items.filter((item) => score(item) >= least);
  return top(alike, count, score);
}

/**
 * One spelling for a sentence, whatever its case, spacing and closing mark. Nothing else is
 * levelled: word order, a "not", a sign or a decimal point may be the whole difference.
 */
export function wordingOf(sentence: string): string {
  return sentence
    .normalize('NFC')
    .toLowerCase()
    .replace(/(?<!\d)[,，](?!\d)/g, ' ')
    .replace(/\s+/g, ' ')
    .replace(/[.!。！ ]+$/, '')
    .trim();
}
