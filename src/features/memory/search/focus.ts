// Tells a question from a rambling cue, and finds the terms of a rambling cue that carry its subject.
//
// Every word of a short question was chosen. Most words of a long message are small talk, and together
// they outscore its subject. Rarity does not expose them: "anyway" can be as rare in a life as "cello".
import { termsOf } from '../../../lib/terms.ts';
import { BUILT_IN_LOCALES } from '../../../locales/index.ts';

/** A query of up to this many words or bigrams is all about one thing. */
const MAX_FOCUSED_TERMS = 12;

export const SINGLE_CHARACTER = /^[\p{sc=Han}\p{sc=Hangul}]$/u;
const SENTENCE_END = /(?<=[。！？!?\n]|\.\s)/;
const QUESTION_END = /[?？]$/;

const tables = BUILT_IN_LOCALES.map(({ search }) => search);
const EVERYDAY_TERMS = new Set(tables.flatMap(({ everydayWords }) => termsOf(everydayWords)));
const FUNCTION_CHARACTERS = new Set(
  tables.flatMap(({ functionCharacters = '' }) => [...functionCharacters]),
);

/** 1 for a question, and nearer to 0 the longer a cue is. Characters are already counted in their bigrams. */
export function focusOf(terms: readonly string[]): number {
  const length = terms.filter((term) => !SINGLE_CHARACTER.test(term)).length;
  return Math.min(1, MAX_FOCUSED_TERMS / length);
}

/** A bigram with a function character usually spans two words. */
function isSmallTalk(term: string): boolean {
  return EVERYDAY_TERMS.has(term) || [...term].some((one) => FUNCTION_CHARACTERS.has(one));
}

function termsAskedIn(text: string): Set<string> {
  const questions = text.split(SENTENCE_END).filter((sentence) => QUESTION_END.test(sentence));
  return new Set(termsOf(questions.join('\n')));
}

/**
 * Gives the factor for a term's weight. As focus falls, small talk fades, the terms of a question in the
 * cue count up to twice, and so does rarity, so that one rare term outweighs several common ones.
 */
export function emphasisIn(text: string, focus: number): (term: string, idf: number) => number {
  if (focus === 1) return () => 1;

  const asked = termsAskedIn(text);
  return (term, idf) =>
    (isSmallTalk(term) ? focus : 1) * (asked.has(term) ? 2 - focus : 1) * idf ** (1 - focus);
}
