// Makes a feed's text and links safe to keep, whichever format they came in.
import { webUrl } from '../../lib/address.ts';
import { resolveEntities } from '../entities.ts';
import { textOf } from '../markup.ts';

/** In characters. Every link copies its base, so an endless base would cost quadratic time. */
const MAX_ADDRESS = 4096;

/** What a terminal would obey instead of showing: colour codes, controls, direction overrides. */
const CONTROLS = /\p{Cc}\[[\d;]*m|\p{Cc}|[\u202a-\u202e\u2066-\u2069]/gu;

/** Elements whose edges part one word from the next. */
export const BLOCK = /^(?:p|br|hr|div|li|d[dt]|t[dhr]|h[1-6]|pre|blockquote|figcaption)$/i;

/** Signs of real HTML, which "Vec<T>" and "a < b" lack. */
const MARKUP = /<\/[a-z]|<(?:p|br|hr|img)[\s/>]/i;

export function lineOf(text: string): string | null {
  return text.replace(/\s+/g, ' ').replace(CONTROLS, '').replace(/ {2,}/g, ' ').trim() || null;
}

export function lineOfHtml(html: string): string | null {
  const spaced = html.replace(/<\/?(\w+)/g, (tag, name) => (BLOCK.test(name) ? ` ${tag}` : tag));
  return lineOf(textOf(spaced));
}

/** For RSS, which never says whether a field is text or HTML. */
export function lineOfEither(text: string): string | null {
  return MARKUP.test(text) ? lineOfHtml(text) : lineOf(resolveEntities(text));
}

/** An absolute http or https address. A relative one needs a base. */
export function linkOf(address: string | undefined, base?: string): string | null {
  const written = address?.trim();
  const url = written ? webUrl(written, base) : undefined;
  if (!written || !url) return null;

  const { href } = url;
  if (href.length > MAX_ADDRESS) return null;

  // An address that needs no repair keeps the publisher's capitals.
  return href.toLowerCase() === written.toLowerCase() ? written : href;
}
