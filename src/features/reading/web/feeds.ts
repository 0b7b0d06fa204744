// Polls feeds with conditional requests. Caches each feed's latest entries, to return on a 304.

import { parseHttpUrl } from '../../../lib/address.ts';
import { hash } from '../../../lib/dice.ts';
import { Fault } from '../../../lib/fault.ts';
import { cut } from '../../../lib/text.ts';
import { t } from '../../../lib/translate.ts';
import { type Feed, parseFeed } from '../../../parsers/feed.ts';
import type { Store } from '../../../store/types.ts';
import { FEEDS, type FeedState, MAX_CACHED_ENTRIES, MAX_FEEDS } from '../state.ts';
import type { Fetch } from './fetch.ts';

const MAX_ITEMS = 30;
const MAX_TEXT_CHARS = 300;

type Item = Feed['items'][number];

/** Entries without a date keep their order, after the others. */
const newestFirst = (a: Item, b: Item) =>
  (Date.parse(b.published ?? '') || 0) - (Date.parse(a.published ?? '') || 0);

function truncateFeed({ title, items }: Feed): Feed {
  const truncate = (text: string | null) => text && cut(text, MAX_TEXT_CHARS);
  const kept = items
    .toSorted(newestFirst)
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
  const cause = t`the feed at ${parseHttpUrl(address)?.host} is gone for good (410)`;
  return new Fault('status', t`${cause}. Unfollow it, or take it out of the config`);
}

export type FeedCache = ReturnType<typeof createFeedCache>;

export function createFeedCache(store: Store, fetch: Fetch, hasSeen: (url: string) => boolean) {
  const doc = store.open(FEEDS);
  const unsaved = new Map<number, FeedState>();
  let isDeferred = () => false;

  const isNew = ({ title, link }: Item) => Boolean(title && link && !hasSeen(link));

  /** Keeps this many entries, the unseen ones first. */
  function trimmed(state: FeedState, count: number): FeedState {
    const { feed } = state;
    if (!feed || feed.items.length <= count) return state;

    const unseen = feed.items.filter(isNew);
    const kept = [...new Set([...unseen, ...feed.items])].slice(0, count);
    const items = feed.items.filter((item) => kept.includes(item));
    const isPartial = state.isPartial || unseen.length > count || undefined;
    return { ...state, feed: { ...feed, items }, isPartial };
  }

  function saveAll() {
    if (unsaved.size === 0) return;

    const others = doc.get().feeds.filter(({ key }) => !unsaved.has(key));
    const feeds = [...unsaved.values(), ...others].slice(0, MAX_FEEDS);
    const share = Math.floor(MAX_CACHED_ENTRIES / feeds.length);

    doc.update((state) => (state.feeds = feeds.map((one) => trimmed(one, share))));
    unsaved.clear();
  }

  function save(feedState: FeedState) {
    if (store.readOnly) return;

    unsaved.set(feedState.key, feedState);
    if (!isDeferred()) saveAll();
  }

  function drop(address: string) {
    const others = doc.get().feeds.filter(({ key }) => key !== hash(address));
    unsaved.delete(hash(address));
    if (others.length < doc.get().feeds.length) doc.update((state) => (state.feeds = others));
  }

  async function poll(address: string): Promise<Feed> {
    const key = hash(address);
    const previous = unsaved.get(key) ?? doc.get().feeds.find((one) => one.key === key) ?? { key };
    if (previous.gone) throw goneFault(address);

    const isUsedUp = previous.isPartial && !previous.feed?.items.some(isNew);
    const { status, url, permanentUrl, headers, body } = await fetch(previous.movedTo ?? address, {
      conditions: isUsedUp ? {} : conditionalHeaders(previous),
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
  }

  return {
    poll,
    drop,
    save: saveAll,
    /** While this holds, polls are saved only by `save`, so that a sweep does not write the file 200 times. */
    deferWhile(test: () => boolean) {
      isDeferred = test;
    },
  };
}
