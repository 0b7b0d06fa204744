// Turns text in any script into the terms by which it is searched, with no dictionary.
import { stem } from './stem.ts';
import { STOP_WORDS } from './stop-words.ts';

/** Longer than any word. What goes on past this is a hash or noise, and its start will do. */
const MAX_WORD_LENGTH = 40;
/** Most of any text is a few thousand words, so stemming each once saves most of the work. */
const MAX_CACHED_WORDS = 10_000;

/** Scripts without spaces between words, and Korean, which joins particles to its words. */
const SCRIPTS = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar'];
const UNSPACED = `ー${SCRIPTS.map((script) => `\\p{sc=${script}}`).join('')}`;
const LETTER = String.raw`(?:(?![${UNSPACED}])\p{L}\p{M}*)`;
const RUNS = new RegExp(
  String.raw`((?:(?=\p{L})[${UNSPACED}]\p{M}*)+)|\p{N}+(?:\.\d+)*|${LETTER}+`,
  'gu',
);
/** The same for text that is all ASCII, and several times as fast. */
const ASCII_RUNS = /\d+(?:\.\d+)*|[a-z]+/g;

const CHARACTERS = /\P{M}\p{M}*/gu;
const HAN = /\p{sc=Han}/u;
const HANGUL = /\p{sc=Hangul}/u;

/** Accents, the optional vowels of Hebrew and Arabic, soft hyphens and variation selectors. */
const ORNAMENTS = /[\u0300-\u036f\u0591-\u05bd\u064b-\u0652]|\u00ad|\p{Variation_Selector}/gu;
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', ı: 'i' };
const CONTRACTIONS = /\b[a-z]{1,6}n['’]t\b|(?<=[a-z])['’](?:s|d|m|ll|re|ve)\b/g;
/** The commas of "1,000" and the end of "3rd". */
const NUMBER_TRIMMINGS = /(?<=\d)(?:,(?=\d{3}\b)|(?:st|nd|rd|th)\b)/g;
/** The usual case endings of Russian and its kin. */
const CYRILLIC_ENDING = /(?<=.{3})(?:[ая]ми|[ое]го|[ое]му|[аяоеыи][мх]|[ое]в|[аеиоуыьюя]{1,2})$/;

const cache = new Map<string, string>();

const isAscii = (text: string) => Buffer.byteLength(text) === text.length;

/** An equal string that stands alone. A slice would keep the whole of its text in memory. */
export function detached(slice: string): string {
  return [...slice].join('');
}

function fold(text: string): string {
  if (isAscii(text)) return text.toLowerCase();

  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(ORNAMENTS, '')
    .replace(/[ßæœøłı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize('NFC');
}

/** Empty for a stop word. */
function termOf(run: string): string {
  const word = run.slice(0, MAX_WORD_LENGTH);
  const known = cache.get(word);
  if (known !== undefined) return known;
  if (STOP_WORDS.has(word)) return '';

  const own = detached(word);
  const term = /^[a-z]+$/.test(own) ? stem(own) : own.replace(CYRILLIC_ENDING, '');
  if (cache.size >= MAX_CACHED_WORDS) cache.clear();
  cache.set(own, term);
  return term;
}

/** Each pair of characters, and each single one that may be a word by itself. */
function piecesOf(run: string): string[] {
  const characters = run.match(CHARACTERS) ?? [];
  const pieces: string[] = [];

  for (const [index, character] of characters.entries()) {
    const next = characters[index + 1];
    if (HAN.test(character) || (index === 0 && (!next || HANGUL.test(character)))) {
      pieces.push(character);
    }
    if (next) pieces.push(character + next);
  }
  return pieces.filter((piece) => !STOP_WORDS.has(piece));
}

/**
 * The stemmed, lower-cased terms of a text in any script, less stop words, in order, with repeats.
 */
export function termsOf(text: string): string[] {
  const folded = fold(text).replace(CONTRACTIONS, '').replace(NUMBER_TRIMMINGS, '');
  if (isAscii(folded)) return (folded.match(ASCII_RUNS) ?? []).map(termOf).filter(Boolean);

  return [...folded.matchAll(RUNS)]
    .flatMap(([run, unspaced]) => (unspaced ? piecesOf(run) : termOf(run)))
    .filter(Boolean);
}
