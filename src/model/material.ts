// Measures a piece of a prompt's material, and cuts it to a number of tokens.
import { sum } from '../lib/math.ts';
import { selectPassages } from '../lib/passages.ts';
import { countTokens, cutToTokens, oneLine, plain } from '../lib/text.ts';
import { share } from './share.ts';
import type { Material } from './types.ts';

/** When a log does not fit, one line may take this share of its room. */
const MAX_LINE_SHARE = 0.5;
/** A line that is cut to at least this many tokens keeps this many characters of its end. */
const END = { minTokens: 1000, length: 200 };

/** Stops material from closing its tag, and from spelling one of a model's control tokens. */
const escapeTags = (text: string) => plain(text).replace(/<(?=\s*[/|｜a-z])/gi, '‹');

/** An item of a list, as it stands in a prompt. */
export const asQuotedLine = (text: string) => escapeTags(oneLine(text));

const escapeLines = (lines: readonly string[]) => lines.filter(Boolean).map(escapeTags);
const sizeOf = (lines: readonly string[]) => sum(lines.map(countTokens)) + lines.length;

/** Cuts a long text in the middle, because a long message often ends with its question. */
function shorten(text: string, tokens: number): string {
  if (tokens < END.minTokens || countTokens(text) <= tokens) return cutToTokens(text, tokens);

  const end = [...text.slice(-2 * END.length)].slice(-END.length).join('');
  return `${cutToTokens(text, tokens - countTokens(` ${end}`))} ${end}`;
}

/** Keeps every line, and shortens the longest. */
export function cutEachLine(lines: readonly string[], tokens: number, gap = '\n'): string {
  const shares = share(lines.map(countTokens), tokens - lines.length);
  return lines
    .map((line, index) => shorten(line, shares[index] ?? 0))
    .filter(Boolean)
    .join(gap);
}

/** Keeps as many of the last lines as fit. */
function dropOldestLines(lines: readonly string[], tokens: number): string {
  if (sizeOf(lines) <= tokens) return lines.join('\n');

  const kept: string[] = [];
  let left = tokens;

  for (const line of lines.toReversed()) {
    const shown = cutToTokens(line, tokens * MAX_LINE_SHARE);
    left -= sizeOf([shown]);
    if (left < 0) break;
    kept.unshift(shown);
  }
  return kept.join('\n');
}

/** The lines for the most items that fit. */
function fitBest(linesFor: (count: number) => string[], count: number, tokens: number): string {
  let low = 0;
  let high = count;

  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (sizeOf(linesFor(middle)) <= tokens) low = middle;
    else high = middle - 1;
  }
  return linesFor(low).join('\n');
}

export function measure(content: Material): { size: number; cutTo(tokens: number): string } {
  if (typeof content === 'object' && 'best' in content) {
    const linesFor = (count: number) => escapeLines(content.best(count).map(oneLine));
    const all = linesFor(content.count);
    const size = sizeOf(all);
    const cutTo = (tokens: number) =>
      size <= tokens ? all.join('\n') : fitBest(linesFor, content.count, tokens);
    return { size, cutTo };
  }

  if (typeof content === 'object' && 'about' in content) {
    const text = escapeTags(content.text);
    const cutTo = (tokens: number) => selectPassages(text, content.about, tokens);
    return { size: countTokens(text), cutTo };
  }

  if (typeof content === 'object' && 'log' in content) {
    const lines = escapeLines(content.log.map(oneLine));
    return { size: sizeOf(lines), cutTo: (tokens) => dropOldestLines(lines, tokens) };
  }

  const lines = escapeLines(typeof content === 'string' ? [content] : content.map(oneLine));
  return { size: sizeOf(lines), cutTo: (tokens) => cutEachLine(lines, tokens) };
}
