// Cleans the text and link fields of a feed, in any format, so that they are safe to store.
import { parseHttpUrl } from '../../lib/address.ts';
import { oneLine } from '../../lib/text.ts';
import { resolveEntities } from '../entities.ts';
import { textOf } from '../markup.ts';

/** Every link copies its base URL, so an unlimited base would take quadratic time. */
const MAX_URL_CHARACTERS = 4096;

/** Matches real HTML, but not "Vec<T>" or "a < b". */
const MARKUP = /<\/[a-z]|<(?:p|br|hr|img)[\s/>]/i;

/** An empty field becomes null. */
export const textField = (text: string) => oneLine(text) || null;

export const htmlField = (html: string) => textField(textOf(html));

/** Detects whether a field is text or HTML, because RSS does not declare it. */
export function untypedField(text: string): string | null {
  return MARKUP.test(text) ? htmlField(text) : textField(resolveEntities(text));
}

/** Returns an absolute http or https URL, or null. A relative address needs a base. */
export function linkField(address: string | undefined, base?: string): string | null {
  const raw = address?.trim();
  const url = raw ? parseHttpUrl(raw, base) : undefined;
  if (!raw || !url) return null;

  const { href } = url;
  if (href.length > MAX_URL_CHARACTERS) return null;

  // Keeps the publisher's capitals if parsing changed nothing else.
  return href.toLowerCase() === raw.toLowerCase() ? raw : href;
}
