// How alike two short texts are, by the terms that they share.
import { top } from './math.ts';
import { termsOf } from './terms.ts';

const A_TRACE = 0.1;
/** The same claims and questions are compared again and again. */
const MAX_CACHED = 4000;
const cache = new Map<string, Set<string>>();

function termSet(text: string): Set<string> {
  const known = cache.get(text);
  if (known) return known;
  if (cache.size > MAX_CACHED) cache.clear();

  const terms = new Set(termsOf(text));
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

interface Nearest {
  count: number;
  /** Items less alike than this are left out. */
  least: number;
}

/** Gives a function that finds the items most like a text, best first. */
export function indexByLikeness<T>(items: readonly T[], textOf: (item: T) => string) {
  const sizes = items.map((item) => termSet(textOf(item)).size);
  const holders = new Map<string, number[]>();

  for (const [index, item] of items.entries()) {
    for (const term of termSet(textOf(item))) {
      if (!holders.get(term)?.push(index)) holders.set(term, [index]);
    }
  }

  return (text: string, { count, least }: Nearest): T[] => {
    const terms = termSet(text);
    const shared = new Map<number, number>();
    for (const term of terms) {
      for (const index of holders.get(term) ?? []) shared.set(index, (shared.get(index) ?? 0) + 1);
    }

    const score = (index: number) =>
      (shared.get(index) ?? 0) / Math.sqrt(terms.size * (sizes[index] ?? 1));
    const alike = [...shared.keys()].filter((index) => score(index) >= least);
    return top(alike, count, score).map((index) => items[index] as T);
  };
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
