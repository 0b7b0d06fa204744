// Compares short texts by the terms that they share, or by their wording.
import { top } from './math.ts';
import { termsOf } from './terms.ts';

/** A record at least this similar to a model's output counts as used in it. */
const MIN_SIMILARITY_IF_USED = 0.1;

/**
 * Term sets by text. The same claims and questions are compared repeatedly, so this cache saves
 * about 2% of the time of a simulated year. It is emptied when full.
 */
const termSetCache = new Map<string, Set<string>>();
const MAX_CACHED_TEXTS = 4000;

function termSet(text: string): Set<string> {
  const cached = termSetCache.get(text);
  if (cached) return cached;

  const terms = new Set(termsOf(text));
  if (termSetCache.size >= MAX_CACHED_TEXTS) termSetCache.clear();
  termSetCache.set(text, terms);
  return terms;
}

function countShared(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const term of a) {
    if (b.has(term)) shared++;
  }
  return shared;
}

function cosine(a: Set<string>, b: Set<string>): number {
  return countShared(a, b) / Math.sqrt(a.size * b.size) || 0;
}

/** Cosine similarity, from 0 (no shared terms) to 1 (the same terms). */
export function similarity(a: string, b: string): number {
  return cosine(termSet(a), termSet(b));
}

/** The share of the terms of `part` that are also in `whole`. */
export function termCoverage(part: string, whole: string): number {
  const partTerms = termSet(part);
  return countShared(partTerms, termSet(whole)) / partTerms.size || 0;
}

/** Of the records that a model was shown, returns those that its output appears to use. */
export function usedIn<T>(output: string, shown: readonly T[], textOf: (item: T) => string): T[] {
  const outputTerms = termSet(output);

  return shown.filter(
    (item) => cosine(outputTerms, termSet(textOf(item))) >= MIN_SIMILARITY_IF_USED,
  );
}

interface NearestOptions {
  count: number;
  /** The minimum similarity of a result. */
  minSimilarity: number;
}

interface Entry<T> {
  item: T;
  termCount: number;
  /** The number of terms shared with the current query. It is 0 between searches. */
  sharedCount: number;
}

/** An index that finds the items most similar to a text. An indexed item's text must not change. */
export function createSimilarityIndex<T>(items: readonly T[], textOf: (item: T) => string) {
  const postings = new Map<string, Entry<T>[]>();

  function add(item: T) {
    const terms = termSet(textOf(item));
    const entry = { item, termCount: terms.size, sharedCount: 0 };

    for (const term of terms) {
      const entries = postings.get(term);
      if (entries) entries.push(entry);
      else postings.set(term, [entry]);
    }
  }

  function remove(item: T) {
    for (const term of termSet(textOf(item))) {
      const others = postings.get(term)?.filter((entry) => entry.item !== item) ?? [];
      if (others.length > 0) postings.set(term, others);
      else postings.delete(term);
    }
  }

  /** Returns the most similar items, best first. */
  function nearest(text: string, { count, minSimilarity }: NearestOptions): T[] {
    const terms = termSet(text);
    const candidates: Entry<T>[] = [];

    for (const term of terms) {
      for (const entry of postings.get(term) ?? []) {
        if (entry.sharedCount === 0) candidates.push(entry);
        entry.sharedCount++;
      }
    }

    const score = (entry: Entry<T>) => entry.sharedCount / Math.sqrt(terms.size * entry.termCount);
    const similar = candidates.filter((entry) => score(entry) >= minSimilarity);
    const best = top(similar, count, score);

    for (const entry of candidates) entry.sharedCount = 0;
    return best.map(({ item }) => item);
  }

  for (const item of items) add(item);
  return { add, remove, nearest };
}

/**
 * Normalises a sentence's first capital, spacing and final punctuation. Nothing else is changed,
 * because a comma, a sign, or "mW" for "MW" can change the meaning.
 */
export function wordingOf(sentence: string): string {
  return sentence
    .normalize('NFC')
    .trim()
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .replace(/^\p{Lu}(?=\p{Ll}* )/u, (capital) => capital.toLowerCase())
    .replace(/[.!。！]$/, '');
}

export function isSameSentence(a: string, b: string): boolean {
  return a === b || wordingOf(a) === wordingOf(b);
}
