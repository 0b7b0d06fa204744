// Splits HTML into tags and text. It accepts any input and never backtracks, so its time is linear.
import { type Attributes, endsName, readAttributes } from './attributes.ts';

export interface Listener {
  open(name: string, attributes: Attributes, isSelfClosing: boolean): void;
  close(name: string): void;
  /** Raw text, with character references not yet resolved. */
  text(text: string): void;
}

/** The start of a tag, comment or declaration. Any other "<" is text. */
const MARKUP_START = /<[a-z/!?]/gi;
const COMMENT_END = /--!?>/g;

/** Elements whose content is not markup, each with the pattern that ends it. */
const RAW_TEXT = new Map(
  ['script', 'style', 'title', 'textarea', 'iframe', 'noembed', 'noframes'].map((name) => [
    name,
    new RegExp(`</${name}[\\s/>]`, 'gi'),
  ]),
);

const isLetter = (code: number) => (code >= 0x61 && code <= 0x7a) || (code >= 0x41 && code <= 0x5a);

export function scan(html: string, listener: Listener): void {
  let cursor = 0;

  function skipPast(delimiter: string) {
    const found = html.indexOf(delimiter, cursor);
    cursor = found < 0 ? html.length : found + delimiter.length;
  }

  function find(pattern: RegExp): number {
    pattern.lastIndex = cursor;
    return pattern.exec(html)?.index ?? html.length;
  }

  function readName(start: number): string | undefined {
    if (!isLetter(html.charCodeAt(start))) return undefined;

    cursor = start + 1;
    while (cursor < html.length && !endsName(html.charCodeAt(cursor))) cursor++;
    return html.slice(start, cursor).toLowerCase();
  }

  function readOpenTag(name: string) {
    const attributes: Attributes = {};
    cursor = readAttributes(html, cursor, attributes);
    const isSelfClosing = html[cursor - 1] === '/';
    cursor++;
    listener.open(name, attributes, isSelfClosing);

    const endTag = RAW_TEXT.get(name);
    if (!endTag) return;
    if (isSelfClosing) return listener.close(name);

    const end = find(endTag);
    if (name !== 'script' && name !== 'style') listener.text(html.slice(cursor, end));
    cursor = end;
  }

  /** Reads the tag, comment or declaration that starts at the cursor. */
  function readMarkup() {
    const next = html[cursor + 1];
    const name = readName(next === '/' ? cursor + 2 : cursor + 1);

    if (name && next === '/') {
      skipPast('>');
      listener.close(name);
    } else if (name) {
      readOpenTag(name);
    } else if (html.startsWith('<!--', cursor)) {
      cursor = find(COMMENT_END);
      skipPast('>');
    } else {
      skipPast('>');
    }
  }

  while (cursor < html.length) {
    const end = find(MARKUP_START);
    if (end > cursor) listener.text(html.slice(cursor, end));

    cursor = end;
    if (cursor < html.length) readMarkup();
  }
}
