// Makes a feed's text and links safe to keep, whichever format they came in.
import { webUrl } from '../../lib/address.ts';
import { oneLine } from '../../lib/text.ts';
import { resolveEntities } from '../entities.ts';
import { textOf } from '../markup.ts';

/** In characters. Every link copies its base, so an endless base would cost quadratic time. */
const MAX_ADDRESS = 4096;

/** Signs of real HTML, which "Vec<T>" and "a < b" lack. */
const MARKUP = /<\/[a-z]|<(?:p|br|hr|img)[\s/>]/i;

/** A field that is empty is absent. */
export const textField = (text: string) => oneLine(text) || null;

export const htmlField = (html: string) => textField(textOf(html));

/** For RSS, which never says whether a field is text or HTML. */
export function untypedField(text: string): string | null {
  return MARKUP.test(text) ? htmlField(text) : textField(resolveEntities(text));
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
