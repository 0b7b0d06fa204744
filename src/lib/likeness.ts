// How alike two short texts are, by the terms that they share.
import { top } from './math.ts';
import { termsOf } from './terms.ts';

const A_TRACE = 0.1;
/** The same claims and questions are compared again and again. */
const MAX_CACHED = 4000;
const cache = new Map<string, Set<string>>();

function termSet(text: string): Set<string> {
  if (cache.size > MAX_CACHED) cache.clear();

  const terms = cache.get(text) ?? new Set(termsOf(text));
  cache.set(text, terms);
  return terms;
}

function sharedBy(these: Set<string>, those: Set<string>): number {
  let shared = 0;
  for (const term of these) if (those.has(term)) shared++;
  return shared;
}

/** From 0, nothing shared, to 1, the same terms. */
export function likeness(a: string, b: string): number {
  const [these, those] = [termSet(a), termSet(b)];
  return sharedBy(these, those) / Math.sqrt(these.size * those.size) || 0;
}

/** The share of the terms of `part` that `whole` has too. */
export function shareIn(part: string, whole: string): number {
  return sharedBy(termSet(part), termSet(whole)) / termSet(part).size || 0;
}

/** Of the records that a model was shown, those that have left a trace in what it wrote. */
export function drawnOn<T>(written: string, shown: readonly T[], textOf: (item: T) => string): T[] {
  return shown.filter((item) => likeness(written, textOf(item)) >= A_TRACE);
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
 * One spelling for a sentence, whatever its first capital, its spacing and its closing mark. Nothing
 * else is levelled: a comma, a sign, or "mW" for "MW" may be the whole difference.
 */
export function wordingOf(sentence: string): string {
  return sentence
    .normalize('NFC')
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/^\p{Lu}(?=\p{Ll}* )/u, (capital) => capital.toLowerCase())
    .replace(/[.!。！]$/, '');
}
