// Reads JSON Feed 1 and 1.1, trusting no field to have the type that it should.
import { asText, isRecord, parseJson } from '../../lib/validate.ts';
import type { Feed } from '../feed.ts';
import { dateOf } from './date.ts';
import { htmlField, linkOf, textField } from './fields.ts';

function itemOf(item: Record<string, unknown>, url: string): Feed['items'][number] {
  const field = (name: string) => asText(item[name]);

  return {
    title: textField(field('title')),
    link: linkOf(field('url'), url) ?? linkOf(field('external_url'), url) ?? linkOf(field('id')),
    published: dateOf(field('date_published')) ?? dateOf(field('date_modified')),
    summary:
      textField(field('summary')) ??
      textField(field('content_text')) ??
      htmlField(field('content_html')),
  };
}

export function readJsonFeed(text: string, url: string): Feed | undefined {
  const feed = parseJson(text);
  if (!isRecord(feed) || !Array.isArray(feed.items)) return undefined;

  // Many an API answers with "items" too.
  if (!asText(feed.version).includes('jsonfeed.org')) return undefined;

  return {
    title: textField(asText(feed.title)),
    items: feed.items.filter(isRecord).map((item) => itemOf(item, url)),
  };
}
