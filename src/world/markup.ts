// Reads HTML and XML as a flat run of tags and text, in one pass that forgives any input.
import { Fault } from '../lib/fault.ts';

export interface Source {
  url: string;
  contentType?: string;
}

export type Token =
  { kind: 'open' | 'close'; name: string; attributes: string } | { kind: 'text'; text: string };

const MARK =
  /<!--.*?(?:-->|$)|<!\[CDATA\[(.*?)(?:\]\]>|$)|<(script|style)\b.*?(?:<\/\2\s*>|$)|<(\/?)([a-z!?][^\s/>]*)([^>]*)>?/gis;
const DECLARED = /(?:charset|encoding)\s*=\s*["']?([\w-]+)/i;

const ENTITIES = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    ndash: '–',
    mdash: '—',
    hellip: '…',
    lsquo: '‘',
    rsquo: '’',
    ldquo: '“',
    rdquo: '”',
  }),
);

/** The text, in the charset that the header or the document itself declares. */
export function decode(bytes: Uint8Array, contentType = ''): string {
  const head = Buffer.from(bytes.subarray(0, 2048)).toString('latin1');
  const charset = DECLARED.exec(contentType)?.[1] ?? DECLARED.exec(head)?.[1] ?? 'utf-8';
  try {
    return new TextDecoder(charset.replace(/^gb2312$/i, 'gb18030')).decode(bytes);
  } catch {
    throw new Fault('charset', `the page declares the unknown charset "${charset}"`);
  }
}

function resolveEntities(text: string): string {
  return text.replace(
    /&(?:#(\d{1,7}|x[\da-f]{1,6})|(\w{2,8}));/gi,
    (whole, number?: string, name = '') => {
      if (!number) return ENTITIES.get(name) ?? whole;

      const point = Number(`0${number}`);
      return point <= 0x10ffff ? String.fromCodePoint(point) : whole;
    },
  );
}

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

export function attribute(attributes: string, name: 'href' | 'rel'): string | undefined {
  const match = new RegExp(`\\s${name}\\s?=\\s?(?:"([^"]*)"|'([^']*)'|(\\S+))`, 'i').exec(
    attributes,
  );
  return match ? resolveEntities(match[1] ?? match[2] ?? match[3] ?? '') : undefined;
}

/** The words of a piece of HTML. */
export function textOf(html: string): string {
  return Array.from(tokens(html), (token) => (token.kind === 'text' ? token.text : '')).join('');
}
