// Reads the attributes of a tag, keeping only the few that say what an element is or where it links.
import { resolveEntities } from '../entities.ts';

const KEPT = [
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

type Name = (typeof KEPT)[number];

/** Values are as written, their references not yet resolved. */
export type Attributes = Partial<Record<Name, string>>;

/** Longer values are inline images or JSON, and are passed over. */
const MAX_VALUE_LENGTH = 4096;

const [SPACE, SLASH, EQUALS, TAG_END] = [0x20, 0x2f, 0x3d, 0x3e];

const LOWER_CASE = 0x20;

export const endsName = (code: number) => code <= SPACE || code === SLASH || code === TAG_END;

export function attributeOf(attributes: Attributes, name: Name): string | undefined {
  const value = attributes[name];
  return value && resolveEntities(value);
}

/** Compares in place and in any case, since most names are not worth a string of their own. */
function keptName(html: string, start: number, end: number): Name | undefined {
  for (const name of KEPT) {
    if (name.length !== end - start) continue;

    let same = 0;
    while (
      same < name.length &&
      (html.charCodeAt(start + same) | LOWER_CASE) === name.charCodeAt(same)
    ) {
      same++;
    }
    if (same === name.length) return name;
  }
  return undefined;
}

function skipSpace(html: string, start: number): number {
  let at = start;
  while (at < html.length && html.charCodeAt(at) <= SPACE) at++;
  return at;
}

function endOfName(html: string, start: number): number {
  for (let at = start + 1; at < html.length; at++) {
    const code = html.charCodeAt(at);
    if (endsName(code) || code === EQUALS) return at;
  }
  return html.length;
}

function endOfValue(html: string, start: number, quote: string): number {
  if (quote) {
    const found = html.indexOf(quote, start);
    return found < 0 ? html.length : found;
  }
  let at = start;
  while (at < html.length && html.charCodeAt(at) > SPACE && html.charCodeAt(at) !== TAG_END) at++;
  return at;
}

/** Fills `attributes` from the tag whose name ends at `start`, and gives the place of its ">". */
export function readAttributes(html: string, start: number, attributes: Attributes): number {
  let at = start;

  while (at < html.length && html.charCodeAt(at) !== TAG_END) {
    if (endsName(html.charCodeAt(at))) {
      at++;
      continue;
    }

    const nameEnd = endOfName(html, at);
    const name = keptName(html, at, nameEnd);
    let value = '';
    at = skipSpace(html, nameEnd);

    if (html.charCodeAt(at) === EQUALS) {
      at = skipSpace(html, at + 1);
      const quote = html[at] === '"' || html[at] === "'" ? html.charAt(at++) : '';
      const end = endOfValue(html, at, quote);
      if (name) value = html.slice(at, end);
      at = end + quote.length;
    }
    if (name && value.length <= MAX_VALUE_LENGTH) attributes[name] ??= value;
  }
  return at;
}
