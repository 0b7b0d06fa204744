// Reads the subscriptions in an OPML file. It takes every outline that has a feed's address, at any depth.

import { Fault } from '../lib/fault.ts';
import { oneLine } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { decode } from './charset.ts';
import { resolveEntities } from './entities.ts';
import { type Tag, tokenise } from './feed/tokens.ts';

export interface Subscription {
  /** As it is written. It is empty if the outline has none. */
  address: string;
  title?: string;
  site?: string;
  /** Why it cannot be a feed. */
  flaw?: string;
}

/** FreshRSS saves its recipes for scraping a page as outlines of these types. */
const SCRAPER_TYPE = /xpath|dotnotation|dotpath/i;
const FEED_TYPE = /^(?:rss|atom|feed|jsonfeed)$/i;
const LINK_TYPE = /^(?:link|include)$/i;

function subscriptionOf({ attributes }: Tag): Subscription | undefined {
  const attribute = (name: string) => oneLine(attributes.get(name) ?? '') || undefined;
  const type = attribute('type') ?? '';
  const site = attribute('htmlurl');
  const address = attribute('xmlurl') ?? (FEED_TYPE.test(type) ? attribute('url') : undefined);

  // Some readers escape a title twice.
  const title = resolveEntities(attribute('title') ?? attribute('text') ?? '') || undefined;

  if (address) {
    const flaw = SCRAPER_TYPE.test(type) && t`it is a scraper (${type}), not a feed`;
    return { address, title, site, ...(flaw && { flaw }) };
  }

  const isFolder = !site && !FEED_TYPE.test(type) && !LINK_TYPE.test(type);
  if (isFolder && !attributes.has('xmlurl')) return undefined;
  return { address: site ?? attribute('url') ?? '', title, flaw: t`it has no xmlUrl` };
}

/** In the file's order, with any repeats. */
export function parseOpml(bytes: Uint8Array): Subscription[] {
  const subscriptions: Subscription[] = [];
  let isOpml = false;

  for (const token of tokenise(decode(bytes))) {
    if (typeof token === 'string' || token.kind === 'close') continue;

    const name = token.name.replace(/^[^:]*:/, '');
    const subscription = name === 'outline' && subscriptionOf(token);
    if (subscription) subscriptions.push(subscription);
    isOpml ||= name === 'opml' || name === 'outline';
  }

  if (!isOpml) throw new Fault('not-opml', t`it is not an OPML file`);
  return subscriptions;
}
