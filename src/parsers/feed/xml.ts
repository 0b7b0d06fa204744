// Builds a tree from XML that may be malformed. It resolves base URLs and namespace prefixes.
import { linkField } from './fields.ts';
import { tokenise } from './tokens.ts';

export interface Element {
  name: string;
  attributes: ReadonlyMap<string, string>;
  /** The base URL for relative links, after applying `xml:base`. */
  base: string;
  children: (Element | string)[];
}

/** Deeper tags are dropped and their text is kept. This bounds recursion and end-tag searches. */
const MAX_DEPTH = 64;

/** HTML tags that have no end tag. They appear when a feed includes unescaped HTML. */
const VOID_TAG = /^(?:br|hr|img|wbr)$/;

/** Elements that separate words. */
const BLOCK_TAG = /^(?:p|br|hr|div|li|d[dt]|t[dhr]|h[1-6]|pre|blockquote|figcaption)$/;

export const ENTRY = /^(?:item|entry)$/;

/** The standard prefix of each namespace. It replaces the prefix that the feed declares. */
const PREFIXES: [namespace: RegExp, prefix: string][] = [
  [/w3\.org\/2005\/atom|purl\.org\/atom\/ns|purl\.org\/rss\/1\.0\/?$/i, ''],
  [/purl\.org\/dc\/elements/i, 'dc:'],
  [/purl\.org\/dc\/terms/i, 'dcterms:'],
  [/purl\.org\/rss\/1\.0\/modules\/content/i, 'content:'],
  [/22-rdf-syntax-ns/i, 'rdf:'],
];

/** Records a tag's prefixes for the rest of the document. Feeds do not reuse a prefix. */
function recordPrefixes(attributes: Element['attributes'], prefixes: Map<string, string>): void {
  for (const [key, value] of attributes) {
    const known = key.startsWith('xmlns:') && PREFIXES.find(([namespace]) => namespace.test(value));
    if (known) prefixes.set(`${key.slice('xmlns:'.length)}:`, known[1]);
  }
}

/** Returns an unnamed element that contains the whole document. */
export function parseXml(source: string, url: string): Element {
  const document: Element = { name: '', attributes: new Map(), base: url, children: [] };
  const open: Element[] = [];
  const prefixes = new Map<string, string>();
  const current = () => open.at(-1) ?? document;

  /** Closes an element and any left open inside it. An unmatched end tag is ignored. */
  function close(name: string): void {
    const depth = open.findLastIndex((element) => element.name === name);
    if (depth >= 0) open.length = depth;
  }

  for (const token of tokenise(source)) {
    if (typeof token === 'string') {
      current().children.push(token);
      continue;
    }

    const { kind, attributes } = token;
    recordPrefixes(attributes, prefixes);
    const name = token.name.replace(/^[^:]*:/, (prefix) => prefixes.get(prefix) ?? prefix);

    // Entries do not nest, so a new entry closes an open one.
    if (kind === 'close' || ENTRY.test(name)) close(name);
    if (kind === 'close' || open.length === MAX_DEPTH) continue;

    const parent = current();
    const base = linkField(attributes.get('xml:base'), parent.base) ?? parent.base;
    const element: Element = { name, attributes, base, children: [] };
    parent.children.push(element);
    if (kind === 'open' && !VOID_TAG.test(name)) open.push(element);
  }
  return document;
}

export function elementsIn(parent: Element): Element[] {
  return parent.children.filter((child) => typeof child !== 'string');
}

/** All the text inside an element, except that of scripts and styles. */
export function textIn(node: Element | string): string {
  if (typeof node === 'string') return node;
  if (node.name === 'script' || node.name === 'style') return '';

  const text = node.children.map(textIn).join('');
  return BLOCK_TAG.test(node.name) ? ` ${text} ` : text;
}
