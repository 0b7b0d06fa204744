// An HTML template tag that escapes every interpolated value, except the results of `html` itself.
// Attribute values must be in quotes.
import { parseHttpUrl, splitAtAddresses } from './address.ts';
import { cut } from './text.ts';

export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

/** A list is joined, and `false`, `null` and `undefined` are left out. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

export function toMarkup(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(toMarkup).join('');
  if (content === false || content === null || content === undefined) return '';
  return `${content}`.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function html(parts: TemplateStringsArray, ...contents: Content[]): Html {
  // Removes the template's indentation, which would only make the response larger.
  const unindent = (part: string) => part.replace(/\n\s*/g, '\n');
  return new Html(parts.map((part, index) => unindent(part) + toMarkup(contents[index])).join(''));
}

const MAX_ADDRESS_LENGTH = 60;

/** The host is always shown whole, so that a link cannot pass for another site's. */
function shortAddress(address: string): string {
  const url = parseHttpUrl(address);
  if (!url || address.length <= MAX_ADDRESS_LENGTH) return address;
  return url.origin + cut(url.pathname + url.search, MAX_ADDRESS_LENGTH / 3);
}

/** The text, with each web address in it as a link. */
export function withLinks(text: string): Content {
  return splitAtAddresses(text).map((piece, index) =>
    index % 2 ? link(piece, shortAddress(piece)) : piece,
  );
}

/** A link, if the address is http or https, and otherwise only the text. */
export function link(address: string | undefined, text: Content): Html {
  const url = parseHttpUrl(address ?? '');
  if (!url) return html`${text}`;
  return html`<a href="${url.href}" target="_blank" rel="noopener noreferrer">${text}</a>`;
}
