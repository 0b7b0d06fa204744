// Parses a tag's attributes. It keeps only those that describe an element's role or its link.
import { resolveEntities } from '../entities.ts';

const KEPT_NAMES = [
  'class',
  'id',
  'href',
  'role',
  'style',
  'hidden',
  'itemprop',
  'name',
  'property',
  'content',
] as const;

type AttributeName = (typeof KEPT_NAMES)[number];

/** Raw values, with character references not yet resolved. */
export type Attributes = Partial<Record<AttributeName, string>>;

/** Longer values are inline images or JSON, and are ignored. */
const MAX_VALUE_LENGTH = 4096;

// Character codes. Every code up to SPACE counts as white space.
const SPACE = 0x20;
const SLASH = 0x2f;
const EQUALS = 0x3d;
const TAG_END = 0x3e;

export const endsName = (code: number) => code <= SPACE || code === SLASH || code === TAG_END;

export function attributeOf(attributes: Attributes, name: AttributeName): string | undefined {
  const value = attributes[name];
  return value && resolveEntities(value);
}

function keptName(rawName: string): AttributeName | undefined {
  const lowerCase = rawName.toLowerCase();
  return KEPT_NAMES.find((name) => name === lowerCase);
}

function skipSpace(html: string, start: number): number {
  let cursor = start;
  while (cursor < html.length && html.charCodeAt(cursor) <= SPACE) cursor++;
  return cursor;
}

function endOfName(html: string, start: number): number {
  for (let cursor = start + 1; cursor < html.length; cursor++) {
    const code = html.charCodeAt(cursor);
    if (endsName(code) || code === EQUALS) return cursor;
  }
  return html.length;
}

function endOfValue(html: string, start: number, quote: string): number {
  if (quote) {
    const found = html.indexOf(quote, start);
    return found < 0 ? html.length : found;
  }
  let cursor = start;
  for (; cursor < html.length; cursor++) {
    const code = html.charCodeAt(cursor);
    if (code <= SPACE || code === TAG_END) break;
  }
  return cursor;
}

/** Fills `attributes` from the tag whose name ends at `start`, and returns the index of its ">". */
export function readAttributes(html: string, start: number, attributes: Attributes): number {
  let cursor = start;

  while (cursor < html.length && html.charCodeAt(cursor) !== TAG_END) {
    if (endsName(html.charCodeAt(cursor))) {
      cursor++;
      continue;
    }

    const nameEnd = endOfName(html, cursor);
    const name = keptName(html.slice(cursor, nameEnd));
    let value = '';
    cursor = skipSpace(html, nameEnd);

    if (html.charCodeAt(cursor) === EQUALS) {
      cursor = skipSpace(html, cursor + 1);
      const quote = html[cursor] === '"' || html[cursor] === "'" ? html.charAt(cursor++) : '';
      const end = endOfValue(html, cursor, quote);
      if (name) value = html.slice(cursor, end);
      cursor = end + quote.length;
    }
    if (name && value.length <= MAX_VALUE_LENGTH) attributes[name] ??= value;
  }
  return cursor;
}
