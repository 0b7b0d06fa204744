// The web as it meets it: senses and searches that offer leads, a shelf, and pages as text.
import type { Context } from '../../kernel.ts';
import { createRegistry, type Registry } from '../../lib/registry.ts';
import type { Feed } from '../../parsers/feed.ts';
import { createSearcher, createSkimmer, type Search, type Sense, type Skim } from './leads.ts';
import { createShelf, type Lead, type Shelf } from './reading-list.ts';
import { createPoller } from './web/feeds.ts';
import { createWeb, type Fetch } from './web/fetch.ts';
import { BUILT_IN_READERS, createReading, type Page, type Reader } from './web/readers.ts';

export interface World {
  senses: Registry<Sense>;
  /** Of searches, as of readers, the last defined is tried first. */
  searches: Registry<Search>;
  readers: Registry<Reader>;
  shelf: Shelf;
  canSkim(): boolean;
  skim(): Promise<Skim>;
  canSearch(): boolean;
  /** The unseen results of the first search that answers; undefined if none does. */
  search(query: string): Promise<Lead[] | undefined>;
  /** A polite GET. It rejects unless the answer is a success. */
  fetch: Fetch;
  read(url: string): Promise<Page>;
  /** A feed's latest entries, polled with a conditional request. */
  feed(url: string): Promise<Feed>;
}

declare module '../../kernel.ts' {
  interface Services {
    world: World;
  }
}

export const name = 'world';
export const inject = ['config', 'store', 'time', 'dice', 'net', 'health'];

export function apply(ctx: Context) {
  const web = createWeb(ctx);
  const fetch: Fetch = (...request) => ctx.time.working(web(...request));
  const shelf = createShelf(ctx.store);
  const senses = createRegistry<Sense>(ctx, 'sense', { methods: ['pull'] });
  const searches = createRegistry<Search>(ctx, 'search', { methods: ['find'] });
  const readers = createRegistry<Reader>(ctx, 'reader', { methods: ['accepts', 'read'] });

  for (const reader of BUILT_IN_READERS) readers(ctx).define(reader);

  const read = createReading(fetch, readers(ctx));
  const shared = {
    shelf,
    fetch,
    read: (url: string) => ctx.time.working(read(url)),
    feed: createPoller(ctx.store, fetch),
    ...createSkimmer(ctx, senses(ctx), shelf),
    ...createSearcher(ctx, searches(ctx), shelf),
  };

  ctx.provide('world', (owner) => ({
    ...shared,
    senses: senses(owner),
    searches: searches(owner),
    readers: readers(owner),
  }));
}
