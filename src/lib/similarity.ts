// How alike two short texts are, by the terms that they share.
import { top } from './math.ts';
import { memoised } from './memo.ts';
import { termsOf } from './terms.ts';

const A_TRACE = 0.1;
/** The same claims and questions are compared again and again. */
const MAX_CACHED = 4000;

const termSet = memoised(MAX_CACHED, (text: string) => new Set(termsOf(text)));

function sharedBy(these: Set<string>, those: Set<string>): number {
  let shared = 0;
  for (const term of these) if (those.has(term)) shared++;
  return shared;
}

/** From 0, nothing shared, to 1, the same terms. */
export function similarity(a: string, b: string): number {
  const [these, those] = [termSet(a), termSet(b)];
  return sharedBy(these, those) / Math.sqrt(these.size * those.size) || 0;
}

/** The share of the terms of `part` that `whole` has too. */
export function termCoverage(part: string, whole: string): number {
  return sharedBy(termSet(part), termSet(whole)) / termSet(part).size || 0;
}

/** Of the records that a model was shown, those that have left a trace in what it wrote. */
export function usedIn<T>(written: string, shown: readonly T[], textOf: (item: T) => string): T[] {
  return shown.filter((item) => similarity(written, textOf(item)) >= A_TRACE);
}

interface Nearest {
  count: number;
  /** Items less alike than this are left out. */
  least: number;
}

interface Entry<T> {
  item: T;
  /** How many terms it has. */
  size: number;
  /** How many of them the text in hand has too. It is 0 between searches. */
  shared: number;
}

/** Finds the items most like a text. An item must keep its text for as long as it is in the index. */
export function createSimilarityIndex<T>(items: readonly T[], textOf: (item: T) => string) {
  const holders = new Map<string, Entry<T>[]>();

  function add(item: T) {
    const terms = termSet(textOf(item));
    const entry = { item, size: terms.size, shared: 0 };
    for (const term of terms) if (!holders.get(term)?.push(entry)) holders.set(term, [entry]);
  }

  function remove(item: T) {
    for (const term of termSet(textOf(item))) {
      const others = holders.get(term)?.filter((entry) => entry.item !== item) ?? [];
      if (others.length > 0) holders.set(term, others);
      else holders.delete(term);
    }
  }

  /** Best first. */
  function nearest(text: string, { count, least }: Nearest): T[] {
    const terms = termSet(text);
    const touched: Entry<T>[] = [];
    for (const term of terms) {
      for (const entry of holders.get(term) ?? []) if (entry.shared++ === 0) touched.push(entry);
    }

    const score = ({ shared, size }: Entry<T>) => shared / Math.sqrt(terms.size * size);
    const alike = touched.filter((entry) => score(entry) >= least);
    const best = top(alike, count, score);

    for (const entry of touched) entry.shared = 0;
    return best.map(({ item }) => item);
  }

  for (const item of items) add(item);
  return { add, remove, nearest };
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

export function isWordedAlike(a: string, b: string): boolean {
  return a === b || wordingOf(a) === wordingOf(b);
}
