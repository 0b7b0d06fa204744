// The words that a text is about, as hashes, and the note that shares the most telling of them with
// a text. No model is asked.
import { hash } from '../../../lib/dice.ts';
import { termsOf } from '../../../lib/terms.ts';
import { BUILT_IN_LOCALES } from '../../../locales/index.ts';
import type { NoteText } from './markdown.ts';

export interface Keywords {
  /** Those of the title come first, then those of aliases and tags, then the most frequent. */
  terms: Uint32Array;
  /** How many are of the title, and how many of the title, aliases and tags together. */
  titleCount: number;
  nameCount: number;
}

const MAX_TERMS = { names: 24, all: 128 };
/** In characters. */
const MAX_INDEXED_TEXT = 20_000;
/** A term says nothing if more notes have it than both this count and this share. */
const COMMON = { count: 5, share: 0.2 };
/** A shared term is a point. So is having one among the note's names, and having its whole title. */
const MIN_POINTS = 3;
const NAME_WEIGHT = 2;

const tables = BUILT_IN_LOCALES.map(({ search }) => search);
const EVERYDAY = new Set(tables.flatMap(({ everydayWords }) => termsOf(everydayWords)));

const isTelling = (term: string) => term.length > 1 && !EVERYDAY.has(term) && !/^\d/.test(term);

const tellingTerms = (text: string) => termsOf(text).filter(isTelling);
export const hashesOf = (text: string) => new Set(tellingTerms(text).map(hash));

export function keywordsOf({ title, names, text }: NoteText): Keywords {
  const counts = new Map<string, number>();
  for (const term of tellingTerms(text.slice(0, MAX_INDEXED_TEXT))) {
    counts.set(term, (counts.get(term) ?? 0) + 1);
  }

  const ofTitle = [...new Set(tellingTerms(title))].slice(0, MAX_TERMS.names);
  const ofNames = [...new Set([...ofTitle, ...tellingTerms(names.join('\n'))])].slice(
    0,
    MAX_TERMS.names,
  );
  const frequent = [...counts].sort((a, b) => b[1] - a[1]).map(([term]) => term);
  const terms = [...new Set([...ofNames, ...frequent])].slice(0, MAX_TERMS.all);

  return {
    terms: new Uint32Array(terms.map(hash)),
    titleCount: ofTitle.length,
    nameCount: ofNames.length,
  };
}

/** The sum of the weights of the note's terms. Those of its names count for more. */
export function weightIn({ terms, nameCount }: Keywords, weights: ReadonlyMap<number, number>) {
  let total = 0;
  for (let index = 0; index < terms.length; index++) {
    total += (weights.get(terms[index] as number) ?? 0) * (index < nameCount ? NAME_WEIGHT : 1);
  }
  return total;
}

/** How telling each term of the text is among these notes. A common one is left out. */
function rarities(notes: readonly Keywords[], text: string): Map<number, number> {
  const counts = new Map([...hashesOf(text)].map((term) => [term, 0]));
  for (const { terms } of notes) {
    for (const term of terms) {
      const count = counts.get(term);
      if (count !== undefined) counts.set(term, count + 1);
    }
  }

  const limit = Math.max(COMMON.count, COMMON.share * notes.length);
  const rare = [...counts].filter(([, count]) => count > 0 && count <= limit);
  return new Map(rare.map(([term, count]) => [term, Math.log(1 + notes.length / count)]));
}

function pointsOf({ terms, titleCount, nameCount }: Keywords, shared: ReadonlyMap<number, number>) {
  const countIn = (length: number) =>
    terms.subarray(0, length).filter((one) => shared.has(one)).length;
  const hasTitle = titleCount > 0 && countIn(titleCount) === titleCount;
  return countIn(terms.length) + Number(countIn(nameCount) > 0) + Number(hasTitle);
}

/** The note that is most likely to be about the same thing as the text, if any is likely enough. */
export function closestNote<T extends Keywords>(notes: readonly T[], text: string): T | undefined {
  const weights = rarities(notes, text);
  let best: { note?: T; weight: number } = { weight: 0 };

  for (const note of weights.size > 0 ? notes : []) {
    const weight = weightIn(note, weights);
    if (weight > best.weight && pointsOf(note, weights) >= MIN_POINTS) best = { note, weight };
  }
  return best.note;
}
