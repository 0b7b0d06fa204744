// Reads the entries of an RSS or Atom feed.
import { webUrl } from '../lib/address.ts';
import { Fault } from '../lib/fault.ts';
import { oneLine } from '../lib/text.ts';
import { decode, type Source } from './charset.ts';
import { attribute, textOf, tokens } from './markup.ts';

export interface Feed {
  title: string | null;
  items: {
    title: string | null;
    link: string | null;
    published: string | null;
    summary: string | null;
  }[];
}

/** The first text found in each kind of element. */
type Fields = Map<string, string>;

function itemOf(fields: Fields, url: string): Feed['items'][number] {
  const first = (...names: string[]) =>
    names.map((name) => oneLine(fields.get(name) ?? '')).find(Boolean);
  const link = first('link', 'guid');
  const date = Date.parse(first('pubdate', 'published', 'dc:date', 'updated') ?? '');

  return {
    title: oneLine(textOf(first('title') ?? '')) || null,
    link: (link && webUrl(link, url)?.href) || null,
    published: Number.isNaN(date) ? null : new Date(date).toISOString(),
    summary: oneLine(textOf(first('description', 'summary') ?? '')) || null,
  };
}

export function parseFeed(bytes: Uint8Array, { url, contentType }: Source): Feed {
  const channel: Fields = new Map();
  const entries: Fields[] = [];
  let fields = channel;
  let text = '';
  let isFeed = false;

  for (const token of tokens(decode(bytes, contentType))) {
    if (token.kind === 'text') {
      text += token.text;
      continue;
    }

    if (token.name === 'item' || token.name === 'entry') {
      fields = token.kind === 'open' ? new Map() : channel;
      if (fields !== channel) entries.push(fields);
    } else if (!fields.get(token.name)) {
      const isAlternate = (attribute(token.attributes, 'rel') ?? 'alternate') === 'alternate';
      const value =
        token.kind === 'close' ? text.trim() : isAlternate && attribute(token.attributes, 'href');
      if (value) fields.set(token.name, value);
    }
    isFeed ||= ['rss', 'feed', 'rdf:rdf'].includes(token.name);
    text = '';
  }

  if (!isFeed) throw new Fault('not-a-feed', `${url} is not an RSS or Atom feed`);
  return { title: itemOf(channel, url).title, items: entries.map((entry) => itemOf(entry, url)) };
}
