// Reads HTML and XML as a flat run of tags and text, in one pass that forgives any input.
import { resolveEntities } from './entities.ts';

export type Token =
  { kind: 'open' | 'close'; name: string; attributes: string } | { kind: 'text'; text: string };

const MARK =
  /<!--.*?(?:-->|$)|<!\[CDATA\[(.*?)(?:\]\]>|$)|<(script|style)\b.*?(?:<\/\2\s*>|$)|<(\/?)([a-z!?][^\s/>]*)([^>]*)>?/gis;

export function* tokens(source: string): Generator<Token> {
  let end = 0;

  for (const match of source.matchAll(MARK)) {
    const [whole, cdata, , slash, name, attributes = ''] = match;
    if (match.index > end)
      yield { kind: 'text', text: resolveEntities(source.slice(end, match.index)) };
    if (cdata) yield { kind: 'text', text: cdata };
    if (name) yield { kind: slash ? 'close' : 'open', name: name.toLowerCase(), attributes };
    end = match.index + whole.length;
  }
  yield { kind: 'text', text: resolveEntities(source.slice(end)) };
}

export function attribute(attributes: string, name: 'class' | 'href' | 'rel'): string | undefined {
  const match = new RegExp(`\\s${name}\\s?=\\s?(?:"([^"]*)"|'([^']*)'|(\\S+))`, 'i').exec(
    attributes,
  );
  return match ? resolveEntities(match[1] ?? match[2] ?? match[3] ?? '') : undefined;
}

/** The words of a piece of HTML. */
export function textOf(html: string): string {
  return Array.from(tokens(html), (token) => (token.kind === 'text' ? token.text : '')).join('');
}

export interface Found {
  /** Which of the wanted classes it has. */
  className: string;
  href?: string;
  text: string;
}

/** The elements that have one of these classes, in order. They must not lie inside each other. */
export function findByClass(html: string, wanted: readonly string[]): Found[] {
  const found: Found[] = [];
  let open: { name: string; element: Found } | undefined;

  for (const token of tokens(html)) {
    if (token.kind === 'text') {
      if (open) open.element.text += token.text;
    } else if (token.kind === 'close') {
      if (token.name === open?.name) open = undefined;
    } else {
      const className = attribute(token.attributes, 'class')
        ?.split(/\s+/)
        .find((name) => wanted.includes(name));
      if (!className) continue;

      open = {
        name: token.name,
        element: { className, href: attribute(token.attributes, 'href'), text: '' },
      };
      found.push(open.element);
    }
  }
  return found;
}
