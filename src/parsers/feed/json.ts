// Parses JSON Feed 1 and 1.1. Any field may have the wrong type.
import { asText, isRecord, parseJson } from '../../lib/validate.ts';
import type { Feed } from '../feed.ts';
import { parseDate } from './date.ts';
import { htmlField, linkField, textField } from './fields.ts';

function parseItem(item: Record<string, unknown>, url: string): Feed['items'][number] {
  const field = (name: string) => asText(item[name]);

  return {
    title: textField(field('title')),
    link:
      linkField(field('url'), url) ??
      linkField(field('external_url'), url) ??
      linkField(field('id')),
    published: parseDate(field('date_published')) ?? parseDate(field('date_modified')),
    summary:
      textField(field('summary')) ??
      textField(field('content_text')) ??
      htmlField(field('content_html')),
  };
}

export function parseJsonFeed(text: string, url: string): Feed | undefined {
  const feed = parseJson(text);
  if (!isRecord(feed) || !Array.isArray(feed.items)) return undefined;

  // Checks the version, because many APIs that are not feeds also return "items".
  if (!asText(feed.version).includes('jsonfeed.org')) return undefined;

  return {
    title: textField(asText(feed.title)),
    items: feed.items.filter(isRecord).map((item) => parseItem(item, url)),
  };
}
