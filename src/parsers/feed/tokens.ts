// Cuts XML into tags and text in one pass, forgiving what feeds get wrong.
// A DOCTYPE is skipped: its entities are never fetched or expanded, and stay as they are written.
import { resolveEntities } from '../entities.ts';

export interface Tag {
  kind: 'open' | 'close' | 'empty';
  /** In lower case, as are the names of the attributes. */
  name: string;
  attributes: Map<string, string>;
}

/** Kept for each tag; later ones are dropped. A root with many namespaces has about thirty. */
const MAX_ATTRIBUTES = 64;

const TAG_START = /<(\/?)([\p{L}_][^\s/<>]*)/uy;
const ATTRIBUTE = /[\s/]*([^\s/<>=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s<>]*)))?/y;
const TAG_END = /[^<>]*>?/y;

/** It stops at "[", so the declarations inside a DOCTYPE are skipped one by one. */
const DECLARATION = /<![a-z](?:[^"'<>[]+|"[^"]*"|'[^']*'){0,16}>?/iy;

export function* tokens(source: string): Generator<Tag | string> {
  let at = 0;

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const match = pattern.exec(source);
    if (match) at = pattern.lastIndex;
    return match;
  }

  /** What lies between the marks, if the first is next. A missing end is the end of the input. */
  function between(start: string, end: string): string | undefined {
    if (!source.startsWith(start, at)) return undefined;

    const from = at + start.length;
    const found = source.indexOf(end, from);
    at = found < 0 ? source.length : found + end.length;
    return source.slice(from, found < 0 ? undefined : found);
  }

  function tag(): Tag | undefined {
    const [, slash, name] = take(TAG_START) ?? [];
    if (!name) return undefined;

    const attributes = new Map<string, string>();
    for (let match = take(ATTRIBUTE); match; match = take(ATTRIBUTE)) {
      if (attributes.size === MAX_ATTRIBUTES) continue;

      const [, key = '', double, single, bare = ''] = match;
      attributes.set(key.toLowerCase(), resolveEntities(double ?? single ?? bare));
    }

    take(TAG_END);
    const opening = source.startsWith('/>', at - 2) ? 'empty' : 'open';
    return { kind: slash ? 'close' : opening, name: name.toLowerCase(), attributes };
  }

  /** It takes at least one character, so a "<" that begins nothing is text. */
  function text(): string {
    const from = at;
    const next = source.indexOf('<', from + 1);
    at = next < 0 ? source.length : next;
    return resolveEntities(source.slice(from, at));
  }

  while (at < source.length) {
    const skipped = between('<!--', '-->') ?? between('<?', '>') ?? take(DECLARATION);
    if (skipped === null) yield between('<![CDATA[', ']]>') ?? tag() ?? text();
  }
}
