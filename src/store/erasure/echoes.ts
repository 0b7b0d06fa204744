// Recognises where the agent has repeated an erased text, in its own words or not. A clue is a set of
// terms that tell of that text: one unusual word, or most of a sentence. A clue is dropped if a text
// that stays has it too, since the agent may have it from there.
import { termsOf } from '../../lib/terms.ts';
import { oneLine, sentences } from '../../lib/text.ts';
import { BUILT_IN_LOCALES } from '../../locales/index.ts';
import { phrasePattern } from './patterns.ts';

interface Clue {
  terms: readonly string[];
  /** How many of them a sentence must have. */
  needed: number;
  /** How many of those must be words. The numbers of a date alone turn up everywhere. */
  neededWords?: number;
  /** For a sentence with too few terms to go by: its exact words, which the text must have too. */
  quotation?: RegExp;
  isDropped?: boolean;
}

/** A sentence of at least this many terms is a clue, and is repeated by a sentence with this share of them. */
const SENTENCE = { minTerms: 3, share: 0.7 };
/** A sentence with fewer terms is a clue only word for word, and only from this many bytes. */
const MIN_QUOTATION_LENGTH = 12;
/** A shorter word or number is too likely to turn up by chance. In bytes. */
const MIN_LENGTH = { word: 3, number: 4 };

/** A mix of letters and digits, such as a postcode, which `termsOf` would split. */
const CODES = /\b(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{3,}\b/g;

const tables = BUILT_IN_LOCALES.map(({ search }) => search);
const EVERYDAY = new Set(tables.flatMap(({ everydayWords }) => termsOf(everydayWords)));
const FUNCTION_CHARACTERS = new Set(
  tables.flatMap(({ functionCharacters = '' }) => [...functionCharacters]),
);

const isNumber = (term: string) => /^\d+$/.test(term);

function isUnusual(term: string): boolean {
  const minLength = isNumber(term) ? MIN_LENGTH.number : MIN_LENGTH.word;
  if (term.length < 2 || Buffer.byteLength(term) < minLength || EVERYDAY.has(term)) return false;

  return ![...term].some((character) => FUNCTION_CHARACTERS.has(character));
}

const termSet = (text: string) =>
  new Set([...termsOf(text), ...(text.toLowerCase().match(CODES) ?? [])]);

const wordCluesIn = (sentence: string): Clue[] =>
  [...termSet(sentence)].filter(isUnusual).map((term) => ({ terms: [term], needed: 1 }));

function sentenceCluesIn(sentence: string): Clue[] {
  const terms = [...termSet(sentence)];

  if (terms.length >= SENTENCE.minTerms) {
    const neededWords = Math.ceil(terms.filter((term) => !isNumber(term)).length / 2);
    return [{ terms, needed: Math.ceil(terms.length * SENTENCE.share), neededWords }];
  }

  const phrase = oneLine(sentence).replace(/\p{P}+$/u, '');
  if (Buffer.byteLength(phrase) < MIN_QUOTATION_LENGTH) return [];

  return [{ terms, needed: terms.length, quotation: phrasePattern(phrase) }];
}

const sentencesOf = (texts: readonly string[]) => [...new Set(texts.flatMap(sentences))];

/** The `mixed` texts also come from things that stay, so a single word of theirs is no clue. */
export function createEchoFinder(erased: readonly string[], mixed: readonly string[]) {
  const allClues = [
    ...sentencesOf(erased).flatMap(wordCluesIn),
    ...sentencesOf([...erased, ...mixed]).flatMap(sentenceCluesIn),
  ];
  const cluesByTerm = new Map<string, Clue[]>();

  for (const clue of allClues) {
    for (const term of clue.terms) {
      const clues = cluesByTerm.get(term) ?? [];
      cluesByTerm.set(term, clues);
      clues.push(clue);
    }
  }

  function cluesMetBy(text: string): Clue[] {
    const counts = new Map<Clue, number>();

    const terms = cluesByTerm.size > 0 ? termSet(text) : new Set<string>();
    const wordsMet = (clue: Clue) =>
      clue.terms.filter((term) => terms.has(term) && !isNumber(term)).length;

    for (const term of terms) {
      for (const clue of cluesByTerm.get(term) ?? []) counts.set(clue, (counts.get(clue) ?? 0) + 1);
    }

    return [...counts]
      .filter(
        ([{ needed, quotation }, count]) => count >= needed && (quotation?.test(text) ?? true),
      )
      .map(([clue]) => clue)
      .filter((clue) => wordsMet(clue) >= (clue.neededWords ?? 0));
  }

  /** Drops the clues that this text has. Returns whether it has most of an erased sentence. */
  function allowFor(kept: string): boolean {
    const met = cluesMetBy(kept).length > 0 ? sentences(kept).flatMap(cluesMetBy) : [];
    for (const clue of met) clue.isDropped = true;
    return met.some(({ needed }) => needed > 1);
  }

  const hasClue = (text: string) => cluesMetBy(text).some(({ isDropped }) => !isDropped);
  const isEcho = (text: string) => hasClue(text) && sentences(text).some(hasClue);

  return { allowFor, isEcho };
}
