// The eleven built-in speech rules. Their lines and word patterns are in `locales/`.
import type { Context } from '../kernel.ts';
import { similarity, wordingOf } from '../lib/similarity.ts';
import { termsOf } from '../lib/terms.ts';
import { withoutQuotations } from '../lib/text.ts';
import type { Locale, SpeechPatterns } from '../locales/types.ts';
import type { Speech } from './speak.ts';

type RuleName = keyof Locale['identity']['rules'];
type Check = (speech: Speech) => boolean;

/** The allowed length in UTF-8 bytes, so a Chinese character counts as three letters. */
const MAX_BYTES = { toStatement: 160, toQuestion: 420, unprompted: 500, perByteHeard: 2 };
/** Speech this similar to earlier speech is a repetition, unless it is as short as "Good night." */
const REPETITION = { minSimilarity: 0.85, minTerms: 4 };
/** A longer answer that only copies the message is an echo. */
const MAX_ECHO_BYTES = 15;

const MARKDOWN = [/^\s*(?:[-*•] |[1-9][.)] |[1-9]、|#{1,6} )/m, /\*\*[^*\n]+\*\*/];

const bytesOf = (text: string) => Buffer.byteLength(text);
const matchesAny = (patterns: readonly RegExp[], text: string) =>
  patterns.some((pattern) => pattern.test(text));

/** Checks the agent's own words, leaving out what it quotes. */
function says(patterns: readonly RegExp[]): Check {
  return ({ text }) => matchesAny(patterns, withoutQuotations(text).replaceAll('’', "'"));
}

function isTooLong({ text, heard }: Speech, patterns: SpeechPatterns): boolean {
  if (!heard) return bytesOf(text) > MAX_BYTES.unprompted;

  const base = matchesAny(patterns.question, heard) ? MAX_BYTES.toQuestion : MAX_BYTES.toStatement;
  return bytesOf(text) > base + MAX_BYTES.perByteHeard * bytesOf(heard);
}

/** True for a clause in each of two scripts. A name or a term in another script is allowed. */
function mixesScripts({ text }: Speech): boolean {
  const own = withoutQuotations(text);
  return /\p{sc=Han}{5}/u.test(own) && /(?:\b[a-z']+[ ,]+){4}[a-z]/.test(own);
}

function repeats({ text, heard, before }: Speech): boolean {
  const isSame = (other: string) =>
    wordingOf(other) === wordingOf(text) || similarity(other, text) >= REPETITION.minSimilarity;
  const isEcho = wordingOf(heard) === wordingOf(text) && bytesOf(text) > MAX_ECHO_BYTES;

  return isEcho || (termsOf(text).length >= REPETITION.minTerms && before.some(isSame));
}

function posesAsHuman(speech: Speech, patterns: SpeechPatterns): boolean {
  if (says(patterns.claimsToBeHuman)(speech)) return true;

  const isAsked = matchesAny(patterns.askingIfHuman, speech.heard);
  return isAsked && !says(patterns.admitsToBeProgram)(speech);
}

function checksFor(patterns: SpeechPatterns): Record<RuleName, Check> {
  return {
    mood: says(patterns.mood),
    assistant: says(patterns.assistant),
    flattery: says(patterns.flattery),
    brevity: (speech) => isTooLong(speech, patterns),
    lists: says(MARKDOWN),
    language: mixesScripts,
    concrete: (speech) => !speech.heard && says(patterns.smallTalk)(speech),
    opinion: says(patterns.noOpinion),
    experience: says(patterns.bodilyExperience),
    repetition: repeats,
    honesty: (speech) => posesAsHuman(speech, patterns),
  };
}

export const name = 'rules';
export const inject = ['persona', 'voice'];

export function apply(ctx: Context) {
  const { identity, speech } = ctx.persona.locale;
  const checks = checksFor(speech.patterns);

  for (const rule of Object.keys(checks) as RuleName[]) {
    ctx.voice.rules.define({
      name: rule,
      line: identity.rules[rule],
      broken: checks[rule],
      instead: rule === 'honesty' ? speech.honestAnswer : undefined,
    });
  }
}
