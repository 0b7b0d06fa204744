// Finds the feeds that a web page announces.
import { parseHttpUrl } from '../lib/address.ts';
import { decode, type Source } from './charset.ts';
import { tokenise } from './feed/tokens.ts';

const FEED_TYPE = /^\s*application\/(?:(?:rss|atom|rdf)\+xml|feed\+json)\b/i;
const ALTERNATE = /(?:^|\s)(?:alternate|feed)(?:\s|$)/i;
const COMMENTS = /\/comments?\b/i;

/** The tokeniser is for XML, and would take a script's text for tags. */
const SCRIPT = /<script\b.*?(?:<\/script|$)/gis;

/** Absolute addresses, in the page's order. Feeds of comments come last. */
export function feedLinksIn(bytes: Uint8Array, { url, contentType }: Source): string[] {
  const hrefs: string[] = [];
  let base: URL | undefined;

  for (const token of tokenise(decode(bytes, contentType).replace(SCRIPT, '<br'))) {
    if (typeof token === 'string') continue;

    const { href, rel = '', type = '' } = Object.fromEntries(token.attributes);
    if (href && token.name === 'base') base ??= parseHttpUrl(href, url);
    if (href && token.name === 'link' && ALTERNATE.test(rel) && FEED_TYPE.test(type)) {
      hrefs.push(href);
    }
  }

  const links = hrefs.flatMap((href) => parseHttpUrl(href, base ?? url)?.href ?? []);
  return [...new Set(links)]
    .filter((link) => !link.includes('/wp-json/'))
    .sort((a, b) => Number(COMMENTS.test(a)) - Number(COMMENTS.test(b)));
}
