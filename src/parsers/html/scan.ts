// Splits HTML into tags and text. It accepts any input and never steps back, so its time is linear.
import { type Attributes, endsName, readAttributes } from './attributes.ts';

export interface Listener {
  open(name: string, attributes: Attributes, closesItself: boolean): void;
  close(name: string): void;
  /** Text as written, its references not yet resolved. */
  text(text: string): void;
}

/** Any other "<" is text. */
const MARK = /<[a-z/!?]/gi;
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
    if (!isLetter(html.charCodeAt(start))) return undefined;

    at = start + 1;
    while (at < html.length && !endsName(html.charCodeAt(at))) at++;
    return html.slice(start, at).toLowerCase();
  }

  function readOpenTag(name: string) {
    const attributes: Attributes = {};
    at = readAttributes(html, at, attributes);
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
    } else {
      skipPast('>');
    }
  }

  while (at < html.length) {
    const end = find(MARK);
    if (end > at) listener.text(html.slice(at, end));

    at = end;
    if (at < html.length) readMark();
  }
}
