// Splits text in any script into search terms, without a dictionary.
import { BUILT_IN_LOCALES } from '../locales/index.ts';
import { stem } from './stem.ts';

const STOP_WORDS = new Set(
  BUILT_IN_LOCALES.flatMap(({ search }) => search.stopWords.trim().split(/\s+/)),
);

const THOUSANDS_SEPARATORS = /(?<=\d),(?=\d{3}\b)/g;
const IGNORED_FORMS = [
  THOUSANDS_SEPARATORS,
  ...BUILT_IN_LOCALES.flatMap(({ search }) => search.ignoredForms),
];

/** Longer than any real word. A longer token is a hash or noise, and its start is enough. */
const MAX_WORD_LENGTH = 40;

/** Scripts without spaces between words, and Korean, which attaches particles to its words. */
const SCRIPTS = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar'];
const UNSPACED = `ー${SCRIPTS.map((script) => `\\p{sc=${script}}`).join('')}`;
const SPACED_LETTER = String.raw`(?:(?![${UNSPACED}])\p{L}\p{M}*)`;

/** A run of unspaced script (captured), a number, or a word. */
const TOKENS = new RegExp(
  String.raw`((?:(?=\p{L})[${UNSPACED}]\p{M}*)+)|\p{N}+(?:\.\d+)*|${SPACED_LETTER}+`,
  'gu',
);
/** The same as TOKENS for ASCII text, and several times faster. */
const ASCII_TOKENS = /\d+(?:\.\d+)*|[a-z]+/g;

/** A base character with its combining marks. */
const CHARACTERS = /\P{M}\p{M}*/gu;
const HAN = /\p{sc=Han}/u;
const HANGUL = /\p{sc=Hangul}/u;

/** Accents, the optional vowels of Hebrew and Arabic, soft hyphens and variation selectors. */
const OPTIONAL_MARKS = /[\u0300-\u036f\u0591-\u05bd\u064b-\u0652]|\u00ad|\p{Variation_Selector}/gu;
/** Latin letters that Unicode normalisation does not decompose. */
const ASCII_FORMS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', ı: 'i' };
/** The common case endings of Russian and related languages. */
const CYRILLIC_ENDING = /(?<=.{3})(?:[ая]ми|[ое]го|[ое]му|[аяоеыи][мх]|[ое]в|[аеиоуыьюя]{1,2})$/;

/**
 * Stems by word. Most text repeats a few thousand words, so this cache nearly halves the time to
 * index 5,000 English episodes, which the first search waits for. It is emptied when full.
 */
const stemCache = new Map<string, string>();
const MAX_CACHED_STEMS = 10_000;

const isAscii = (text: string) => Buffer.byteLength(text) === text.length;

/** Copies a substring that will be stored. In V8, a slice keeps its whole source text in memory. */
export function copyString(slice: string): string {
  return [...slice].join('');
}

/** Removes differences of case, accents and character width. */
export function fold(text: string): string {
  if (isAscii(text)) return text.toLowerCase();

  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(OPTIONAL_MARKS, '')
    .replace(/[ßæœøłı]/g, (letter) => ASCII_FORMS[letter] ?? letter)
    .normalize('NFC');
}

function stemOf(word: string): string {
  const cached = stemCache.get(word);
  if (cached !== undefined) return cached;

  const copy = copyString(word);
  const result = /^[a-z]+$/.test(copy) ? stem(copy) : copy.replace(CYRILLIC_ENDING, '');

  if (stemCache.size >= MAX_CACHED_STEMS) stemCache.clear();
  stemCache.set(copy, result);
  return result;
}

function addWord(terms: string[], token: string) {
  const word = token.slice(0, MAX_WORD_LENGTH);
  if (!STOP_WORDS.has(word)) terms.push(stemOf(word));
}

/** Adds each bigram of a run of unspaced script, and each character that can be a word alone. */
function addNgrams(terms: string[], run: string) {
  const characters = run.match(CHARACTERS) ?? [];

  for (let index = 0; index < characters.length; index++) {
    const character = characters[index] as string;
    const next = characters[index + 1];

    const canBeWord = HAN.test(character) || (index === 0 && (!next || HANGUL.test(character)));
    if (canBeWord && !STOP_WORDS.has(character)) terms.push(character);
    if (!next) break;

    const bigram = character + next;
    if (!STOP_WORDS.has(bigram)) terms.push(bigram);
  }
}

/** The stemmed, lower-case terms of a text, in order, with repeats and without stop words. */
export function termsOf(text: string): string[] {
  let folded = fold(text);
  for (const pattern of IGNORED_FORMS) folded = folded.replace(pattern, '');

  const terms: string[] = [];
  if (isAscii(folded)) {
    for (const token of folded.match(ASCII_TOKENS) ?? []) addWord(terms, token);
    return terms;
  }

  // `matchAll` would copy this large pattern on every call.
  TOKENS.lastIndex = 0;
  for (let match = TOKENS.exec(folded); match; match = TOKENS.exec(folded)) {
    const [token, unspacedRun] = match;
    if (unspacedRun) addNgrams(terms, unspacedRun);
    else addWord(terms, token);
  }
  return terms;
}
