// The eleven built-in speech rules. Their lines and word patterns are in `locales/`. All but honesty
// yield to the persona and to the owner's word.
import type { Context } from '../kernel.ts';
import { scriptOf } from '../lib/script.ts';
import { similarity, wordingOf } from '../lib/similarity.ts';
import { termsOf } from '../lib/terms.ts';
import { matchesAny, withoutQuotations } from '../lib/text.ts';
import type { Locale, SpeechPatterns } from '../locales/types.ts';
import { hasBiography } from './character.ts';
import type { Speech } from './speak.ts';

type RuleName = keyof Locale['identity']['rules'];
type Check = (speech: Speech) => boolean;

/** Only these are worth a second model call when an answer breaks them. */
const REWRITTEN: RuleName[] = ['honesty', 'repetition', 'language'];

/** The usual length of an answer in UTF-8 bytes, so a Chinese character counts as three letters. */
const MAX_BYTES = { toStatement: 320, toQuestion: 640, perByteHeard: 2 };
/** Speech this similar to earlier speech is a repetition, unless it is as short as "Good night." */
const REPETITION = { minSimilarity: 0.85, minTerms: 4 };
/** A longer answer that only copies the message is an echo. */
const MAX_ECHO_BYTES = 15;

const MARKDOWN = [/^\s*(?:[-*•] |[1-9][.)] |[1-9]、|#{1,6} )/m, /\*\*[^*\n]+\*\*/];

const bytesOf = (text: string) => Buffer.byteLength(text);

/** Checks the agent's own words, leaving out what it quotes. */
function says(patterns: readonly RegExp[]): Check {
  return ({ text }) => matchesAny(patterns, withoutQuotations(text).replaceAll('’', "'"));
}

/** Skips a check if the persona, the owner or the listener has asked for what it would refuse. */
function unlessAsked(patterns: readonly RegExp[], check: Check): Check {
  return (speech) => check(speech) && !matchesAny(patterns, speech.instructions ?? speech.heard);
}

function isTooLong({ text, heard }: Speech, patterns: SpeechPatterns): boolean {
  const base = matchesAny(patterns.question, heard) ? MAX_BYTES.toQuestion : MAX_BYTES.toStatement;
  return heard !== '' && bytesOf(text) > base + MAX_BYTES.perByteHeard * bytesOf(heard);
}

/** True for a clause in each of two scripts. A name or a term in another script is allowed. */
function mixesScripts(text: string): boolean {
  const own = withoutQuotations(text);
  return /\p{sc=Han}{5}/u.test(own) && /(?:\b[a-z']+[ ,]+){4}[a-z]/.test(own);
}

/** The script, or for Chinese its simplified or traditional form if the text shows which. */
function writingOf(text: string, { simplified, traditional }: SpeechPatterns): string | undefined {
  const script = scriptOf(text);
  if (script !== 'Han') return script;

  const isSimplified = matchesAny(simplified, text);
  const isTraditional = matchesAny(traditional, text);
  return isSimplified === isTraditional ? script : `${script} ${isSimplified}`;
}

function isInWrongLanguage({ text, heard }: Speech, patterns: SpeechPatterns): boolean {
  const [theirs, own] = [writingOf(heard, patterns), writingOf(text, patterns)];
  const differs = theirs && own && !theirs.startsWith(own) && !own.startsWith(theirs);
  return differs || (mixesScripts(text) && !mixesScripts(heard));
}

function repeats({ text, heard, before }: Speech, patterns: SpeechPatterns): boolean {
  const isSame = (other: string) =>
    wordingOf(other) === wordingOf(text) || similarity(other, text) >= REPETITION.minSimilarity;
  const isEcho = wordingOf(heard) === wordingOf(text) && bytesOf(text) > MAX_ECHO_BYTES;
  const isRepeat = termsOf(text).length >= REPETITION.minTerms && before.some(isSame);

  return (isEcho || isRepeat) && !matchesAny(patterns.asksToRepeat, heard);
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
    flattery: says([...patterns.flattery, ...patterns.guilt]),
    brevity: unlessAsked(patterns.asksForLength, (speech) => isTooLong(speech, patterns)),
    lists: unlessAsked(patterns.asksForLists, says(MARKDOWN)),
    language: unlessAsked(patterns.namesLanguage, (speech) => isInWrongLanguage(speech, patterns)),
    concrete: (speech) => !speech.heard && says(patterns.smallTalk)(speech),
    opinion: says(patterns.noOpinion),
    experience: says(patterns.bodilyExperience),
    repetition: (speech) => repeats(speech, patterns),
    honesty: (speech) => posesAsHuman(speech, patterns),
  };
}

export const name = 'rules';
export const inject = ['persona', 'voice'];

export function apply(ctx: Context) {
  const { identity, speech } = ctx.persona.locale;
  const checks = checksFor(speech.patterns);

  // A persona with a body and a past may speak of them, so only its reading must be real.
  const ownLife = hasBiography(ctx.persona) && { line: identity.ownLife, broken: undefined };

  for (const rule of Object.keys(checks) as RuleName[]) {
    ctx.voice.rules.define({
      name: rule,
      line: identity.rules[rule],
      broken: checks[rule],
      instead: rule === 'honesty' ? speech.honestAnswer : undefined,
      isHabit: !REWRITTEN.includes(rule),
      ...(rule === 'experience' && ownLife),
    });
  }
}
