// Splits HTML into tags and text. It accepts any input and never steps back, so its time is linear.
import { resolveEntities } from '../entities.ts';

export type Attributes = ReadonlyMap<string, string>;

export interface Listener {
  open(name: string, attributes: Attributes, closesItself: boolean): void;
  close(name: string): void;
  /** Text as written, its references not yet resolved. */
  text(text: string): void;
}

/** Limits for one tag. Later attributes and longer values (inline images, JSON) are passed over. */
export const MAX_ATTRIBUTES = 64;
export const MAX_VALUE_LENGTH = 4096;

const NO_ATTRIBUTES: Attributes = new Map();
const TAG_NAME = /[a-z][^\s/>]*/iy;
const ATTRIBUTE = /[\s/]*(?:([^\s/>][^\s/>=]*)(?:\s*=\s*(?:"([^"]*)"?|'([^']*)'?|([^\s>]*)))?)?/y;
const COMMENT_END = /--!?>/g;

/** Elements whose content is not markup, each with the pattern that ends it. */
const RAW_TEXT = new Map(
  ['script', 'style', 'title', 'textarea', 'iframe', 'noembed', 'noframes'].map((name) => [
    name,
    new RegExp(`</${name}[\\s/>]`, 'gi'),
  ]),
);

export function attributeOf(attributes: Attributes, name: string): string | undefined {
  const value = attributes.get(name);
  return value && resolveEntities(value);
}

export function scan(html: string, listener: Listener): void {
  let at = 0;

  function skipPast(mark: string) {
    const found = html.indexOf(mark, at);
    at = found < 0 ? html.length : found + mark.length;
  }

  function find(pattern: RegExp): number {
    pattern.lastIndex = at;
    return pattern.exec(html)?.index ?? html.length;
  }

  function readName(start: number): string | undefined {
    TAG_NAME.lastIndex = start;
    if (!TAG_NAME.test(html)) return undefined;

    at = TAG_NAME.lastIndex;
    return html.slice(start, at).toLowerCase();
  }

  function readAttributes(): Attributes {
    if (html[at] === '>') return NO_ATTRIBUTES;
    const attributes = new Map<string, string>();

    while (at < html.length && html[at] !== '>') {
      ATTRIBUTE.lastIndex = at;
      const match = ATTRIBUTE.exec(html);
      at = ATTRIBUTE.lastIndex;
      if (!match?.[1]) break;

      const name = match[1].toLowerCase();
      const value = match[2] ?? match[3] ?? match[4] ?? '';
      const fits = attributes.size < MAX_ATTRIBUTES && value.length <= MAX_VALUE_LENGTH;
      if (fits && !attributes.has(name)) attributes.set(name, value);
    }
    return attributes;
  }

  function readOpenTag(name: string) {
    const attributes = readAttributes();
    const closesItself = html[at - 1] === '/';
    at++;
    listener.open(name, attributes, closesItself);

    const ending = RAW_TEXT.get(name);
    if (!ending) return;
    if (closesItself) return listener.close(name);

    const end = find(ending);
    if (name !== 'script' && name !== 'style') listener.text(html.slice(at, end));
    at = end;
  }

  /** Reads whatever the "<" at the present position begins. */
  function readMark() {
    const next = html[at + 1];
    const name = readName(next === '/' ? at + 2 : at + 1);

    if (name && next === '/') {
      skipPast('>');
      listener.close(name);
    } else if (name) {
      readOpenTag(name);
    } else if (html.startsWith('<!--', at)) {
      at = find(COMMENT_END);
      skipPast('>');
    } else if (next === '!' || next === '?' || next === '/') {
      skipPast('>');
    } else {
      listener.text('<');
      at++;
    }
  }

  while (at < html.length) {
    const found = html.indexOf('<', at);
    const end = found < 0 ? html.length : found;
    if (end > at) listener.text(html.slice(at, end));

    at = end;
    if (found >= 0) readMark();
  }
}
