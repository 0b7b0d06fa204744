// Finds what a page says of itself: its headline without the site's name, and its base address.
import { oneLine } from '../../lib/text.ts';
import { attributeOf } from './attributes.ts';
import { type Element, isHeading, textIn, walk } from './element.ts';
import type { Paragraph } from './layout.ts';

export interface Head {
  title?: string;
  /** The title that it offers to those who share it, which seldom has the site's name. */
  sharedTitle?: string;
  siteName?: string;
  base?: string;
}

/** Longer text is no title. The bound also keeps the comparisons with headings cheap. */
const MAX_TITLE_LENGTH = 500;

/** A site's name can be longer than the headline, so the kind of element outweighs length. */
const H1_RANK = 5;
const HEADING_RANK = 2;

const SEPARATOR_FIRST = /^\s?[-|_–—·•:»/｜：]+\s?/;
const SEPARATOR_LAST = /\s?[-|_–—·•:»/｜：]+\s?$/;

const tidy = (text = '') => oneLine(text).slice(0, MAX_TITLE_LENGTH).trim();

/** Titles and headings often differ in case and in the style of their quotation marks. */
const folded = (text: string) => text.toLowerCase().replace(/[‘’“”"]/g, "'");

export function readHead(page: Element): Head {
  const head: Head = {};

  walk(page, (element) => {
    const { name, attributes } = element;
    if (name === 'title') head.title ||= tidy(textIn(element));
    if (name === 'base') head.base ??= attributeOf(attributes, 'href');
    if (name === 'meta') {
      const key = attributes.property ?? attributes.name;
      if (key === 'og:title') head.sharedTitle ||= tidy(attributeOf(attributes, 'content'));
      if (key === 'og:site_name') head.siteName ||= tidy(attributeOf(attributes, 'content'));
    }
    return name !== 'svg' && name !== 'title';
  });
  return head;
}

/** Whether the part is the whole title, or one end of it that a separator sets off. */
function isPartOf(title: string, part: string, isHeadingText: boolean): boolean {
  if (title.startsWith(part)) {
    return title.length === part.length || SEPARATOR_FIRST.test(title.slice(part.length));
  }

  // The end is usually the site's name, so it takes more to believe it.
  const isLikely = isHeadingText && part.length * 2 > title.length;
  const justBefore = title.slice(0, -part.length).slice(-2);
  return isLikely && title.endsWith(part) && SEPARATOR_LAST.test(justBefore);
}

/** The paragraph that repeats the title: a heading if possible, and the longest such. */
export function findHeadline(head: Head, paragraphs: Paragraph[]): Paragraph | undefined {
  const titles = [head.title, head.sharedTitle].map((title) => folded(title ?? ''));
  const longest = Math.max(...titles.map((title) => title.length));
  let best: Paragraph | undefined;
  let bestRank = 0;

  for (const paragraph of paragraphs) {
    const { text, box, linkShare } = paragraph;
    const heading = isHeading(box.element.name);
    if (text.length > longest || text === head.siteName || (linkShare > 0 && !heading)) continue;

    // An <h1> that is a link is often the site's logo.
    const isMain = box.element.name === 'h1' && linkShare < 1;
    const rank = text.length * (isMain ? H1_RANK : heading ? HEADING_RANK : 1);
    if (rank > bestRank && titles.some((title) => isPartOf(title, folded(text), heading))) {
      best = paragraph;
      bestRank = rank;
    }
  }
  return best;
}

export function firstHeading(paragraphs: Paragraph[]): Paragraph | undefined {
  return paragraphs.find(({ box, linkShare }) => box.element.name === 'h1' && linkShare < 1);
}

function withoutSite(title: string, site = ''): string {
  if (!site) return title;

  const before = title.endsWith(site) ? title.slice(0, -site.length) : '';
  if (SEPARATOR_LAST.test(before)) return before.replace(SEPARATOR_LAST, '');

  const after = title.startsWith(site) ? title.slice(site.length) : '';
  return SEPARATOR_FIRST.test(after) ? after.replace(SEPARATOR_FIRST, '') : title;
}

export function titleOf(head: Head, headline?: Paragraph, heading?: Paragraph): string {
  const declared = head.sharedTitle !== head.siteName && head.sharedTitle;
  const title = headline?.text || declared || head.title || heading?.text;
  return withoutSite(tidy(title), head.siteName);
}
