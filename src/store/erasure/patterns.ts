// The patterns by which an erasure finds exact words: a phrase, a guest's id, or an address.

import { Fault } from '../../lib/fault.ts';
import { escapeRegExp, oneLine } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import type { Target } from './types.ts';

/** The limits of a text to match, in characters. A shorter one than `anywhere` matches whole words only. */
const MATCHING = { min: 2, anywhere: 5, max: 1000 };

/** A space, also as it is written in a file's name, in an address or in JSON. */
const SPACE = String.raw`(?:[\s_+-]|%20|\\n)+`;
/** What follows an id or an address when it is only the start of a longer one. */
const CONTINUATION = String.raw`(?![_./?#=&-]?[a-z\d%])`;

const percentEncoded = (word: string) =>
  word.replace(/\P{ASCII}+/gu, (run) => Buffer.from(run).toString('hex').replace(/../g, '%$&'));

/** Ignores case, the kind of space, and how an accent or an apostrophe is written. */
export function phrasePattern(phrase: string): RegExp {
  const words = phrase.normalize('NFC').split(' ');
  const spellings = [words, words.map((word) => word.normalize('NFD')), words.map(percentEncoded)];
  const forms = new Set(spellings.map((spelling) => spelling.map(escapeRegExp).join(SPACE)));
  const source = [...forms].join('|').replace(/['’]/g, "['’]");

  const isWholeWord = phrase.length < MATCHING.anywhere && /^\w.*\w$/.test(phrase);
  return new RegExp(isWholeWord ? `(?<![a-z\\d])(?:${source})(?![a-z\\d])` : source, 'i');
}

/** Matches any of these ids or addresses, but not a longer one that starts the same. */
export function exactPattern(names: readonly string[]): RegExp | undefined {
  if (names.length === 0) return undefined;
  return new RegExp(`(?:${[...new Set(names)].map(escapeRegExp).join('|')})${CONTINUATION}`);
}

/** The words that the owner gave, if the target has any. */
export function namedPattern(target: Target): RegExp | undefined {
  if ('guest' in target) return exactPattern([target.guest]);
  if (!('matching' in target)) return undefined;

  const phrase = oneLine(target.matching);
  const hasLength = phrase.length >= MATCHING.min && phrase.length <= MATCHING.max;

  if (!hasLength || !/[\p{L}\p{N}]/u.test(phrase)) {
    const limits = t`${MATCHING.min} to ${MATCHING.max} characters, with a letter or a digit`;
    throw new Fault('usage', t`The text to match must have ${limits}.`);
  }
  return phrasePattern(phrase);
}
