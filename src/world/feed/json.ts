// Reads JSON Feed 1 and 1.1, trusting no field to have the type that it should.
import type { Feed } from '../feed.ts';
import { dateOf } from './date.ts';
import { lineOf, lineOfHtml, linkOf } from './fields.ts';

type Fields = Record<string, unknown>;

const stringOf = (value: unknown) => (typeof value === 'string' ? value : '');

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function itemOf(item: Fields, url: string): Feed['items'][number] {
  const field = (name: string) => stringOf(item[name]);

  return {
    title: lineOf(field('title')),
    link: linkOf(field('url'), url) ?? linkOf(field('external_url'), url) ?? linkOf(field('id')),
    published: dateOf(field('date_published')) ?? dateOf(field('date_modified')),
    summary:
      lineOf(field('summary')) ??
      lineOf(field('content_text')) ??
      lineOfHtml(field('content_html')),
  };
}

export function readJsonFeed(text: string, url: string): Feed | undefined {
  const feed = parse(text);
  if (!isFields(feed) || !Array.isArray(feed.items)) return undefined;

  // Many an API answers with "items" too.
  if (!stringOf(feed.version).includes('jsonfeed.org')) return undefined;

  return {
    title: lineOf(stringOf(feed.title)),
    items: feed.items.filter(isFields).map((item) => itemOf(item, url)),
  };
}
