// The `world` service: senses and searches that offer leads, the reading list, and pages as text.
import type { Context } from '../../kernel.ts';
import { createRegistry, type Registry } from '../../lib/registry.ts';
import type { Feed } from '../../parsers/feed.ts';
import { createFeeds, type Feeds } from './following/feeds.ts';
import type { Wanted } from './following/state.ts';
import { createSearching, createSkimming, type Search, type Sense, type Skim } from './leads.ts';
import { createReadingList, type ReadingList } from './reading-list.ts';
import type { Lead } from './state.ts';
import { createFeedCache } from './web/feeds.ts';
import { createFetch, type Fetch } from './web/fetch.ts';
import {
  BUILT_IN_READERS,
  createDownloadReader,
  createPageLoader,
  type Download,
  type Page,
  type Reader,
} from './web/readers.ts';

declare module '../../kernel.ts' {
  interface Events {
    /** Asks the readers for the text of a file that did not come from the web. */
    'world/read-file'(file: Download): Promise<{ text: string } | { error: unknown }>;
  }
}

export interface World {
  senses: Registry<Sense>;
  /** The last search defined is tried first. */
  searches: Registry<Search>;
  /** A reader turns one kind of page into text. The last one defined is tried first. */
  readers: Registry<Reader>;
  readingList: ReadingList;
  canSkim(): boolean;
  /** Pulls new leads from up to three senses. */
  skim(): Promise<Skim>;
  canSearch(): boolean;
  /** The new results of the first search that answers, or undefined if none does. */
  search(query: string, options?: { includeSeen?: boolean }): Promise<Lead[] | undefined>;
  /** A GET that follows the `web` settings. It rejects unless the status is a success. */
  fetch: Fetch;
  /** Fetches a page, if robots.txt allows it, and extracts its text. */
  read(url: string): Promise<Page>;
  /** A feed's latest entries, fetched with a conditional request. */
  feed(url: string): Promise<Feed>;
  /** Finds the feed at an address, or the feed of the site there. */
  findFeed(address: string): Promise<Wanted>;
  /** The sweep of all feeds. A plugin that replaces this service has none. */
  feeds?: Feeds;
}

export function createWorld(ctx: Context): (owner: Context) => World {
  const sensesOf = createRegistry<Sense>(ctx, 'sense', { methods: ['pull'] });
  const searchesOf = createRegistry<Search>(ctx, 'search', { methods: ['find'] });
  const readersOf = createRegistry<Reader>(ctx, 'reader', { methods: ['accepts', 'read'] });
  for (const reader of BUILT_IN_READERS) readersOf(ctx).define(reader);

  const web = createFetch(ctx);
  const fetch: Fetch = (...request) => ctx.time.working(web(...request));
  const read = createPageLoader(fetch, readersOf(ctx));
  const readingList = createReadingList(ctx);

  const readFile = createDownloadReader(readersOf(ctx));
  ctx.on('world/read-file', (file) => readFile(file).catch((error: unknown) => ({ error })));

  const cache = createFeedCache(ctx.store, fetch, readingList.hasSeen);
  const feeds = createFeeds(ctx, sensesOf(ctx), readingList, cache);

  async function findFeed(address: string) {
    return (await import('./following/discover.ts')).findFeed(fetch, address);
  }

  const shared = {
    readingList,
    fetch,
    read: (url: string) => ctx.time.working(read(url)),
    feed: cache.poll,
    findFeed,
    feeds,
    ...createSkimming(ctx, sensesOf(ctx), readingList, feeds),
    ...createSearching(ctx, searchesOf(ctx), readingList),
  };

  return (owner) => ({
    ...shared,
    senses: sensesOf(owner),
    searches: searchesOf(owner),
    readers: readersOf(owner),
  });
}
