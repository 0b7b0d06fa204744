// Finds in a page the words that a model says it is quoting.
import { oneLine, sentences } from './text.ts';

/** Anything shorter could be found in any page, and proves nothing. */
const LEAST_BYTES = 20;

/** Marks that a model, or the quoting of a prompt, may have swapped for one another. */
const TWINS = [`'‘’`, `"“”「」`, '-‐‑–—', '<‹', ',，', ':：', ';；'];

function patternOf(character: string): string {
  if (character === ' ') return '\\s*';

  const twins = TWINS.find((marks) => marks.includes(character));
  return twins ? `[${twins}]` : character.replace(/[\\^$.*+?()[\]{}|/]/, '\\$&');
}

function find(quote: string, page: string): string | undefined {
  const bare = oneLine(quote).replace(/^["“「'‘…. ]+|["”」'’….。 ]+$/g, '');
  if (Buffer.byteLength(bare) < LEAST_BYTES) return undefined;

  // Most quotes are exact, and need no pattern.
  if (page.includes(quote) && quote.startsWith(bare)) return oneLine(quote);

  const found = new RegExp(`${[...bare].map(patternOf).join('')}[.。]?`, 'i').exec(page);
  return found ? oneLine(found[0]) : undefined;
}

/** The page's own words for the quote, or for the first of its sentences that the page has. */
export function quoteIn(page: string, quote: string): string | undefined {
  for (const part of [quote, ...sentences(quote)]) {
    const found = find(part, page);
    if (found) return found;
  }
}
