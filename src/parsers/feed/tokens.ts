// Splits XML into tags and text in one pass, and tolerates the errors that are common in feeds.
// It skips a DOCTYPE, so the entities declared there are never fetched or expanded.
import { resolveEntities } from '../entities.ts';

export interface Tag {
  kind: 'open' | 'close' | 'empty';
  /** In lower case, like the attribute names. */
  name: string;
  attributes: Map<string, string>;
}

/** A tag's further attributes are dropped. A root with many namespaces has about thirty. */
const MAX_ATTRIBUTES = 64;

const TAG_START = /<(\/?)([\p{L}_][^\s/<>]*)/uy;
const ATTRIBUTE = /[\s/]*([^\s/<>=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s<>]*)))?/y;
const TAG_END = /[^<>]*>?/y;

/** Stops at "[", so the declarations inside a DOCTYPE are skipped one by one. */
const DECLARATION = /<![a-z](?:[^"'<>[]+|"[^"]*"|'[^']*'){0,16}>?/iy;

export function* tokenise(source: string): Generator<Tag | string> {
  let cursor = 0;

  function consume(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = cursor;
    const match = pattern.exec(source);
    if (match) cursor = pattern.lastIndex;
    return match;
  }

  /** If `start` is next, consumes and returns the text up to `end`, or up to the end of input. */
  function readBetween(start: string, end: string): string | undefined {
    if (!source.startsWith(start, cursor)) return undefined;

    const from = cursor + start.length;
    const found = source.indexOf(end, from);
    cursor = found < 0 ? source.length : found + end.length;
    return source.slice(from, found < 0 ? undefined : found);
  }

  function readTag(): Tag | undefined {
    const [, slash, name] = consume(TAG_START) ?? [];
    if (!name) return undefined;

    const attributes = new Map<string, string>();
    for (let match = consume(ATTRIBUTE); match; match = consume(ATTRIBUTE)) {
      if (attributes.size === MAX_ATTRIBUTES) continue;

      const [, key = '', doubleQuoted, singleQuoted, unquoted = ''] = match;
      attributes.set(key.toLowerCase(), resolveEntities(doubleQuoted ?? singleQuoted ?? unquoted));
    }

    consume(TAG_END);
    const opening = source.startsWith('/>', cursor - 2) ? 'empty' : 'open';
    return { kind: slash ? 'close' : opening, name: name.toLowerCase(), attributes };
  }

  /** Consumes at least one character, so a "<" that starts no tag becomes text. */
  function readText(): string {
    const from = cursor;
    const next = source.indexOf('<', from + 1);
    cursor = next < 0 ? source.length : next;
    return resolveEntities(source.slice(from, cursor));
  }

  while (cursor < source.length) {
    const skipped = readBetween('<!--', '-->') ?? readBetween('<?', '>') ?? consume(DECLARATION);
    if (skipped === null) yield readBetween('<![CDATA[', ']]>') ?? readTag() ?? readText();
  }
}
