// Reads the entries of an RSS, Atom or JSON feed. It goes by the content, as servers mislabel feeds.
import { Fault } from '../lib/fault.ts';
import { decode, type Source } from './charset.ts';
import { readJsonFeed } from './feed/json.ts';
import { readXmlFeed } from './feed/syndication.ts';

export interface Feed {
  title: string | null;
  items: {
    title: string | null;
    /** An absolute http or https address. */
    link: string | null;
    /** When it was published, or else updated, as an ISO string in UTC. */
    published: string | null;
    summary: string | null;
  }[];
}

export function parseFeed(bytes: Uint8Array, { url, contentType }: Source): Feed {
  const text = decode(bytes, contentType).trimStart();
  const feed = text.startsWith('{') ? readJsonFeed(text, url) : readXmlFeed(text, url);

  if (!feed) throw new Fault('not-a-feed', `${url} is not an RSS, Atom or JSON feed`);
  return feed;
}
