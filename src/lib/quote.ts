// Checks a model's quotation against the page that it claims to quote.
import { escapeRegExp, oneLine, sentences } from './text.ts';

/** A shorter quotation could occur in any page, so it proves nothing. */
const MIN_QUOTE_BYTES = 20;

/** Groups of punctuation marks that a model, or a prompt's escaping, may have interchanged. */
const EQUIVALENT_MARKS = [`'‘’`, `"“”「」`, '-‐‑–—', '<‹', ',，', ':：', ';；'];

function patternOf(character: string): string {
  if (character === ' ') return '\\s*';

  const equivalents = EQUIVALENT_MARKS.find((marks) => marks.includes(character));
  return equivalents ? `[${equivalents}]` : escapeRegExp(character);
}

function find(quote: string, page: string): string | undefined {
  const trimmed = oneLine(quote).replace(/^["“「'‘…. ]+|["”」'’….。 ]+$/g, '');
  if (Buffer.byteLength(trimmed) < MIN_QUOTE_BYTES) return undefined;

  // Most quotes are exact, and need no pattern.
  if (page.includes(quote) && quote.startsWith(trimmed)) return oneLine(quote);

  const found = new RegExp(`${[...trimmed].map(patternOf).join('')}[.。]?`, 'i').exec(page);
  return found ? oneLine(found[0]) : undefined;
}

/** Returns the page's wording of the quote, or else of the first sentence of it that is found. */
export function findQuote(page: string, quote: string): string | undefined {
  for (const part of [quote, ...sentences(quote)]) {
    const found = find(part, page);
    if (found) return found;
  }
}
