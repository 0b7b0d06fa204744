// Measures, truncates and cleans text in any script.
import { t } from './translate.ts';

/** Text that a terminal would act on: escape sequences, control codes and direction overrides. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the pattern exists to remove them
const ESCAPES = /\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: the pattern exists to remove them
const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
/** Any white space except a single space, which needs no replacing. */
const IRREGULAR_SPACE = /\s{2,}|[^\S ]/g;

/** Continues the previous character: a low surrogate, an accent, a skin tone or an emoji joiner. */
const CONTINUATION = /^(?:[\udc00-\udfff]|[\p{M}\p{Emoji_Modifier}\u200d])/u;
const TRAILING_REGIONAL_INDICATORS = /\p{Regional_Indicator}+$/u;

/** A full stop after an initial or a title, as in "L.A." and "Dr.", does not end a sentence. */
const SENTENCE_BREAK =
  /(?<=[.!?]["'”’)]?)(?<!\b(?:[A-Z]|Dr|Mrs?|Ms|St|vs|e\.g|i\.e)\.)\s+|(?<=[。！？][”」）]?)(?![”」）。！？])|\n+/;

/** Removes escape sequences and control codes, so that the text is safe to print. */
export function plain(text: string): string {
  return text.replace(ESCAPES, '').replace(CONTROLS, '');
}

/** Replaces what a strict JSON parser refuses: half of a surrogate pair, and NUL. */
export const wellFormed = (text: string) => text.toWellFormed().replaceAll('\0', '');

/** How `JSON.stringify` writes half of a surrogate pair, and NUL. */
const ILL_FORMED_IN_JSON = /\\u(?:d|0000)/;

/** The value if every string in it is well formed, and otherwise a mended copy. */
export function wellFormedJson<T>(value: T): T {
  if (!ILL_FORMED_IN_JSON.test(JSON.stringify(value))) return value;

  const mend = (_: string, part: unknown) => (typeof part === 'string' ? wellFormed(part) : part);
  return JSON.parse(JSON.stringify(value, mend));
}

export function oneLine(text: string): string {
  return plain(text.replace(IRREGULAR_SPACE, ' ')).trim();
}

/** Removes URLs. The story must not contain any, even from a title or a model's output. */
export function withoutUrls(text: string): string {
  return oneLine(text.replace(/https?:\/\/\S+/g, ''));
}

/** Makes a text match itself in a regular expression. */
export const escapeRegExp = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

export const matchesAny = (patterns: readonly RegExp[], text: string) =>
  patterns.some((pattern) => pattern.test(text));

/** Removes quoted passages, which are not the writer's own statements. */
export function withoutQuotations(text: string): string {
  return text.replace(/"[^"]*"|“[^”]*”|《[^》]*》|「[^」]*」|`[^`]*`/g, ' ');
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentences(text: string): string[] {
  return text
    .split(SENTENCE_BREAK)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}

function splitsCharacter(text: string, end: number): boolean {
  if (text[end - 1] === '\u200d' || CONTINUATION.test(text.slice(end, end + 2))) return true;

  // A flag emoji is two regional indicators, each of two UTF-16 units.
  const flags =
    TRAILING_REGIONAL_INDICATORS.exec(text.slice(Math.max(0, end - 64), end))?.[0] ?? '';
  return flags.length % 4 !== 0;
}

/** At most `length` UTF-16 units of the text, ending in "…" if cut. No character is split. */
export function cut(text: string, length: number): string {
  if (text.length <= length) return text;
  if (length < 1) return '';

  let end = Math.floor(length) - 1;
  while (end > 0 && splitsCharacter(text, end)) end--;
  return `${text.slice(0, end).trimEnd()}…`;
}

/**
 * Estimates a model's tokens on the high side. It counts three ASCII characters as a token, where
 * English averages four. In other scripts it counts about two bytes as a token, because small
 * vocabularies split them finely.
 */
export function countTokens(text: string): number {
  const extraBytes = Buffer.byteLength(text) - text.length;
  return Math.ceil(text.length / 3 + extraBytes * 0.6);
}

function cutToSize(text: string, maxSize: number, sizeOf: (text: string) => number): string {
  let kept = text;
  for (let size = sizeOf(kept); size > Math.max(0, maxSize); size = sizeOf(kept)) {
    kept = cut(text, Math.min(kept.length - 1, (kept.length * maxSize) / size));
  }
  return kept;
}

export const cutToTokens = (text: string, tokens: number) => cutToSize(text, tokens, countTokens);
export const cutToBytes = (text: string, bytes: number) =>
  cutToSize(text, bytes, Buffer.byteLength);

export function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);

  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const replace = (row[j] ?? 0) + (a[i] === b[j] ? 0 : 1);
      next.push(Math.min(replace, (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    row = next;
  }
  return row[b.length] ?? 0;
}

/** Suggests the known word closest to a mistyped one. The hint starts with a space. */
export function didYouMean(word: string, known: readonly string[]): string {
  const distance = (other: string) =>
    editDistance(cut(word, 80).toLowerCase(), other.toLowerCase());
  const [nearest] = [...known].sort((a, b) => distance(a) - distance(b));
  return nearest ? t` Did you mean "${nearest}"?` : '';
}

/** A Markdown list. */
export const bullets = (lines: readonly string[]) => lines.map((line) => `- ${line}`).join('\n');

/** "[1]", "[1][3]" or "[1, 3]". */
export const CITATIONS = / ?\[\d+(?:\s*[,，]\s*\d+)*\]/g;

export const withoutCitations = (text: string) => text.replace(CITATIONS, '');
