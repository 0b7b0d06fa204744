// The web as it meets it: senses that offer leads, a shelf of things to read, and pages as text.
import type { Response } from '../ground/net.ts';
import type { Context } from '../kernel.ts';
import { Fault } from '../lib/fault.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import { type Article, extractArticle } from './article.ts';
import { decode } from './charset.ts';
import { type Feed, parseFeed } from './feed.ts';
import { createSkimmer, type Sense, type Skim } from './senses.ts';
import { createShelf, type Shelf } from './shelf.ts';
import { createWeb } from './web.ts';

export interface Page extends Article {
  /** Where it was found, after any redirects. */
  url: string;
}

export interface World {
  senses: Registry<Sense>;
  shelf: Shelf;
  canSkim(): boolean;
  skim(): Promise<Skim>;
  /** A polite GET. It rejects unless the answer is a success. */
  fetch(url: string): Promise<Response>;
  read(url: string): Promise<Page>;
  feed(url: string): Promise<Feed>;
}

declare module '../kernel.ts' {
  interface Services {
    world: World;
  }
}

export const name = 'world';
export const inject = ['config', 'store', 'time', 'dice', 'net', 'health'];

export function apply(ctx: Context) {
  const fetch = createWeb(ctx);
  const shelf = createShelf(ctx.store);
  const senses = createRegistry<Sense>(ctx, 'sense', { methods: ['pull'] });
  const skimmer = createSkimmer(ctx, senses(ctx), shelf);

  async function read(address: string): Promise<Page> {
    const { url, body, headers } = await fetch(address);
    const contentType = headers['content-type'] ?? 'text/html';
    if (!/html|^text\//i.test(contentType))
      throw new Fault('no-article', `${url} is ${contentType}, not a page`);

    const article = /html/i.test(contentType)
      ? extractArticle(body, { url, contentType })
      : { title: '', text: decode(body, contentType).trim(), links: [] };

    if (!article.text) throw new Fault('no-article', `${url} has no article`);
    return { url, ...article };
  }

  async function feed(address: string): Promise<Feed> {
    const { url, body, headers } = await fetch(address);
    return parseFeed(body, { url, contentType: headers['content-type'] });
  }

  ctx.provide('world', (owner) => ({
    senses: senses(owner),
    shelf,
    ...skimmer,
    fetch,
    read,
    feed,
  }));
}
