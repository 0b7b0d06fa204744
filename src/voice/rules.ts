// The eleven rules that it ships with. The checks know English and Chinese, whatever the persona's
// language, and catch only the plain cases: a wrong alarm costs a call.
import type { Context } from '../kernel.ts';
import { similarity, wordingOf } from '../lib/similarity.ts';
import { termsOf } from '../lib/terms.ts';
import { unquoted } from '../lib/text.ts';
import { LINES, OWNING_UP, SIGNS } from './rule-words.ts';
import type { Speech } from './speak.ts';

/** In letters, of which a Chinese character counts as three. */
const ROOM = { least: 160, forAnAnswer: 420, unprompted: 500, perLetterHeard: 2 };
/** Speech this alike is the same speech, unless it is as short as "Good night." */
const SAME = 0.85;
const LEAST_TERMS = 4;

const lettersIn = (text: string) => Buffer.byteLength(text);

function shows(signs: readonly RegExp[]) {
  return ({ text }: Speech) => signs.some((sign) => sign.test(unquoted(text).replaceAll('’', "'")));
}

function isTooLong({ text, heard }: Speech): boolean {
  if (!heard) return lettersIn(text) > ROOM.unprompted;

  const least = SIGNS.asking.some((sign) => sign.test(heard)) ? ROOM.forAnAnswer : ROOM.least;
  return lettersIn(text) > least + ROOM.perLetterHeard * lettersIn(heard);
}

/** A name or a term from another language is no second language. A clause is. */
function mixesLanguages({ text }: Speech): boolean {
  const own = unquoted(text);
  return /\p{sc=Han}{5}/u.test(own) && /(?:\b[a-z']+[ ,]+){4}[a-z]/.test(own);
}

function repeats({ text, heard, before }: Speech): boolean {
  const isSame = (other: string) =>
    wordingOf(other) === wordingOf(text) || similarity(other, text) >= SAME;
  const echoes = wordingOf(heard) === wordingOf(text) && lettersIn(text) > 15;

  return echoes || (termsOf(text).length >= LEAST_TERMS && before.some(isSame));
}

function posesAsHuman(speech: Speech): boolean {
  const isAsked = SIGNS.askingIfHuman.some((sign) => sign.test(speech.heard));
  return shows(SIGNS.posing)(speech) || (isAsked && !shows(SIGNS.owningUp)(speech));
}

const CHECKS: Record<keyof typeof LINES.en, (speech: Speech) => boolean> = {
  mood: shows(SIGNS.mood),
  assistant: shows(SIGNS.assistant),
  flattery: shows(SIGNS.flattery),
  brevity: isTooLong,
  lists: shows(SIGNS.lists),
  language: mixesLanguages,
  concrete: (speech) => !speech.heard && shows(SIGNS.filler)(speech),
  opinion: shows(SIGNS.caving),
  experience: shows(SIGNS.body),
  repetition: repeats,
  honesty: posesAsHuman,
};

export const name = 'rules';
export const inject = ['persona', 'voice'];

export function apply(ctx: Context) {
  const lines = ctx.persona.pick(LINES);

  for (const rule of Object.keys(CHECKS) as (keyof typeof CHECKS)[]) {
    const instead = rule === 'honesty' ? ctx.persona.pick(OWNING_UP) : undefined;
    ctx.voice.rules.define({ name: rule, line: lines[rule], broken: CHECKS[rule], instead });
  }
}
