// Polls feeds with conditional requests. Caches each feed's latest entries, to return on a 304.

import { parseHttpUrl } from '../../../lib/address.ts';
import { hash } from '../../../lib/dice.ts';
import { Fault } from '../../../lib/fault.ts';
import { cut } from '../../../lib/text.ts';
import { type Feed, parseFeed } from '../../../parsers/feed.ts';
import type { Store } from '../../../store/types.ts';
import { FEEDS, type FeedState, MAX_FEEDS } from '../state.ts';
import type { Fetch } from './fetch.ts';

const MAX_ITEMS = 30;
const MAX_TEXT_CHARS = 300;

function truncateFeed({ title, items }: Feed): Feed {
  const truncate = (text: string | null) => text && cut(text, MAX_TEXT_CHARS);
  const kept = items
    .slice(0, MAX_ITEMS)
    .map((item) => ({ ...item, title: truncate(item.title), summary: truncate(item.summary) }));
  return { title: truncate(title), items: kept };
}

function conditionalHeaders({ etag, lastModified }: FeedState): Record<string, string> {
  return {
    ...(etag && { 'if-none-match': etag }),
    ...(lastModified && { 'if-modified-since': lastModified }),
  };
}

function goneFault(address: string): Fault {
  const cause = `the feed at ${parseHttpUrl(address)?.host} is gone for good (410)`;
  return new Fault('status', `${cause}. Take it out of the config`);
}

export function createFeedPoller(store: Store, fetch: Fetch) {
  const doc = store.open(FEEDS);

  function save(feedState: FeedState) {
    if (store.readOnly) return;

    const others = doc.get().feeds.filter(({ key }) => key !== feedState.key);
    doc.update((state) => (state.feeds = [feedState, ...others].slice(0, MAX_FEEDS)));
  }

  return async function poll(address: string): Promise<Feed> {
    const key = hash(address);
    const previous = doc.get().feeds.find((feedState) => feedState.key === key) ?? { key };
    if (previous.gone) throw goneFault(address);

    const { status, url, permanentUrl, headers, body } = await fetch(previous.movedTo ?? address, {
      conditions: conditionalHeaders(previous),
      tolerate: (code) => code === 304 || code === 410,
    });
    const movedTo = permanentUrl === new URL(address).href ? undefined : permanentUrl;

    if (status === 410) {
      save({ key, gone: true });
      throw goneFault(address);
    }
    if (status === 304 && previous.feed) {
      if (movedTo !== previous.movedTo) save({ ...previous, movedTo });
      return previous.feed;
    }

    // Saves the ETag and Last-Modified values only after the body has parsed.
    const feed = truncateFeed(parseFeed(body, { url, contentType: headers['content-type'] }));
    save({ key, movedTo, etag: headers.etag, lastModified: headers['last-modified'], feed });
    return feed;
  };
}
