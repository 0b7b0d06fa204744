// Finds the entries and their fields in RSS 0.9x, 1.0 and 2.0, and in Atom 0.3 and 1.0.
import type { Feed } from '../feed.ts';
import { dateOf } from './date.ts';
import { htmlField, linkOf, textField, untypedField } from './fields.ts';
import { type Element, ENTRY, elementsIn, parseXml, textIn } from './xml.ts';

const ROOT = /^(?:rss|feed|rdf:rdf|rdf)$/;

// Where each field may be found, best first.
const TITLES = ['title', 'dc:title'];
const SUMMARIES = ['description', 'summary', 'dc:description', 'content:encoded', 'content'];
const PUBLISHED = ['pubdate', 'published', 'issued', 'dcterms:issued'];
const UPDATED = ['dc:date', 'updated', 'modified', 'dcterms:modified', 'created'];

type Read = (element: Element) => string | null;

/** Only direct children count: an entry's `<source>` and `<image>` have titles of their own. */
function first(parent: Element, names: readonly string[], read: Read): string | null {
  for (const name of names) {
    for (const child of parent.children) {
      const value = typeof child !== 'string' && child.name === name && read(child);
      if (value) return value;
    }
  }
  return null;
}

const rssText: Read = (element) => untypedField(textIn(element));

/** Atom says what each field holds. The tags of inline XHTML are gone already. */
function atomText(element: Element): string | null {
  const type = element.attributes.get('type')?.toLowerCase() ?? 'text';
  const mode = element.attributes.get('mode');
  if (!/text|html|xml/.test(type)) return null;

  const written = textIn(element);
  const text = mode === 'base64' ? Buffer.from(written, 'base64').toString() : written;
  const isEscaped = type.includes('xhtml') ? mode && mode !== 'xml' : type.includes('html');
  return isEscaped ? htmlField(text) : textField(text);
}

function alternate({ attributes, base }: Element): string | null {
  const isAlternate = (attributes.get('rel') || 'alternate').toLowerCase() === 'alternate';
  return isAlternate ? linkOf(attributes.get('href'), base) : null;
}

function alternatePage(link: Element): string | null {
  return /html/i.test(link.attributes.get('type') ?? 'html') ? alternate(link) : null;
}

/** An identifier serves as a link only if it is a whole address and does not deny being one. */
function permalink(id: Element): string | null {
  return id.attributes.get('ispermalink')?.toLowerCase() === 'false' ? null : linkOf(textIn(id));
}

function itemOf(entry: Element, readText: Read): Feed['items'][number] {
  return {
    title: first(entry, TITLES, readText),
    link:
      first(entry, ['link'], (link) => linkOf(textIn(link), link.base)) ??
      first(entry, ['link'], alternatePage) ??
      first(entry, ['link'], alternate) ??
      first(entry, ['guid', 'id'], permalink) ??
      linkOf(entry.attributes.get('rdf:about')),
    published: first(entry, [...PUBLISHED, ...UPDATED], (date) => dateOf(textIn(date))),
    summary: first(entry, SUMMARIES, readText),
  };
}

/** At any depth: RSS 1.0 puts them beside the channel, and an unclosed tag buries them. */
function entriesIn(parent: Element): Element[] {
  return elementsIn(parent).flatMap((child) => (ENTRY.test(child.name) ? child : entriesIn(child)));
}

export function readXmlFeed(text: string, url: string): Feed | undefined {
  const root = elementsIn(parseXml(text, url)).find(({ name }) => ROOT.test(name));
  if (!root) return undefined;

  // RDF describes many things that are not feeds.
  const channel = elementsIn(root).find(({ name }) => name === 'channel');
  const entries = entriesIn(root);
  if (root.name.startsWith('rdf') && !channel && entries.length === 0) return undefined;

  const readText = root.name === 'feed' ? atomText : rssText;
  return {
    title: first(channel ?? root, TITLES, readText),
    items: entries.map((entry) => itemOf(entry, readText)),
  };
}
