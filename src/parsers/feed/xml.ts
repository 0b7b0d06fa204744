// Builds a tree from XML that may be broken, giving each element its base address and usual name.
import { linkOf } from './fields.ts';
import { tokens } from './tokens.ts';

export interface Element {
  name: string;
  attributes: ReadonlyMap<string, string>;
  /** What relative links resolve against here, by `xml:base`. */
  base: string;
  children: (Element | string)[];
}

/** Deeper tags are dropped and their text is kept. This bounds recursion and end-tag searches. */
const MAX_DEPTH = 64;

/** HTML that is pasted in unescaped never closes these. */
const VOID = /^(?:br|hr|img|wbr)$/;

/** Elements whose edges part one word from the next. */
const BLOCK = /^(?:p|br|hr|div|li|d[dt]|t[dhr]|h[1-6]|pre|blockquote|figcaption)$/;

export const ENTRY = /^(?:item|entry)$/;

/** The prefix by which we know each namespace, whichever one the feed chose. */
const PREFIXES: [namespace: RegExp, prefix: string][] = [
  [/w3\.org\/2005\/atom|purl\.org\/atom\/ns|purl\.org\/rss\/1\.0\/?$/i, ''],
  [/purl\.org\/dc\/elements/i, 'dc:'],
  [/purl\.org\/dc\/terms/i, 'dcterms:'],
  [/purl\.org\/rss\/1\.0\/modules\/content/i, 'content:'],
  [/22-rdf-syntax-ns/i, 'rdf:'],
];

/** Notes the prefixes that a tag declares. They then hold to the end, since feeds never reuse one. */
function learnPrefixes(attributes: Element['attributes'], prefixes: Map<string, string>): void {
  for (const [key, value] of attributes) {
    const known = key.startsWith('xmlns:') && PREFIXES.find(([namespace]) => namespace.test(value));
    if (known) prefixes.set(`${key.slice('xmlns:'.length)}:`, known[1]);
  }
}

/** A nameless element that holds the whole document. */
export function parseXml(source: string, url: string): Element {
  const document: Element = { name: '', attributes: new Map(), base: url, children: [] };
  const open: Element[] = [];
  const prefixes = new Map<string, string>();
  const current = () => open.at(-1) ?? document;

  /** Also closes whatever was left open inside. A stray end tag closes nothing. */
  function close(name: string): void {
    const depth = open.findLastIndex((element) => element.name === name);
    if (depth >= 0) open.length = depth;
  }

  for (const token of tokens(source)) {
    if (typeof token === 'string') {
      current().children.push(token);
      continue;
    }

    const { kind, attributes } = token;
    learnPrefixes(attributes, prefixes);
    const name = token.name.replace(/^[^:]*:/, (prefix) => prefixes.get(prefix) ?? prefix);

    // Entries do not nest: a new one ends one that was left open.
    if (kind === 'close' || ENTRY.test(name)) close(name);
    if (kind === 'close' || open.length === MAX_DEPTH) continue;

    const parent = current();
    const base = linkOf(attributes.get('xml:base'), parent.base) ?? parent.base;
    const element: Element = { name, attributes, base, children: [] };
    parent.children.push(element);
    if (kind === 'open' && !VOID.test(name)) open.push(element);
  }
  return document;
}

export function elementsIn(parent: Element): Element[] {
  return parent.children.filter((child) => typeof child !== 'string');
}

/** All the text inside an element, but for scripts and styles. */
export function textIn(node: Element | string): string {
  if (typeof node === 'string') return node;
  if (node.name === 'script' || node.name === 'style') return '';

  const text = node.children.map(textIn).join('');
  return BLOCK.test(node.name) ? ` ${text} ` : text;
}
