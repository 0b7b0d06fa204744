// Parses RSS 0.9x, 1.0 and 2.0, and Atom 0.3 and 1.0.
import type { Feed } from '../feed.ts';
import { parseDate } from './date.ts';
import { htmlField, linkField, textField, untypedField } from './fields.ts';
import { type Element, ENTRY, elementsIn, parseXml, textIn } from './xml.ts';

const ROOT = /^(?:rss|feed|rdf:rdf|rdf)$/;

// The elements that can hold each field, in order of preference.
const TITLES = ['title', 'dc:title'];
const SUMMARIES = ['description', 'summary', 'dc:description', 'content:encoded', 'content'];
const PUBLISHED = ['pubdate', 'published', 'issued', 'dcterms:issued'];
const UPDATED = ['dc:date', 'updated', 'modified', 'dcterms:modified', 'created'];

type FieldReader = (element: Element) => string | null;

/** Searches only direct children, because an entry's `<source>` and `<image>` have titles too. */
function firstValue(parent: Element, names: readonly string[], read: FieldReader): string | null {
  for (const name of names) {
    for (const child of parent.children) {
      const value = typeof child !== 'string' && child.name === name && read(child);
      if (value) return value;
    }
  }
  return null;
}

const rssText: FieldReader = (element) => untypedField(textIn(element));

/** Reads a field by the type that Atom declares. `textIn` removes the tags of inline XHTML. */
function atomText(element: Element): string | null {
  const type = element.attributes.get('type')?.toLowerCase() ?? 'text';
  const mode = element.attributes.get('mode');
  if (!/text|html|xml/.test(type)) return null;

  const raw = textIn(element);
  const text = mode === 'base64' ? Buffer.from(raw, 'base64').toString() : raw;
  const isEscaped = type.includes('xhtml') ? mode && mode !== 'xml' : type.includes('html');
  return isEscaped ? htmlField(text) : textField(text);
}

function alternateLink({ attributes, base }: Element): string | null {
  const isAlternate = (attributes.get('rel') || 'alternate').toLowerCase() === 'alternate';
  return isAlternate ? linkField(attributes.get('href'), base) : null;
}

function alternateHtmlLink(link: Element): string | null {
  return /html/i.test(link.attributes.get('type') ?? 'html') ? alternateLink(link) : null;
}

/** Uses an id as the link if it is an absolute URL, unless it has `isPermaLink="false"`. */
function permalink(id: Element): string | null {
  return id.attributes.get('ispermalink')?.toLowerCase() === 'false' ? null : linkField(textIn(id));
}

function parseItem(entry: Element, readText: FieldReader): Feed['items'][number] {
  return {
    title: firstValue(entry, TITLES, readText),
    link:
      firstValue(entry, ['link'], (link) => linkField(textIn(link), link.base)) ??
      firstValue(entry, ['link'], alternateHtmlLink) ??
      firstValue(entry, ['link'], alternateLink) ??
      firstValue(entry, ['guid', 'id'], permalink) ??
      linkField(entry.attributes.get('rdf:about')),
    published: firstValue(entry, [...PUBLISHED, ...UPDATED], (date) => parseDate(textIn(date))),
    summary: firstValue(entry, SUMMARIES, readText),
  };
}

/** Finds entries at any depth: RSS 1.0 puts them beside the channel, and unclosed tags nest them. */
function entriesIn(parent: Element): Element[] {
  return elementsIn(parent).flatMap((child) => (ENTRY.test(child.name) ? child : entriesIn(child)));
}

export function parseXmlFeed(text: string, url: string): Feed | undefined {
  const root = elementsIn(parseXml(text, url)).find(({ name }) => ROOT.test(name));
  if (!root) return undefined;

  // An RDF document without a channel or entries is not a feed.
  const channel = elementsIn(root).find(({ name }) => name === 'channel');
  const entries = entriesIn(root);
  if (root.name.startsWith('rdf') && !channel && entries.length === 0) return undefined;

  const readText = root.name === 'feed' ? atomText : rssText;
  return {
    title: firstValue(channel ?? root, TITLES, readText),
    items: entries.map((entry) => parseItem(entry, readText)),
  };
}
