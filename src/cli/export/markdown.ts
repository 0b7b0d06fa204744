// Writes anyone's words into Markdown so that they stay text, in Obsidian too.
import { parseHttpUrl } from '../../lib/address.ts';
import { oneLine } from '../../lib/text.ts';

/** Emphasis, code, links, tags, tables, block ids, maths and the escape itself. */
const INLINE_MARKUP = /[\\`*_[\]#|~^${}@]/g;
/** Highlights, comments, Dataview's fields, entities, and what would become a link by itself. */
const PAIRED_MARKUP = /=(?==)|(?<==)=|%(?=%)|(?<=[%<])%|:(?=:|\/\/)|&(?=\\?#|\w+;)|(?<=www)\./gi;
/** What starts a list, a rule, a heading's underline or front matter. */
const BLOCK_MARKUP = /^(\d+(?=[.)](?: |$)))?([-+=.)])/;
/** These are legal in an address, but some reader takes them for markup even there. */
const MARKUP_IN_URL = /[[\]`<>|\\^{}]|%(?=%)/g;

/** The text on one line, with nothing left that Markdown would act on. */
export function escaped(text: string): string {
  return oneLine(text)
    .replace(INLINE_MARKUP, '\\$&')
    .replace(PAIRED_MARKUP, '\\$&')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replace(BLOCK_MARKUP, '$1\\$2');
}

/** A link for a web address. Any other, such as that of a file, stays text. */
export function address(url: string): string {
  const parsed = parseHttpUrl(url);
  if (!parsed) return escaped(url);

  const encoded = (mark: string) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  const rest = parsed.pathname + parsed.search + parsed.hash;
  return `<${parsed.origin}${rest.replace(MARKUP_IN_URL, encoded)}>`;
}

/** A heading and a list, or nothing if there are no items. */
export const section = (heading: string, items: readonly string[]) =>
  items.length > 0 && `## ${heading}\n\n${items.map((item) => `- ${item}`).join('\n')}`;

/** Only for values that code made. Nobody's words go into front matter. */
export function frontMatter(
  tag: string,
  fields: Record<string, number | boolean | string | undefined>,
) {
  const lines = Object.entries(fields).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}: ${JSON.stringify(value)}`,
  );
  return ['---', `tags: [hh/${tag}]`, ...lines, '---'].join('\n');
}

/** A diary page keeps only the headings that are times of day. */
export function diaryBody(text: string): string {
  const lines = text
    .split(/\r?\n/)
    .map((line) => (/^## \d\d:\d\d$/.test(line) ? line : escaped(line)));
  return lines.join('\n').trim();
}

const NOTE_HEADING = /^#{2,3} /;
const NOTE_ITEM = /^(?:#{2,3}|-|\d{1,3}\.) /;
const SOURCE_LINE = /^(\d{1,3}\.|-) (.*)<(https?:[^<>\s]+)>(.*)$/;

/**
 * A note keeps its subheadings and lists. Code lists its sources under the last heading, so only the
 * addresses there become links. They are returned too.
 */
export function noteBody(text: string): { body: string; urls: string[] } {
  const lines = text.split(/\r?\n/);
  const lastHeading = lines.findLastIndex((line) => NOTE_HEADING.test(line));
  const urls: string[] = [];

  const written = lines.map((line, index) => {
    const source = lastHeading >= 0 && index > lastHeading && SOURCE_LINE.exec(line);
    if (!source) {
      const [marker = ''] = NOTE_ITEM.exec(line) ?? [];
      return marker + escaped(line.slice(marker.length));
    }

    const [, marker, before = '', url = '', after = ''] = source;
    urls.push(url);
    return [marker, escaped(before), address(url), escaped(after)].filter(Boolean).join(' ');
  });
  return { body: written.join('\n').trim(), urls };
}
