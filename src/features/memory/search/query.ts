// Works out what a query is after: which terms and how much, whose words, and from which days.
import { termsOf } from '../../../lib/terms.ts';
import type { Catalogue } from './catalogue.ts';
import { spansIn } from './dates.ts';
import type { Span } from './spans.ts';

export interface Clue {
  postings: number[];
  weight: number;
  /** A speaker's name says nothing of the subject, so it does not spread to neighbours. */
  isName: boolean;
}

export interface Query {
  clues: Clue[];
  /** By speaker: 1 for those whom the query names. */
  named: Uint8Array;
  spans: Span[];
  asksWhen: boolean;
  /** 1 for a question, and less for a long text, where a name or a date comes up in passing. */
  focus: number;
}

/** Bounds the time of a long query, which gives up its commonest terms to stay within it. */
const MAX_POSTINGS = 200_000;
/** A query that names more dates than this is not about any of them. */
const MAX_SPANS = 60;
/** A question of a sentence or two has no more different terms than this. */
const QUESTION_TERMS = 40;

/** A speaker's name in the text mostly just addresses them. What they said is lifted instead. */
const NAME_SHARE = 0.3;
/** One character is often only half of a word, and the pairs that hold it count as well. */
const CHARACTER_SHARE = 0.7;

const ASKS_WHEN =
  /^\W*(?:when|how long|(?:in |on )?(?:what|which) (?:year|month|day|date))\b|什么时候|何时|哪一?[年天]|多久/i;
const ONE_CHARACTER = /^[\p{sc=Han}\p{sc=Hangul}]$/u;

function rarity(holders: number, total: number): number {
  return Math.log(1 + (total - holders + 0.5) / (holders + 0.5));
}

/** A name with spaces in it is known by its first word as well as in full. */
function isNamed(name: string, terms: string[], wanted: Map<string, number>): boolean {
  if (!wanted.has(terms[0] ?? '')) return false;
  return name.includes(' ') || terms.every((term) => wanted.has(term));
}

function withinBudget(clues: Clue[]): Clue[] {
  let spent = 0;

  return clues
    .sort((a, b) => b.weight - a.weight)
    .filter(({ postings }, rank) => {
      spent += postings.length;
      return rank === 0 || spent <= MAX_POSTINGS;
    });
}

export function readQuery(catalogue: Catalogue, text: string, today: string): Query {
  const counts = new Map<string, number>();
  for (const term of termsOf(text)) counts.set(term, (counts.get(term) ?? 0) + 1);

  const named = new Uint8Array(catalogue.speakers.size + 1);
  const names = new Set<string>();
  for (const [name, { id, terms }] of catalogue.speakers) {
    if (!isNamed(name, terms, counts)) continue;
    named[id] = 1;
    for (const term of terms) names.add(term);
  }

  const clues = [...counts].flatMap(([term, count]) => {
    const postings = catalogue.postings.get(term);
    if (!postings) return [];

    const isName = names.has(term);
    const share = (isName ? NAME_SHARE : 1) * (ONE_CHARACTER.test(term) ? CHARACTER_SHARE : 1);
    const stress = 1 + Math.log(count) / 2;
    const weight = rarity(postings.length, catalogue.lengths.length) * stress * share;
    return { postings, weight, isName };
  });

  return {
    clues: withinBudget(clues),
    named,
    spans: spansIn(text, today).slice(0, MAX_SPANS),
    asksWhen: ASKS_WHEN.test(text),
    focus: Math.min(1, QUESTION_TERMS / counts.size),
  };
}
