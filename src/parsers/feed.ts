// Parses an RSS, Atom or JSON feed. The content decides the format, because servers mislabel feeds.

import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { decode, type Source } from './charset.ts';
import { parseJsonFeed } from './feed/json.ts';
import { parseXmlFeed } from './feed/rss-atom.ts';

export interface Feed {
  title: string | null;
  items: {
    title: string | null;
    /** An absolute http or https URL. */
    link: string | null;
    /** The time of publication, or else of the last update, as an ISO string in UTC. */
    published: string | null;
    summary: string | null;
  }[];
}

export function parseFeed(bytes: Uint8Array, { url, contentType }: Source): Feed {
  const text = decode(bytes, contentType).trimStart();
  const feed = text.startsWith('{') ? parseJsonFeed(text, url) : parseXmlFeed(text, url);

  if (!feed) throw new Fault('not-a-feed', t`${url} is not an RSS, Atom or JSON feed`);
  return feed;
}
