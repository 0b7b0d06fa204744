// Finds a page's metadata and headline, and gives its title without the site's name.
import { oneLine } from '../../lib/text.ts';
import { attributeOf } from './attributes.ts';
import { type Element, isHeading, textIn, walk } from './element.ts';
import type { Paragraph } from './layout.ts';

export interface Head {
  title?: string;
  /** The Open Graph title, which seldom includes the site's name. */
  openGraphTitle?: string;
  siteName?: string;
  base?: string;
}

/** A title is cut to this length, which also keeps the comparisons with headings fast. */
const MAX_TITLE_LENGTH = 500;

/** A site's name can be longer than the headline, so the tag counts for more than the length. */
const H1_WEIGHT = 5;
const HEADING_WEIGHT = 2;

/** China's guidelines for government sites require `ArticleTitle`. */
const TITLE_KEYS = ['og:title', 'ArticleTitle'];

const LEADING_SEPARATOR = /^\s?[-|_–—·•:»/｜：]+\s?/;
const TRAILING_SEPARATOR = /\s?[-|_–—·•:»/｜：]+\s?$/;

const cleanTitle = (text = '') => oneLine(text).slice(0, MAX_TITLE_LENGTH).trim();

/** Normalises case and quotation marks, in which a title and its heading often differ. */
const normalise = (text: string) => text.toLowerCase().replace(/[‘’“”"]/g, "'");

export function readHead(page: Element): Head {
  const head: Head = {};

  walk(page, (element) => {
    const { name, attributes } = element;
    if (name === 'title') head.title ||= cleanTitle(textIn(element));
    if (name === 'base') head.base ??= attributeOf(attributes, 'href');
    if (name === 'meta') {
      const key = attributes.property ?? attributes.name;
      const content = attributeOf(attributes, 'content');
      if (TITLE_KEYS.includes(key ?? '')) head.openGraphTitle ||= cleanTitle(content);
      if (key === 'og:site_name') head.siteName ||= cleanTitle(content);
    }
    return name !== 'svg' && name !== 'title';
  });
  return head;
}

/** Whether `part` is the whole title, or its start or end up to a separator. */
function isPartOf(title: string, part: string, isHeadingText: boolean): boolean {
  if (title.startsWith(part)) {
    return title.length === part.length || LEADING_SEPARATOR.test(title.slice(part.length));
  }

  // The end is usually the site's name, so it must be a heading and over half of the title.
  const isLikely = isHeadingText && part.length * 2 > title.length;
  const justBefore = title.slice(0, -part.length).slice(-2);
  return isLikely && title.endsWith(part) && TRAILING_SEPARATOR.test(justBefore);
}

/** An <h1> that is a link is often the site's logo. */
const isMainHeading = ({ block, linkShare }: Paragraph) =>
  block.element.name === 'h1' && linkShare < 1;

function weightOf(paragraph: Paragraph): number {
  if (isMainHeading(paragraph)) return H1_WEIGHT;
  return isHeading(paragraph.block.element.name) ? HEADING_WEIGHT : 1;
}

/** Finds the paragraph that repeats the title. It prefers headings, and longer text. */
export function findHeadline(head: Head, paragraphs: Paragraph[]): Paragraph | undefined {
  const titles = [head.title, head.openGraphTitle].map((title) => normalise(title ?? ''));
  const longest = Math.max(...titles.map((title) => title.length));
  let best: Paragraph | undefined;
  let bestScore = 0;

  for (const paragraph of paragraphs) {
    const { text, block, linkShare } = paragraph;
    const heading = isHeading(block.element.name);
    if (text.length > longest || text === head.siteName || (linkShare > 0 && !heading)) continue;

    const score = text.length * weightOf(paragraph);
    if (score > bestScore && titles.some((title) => isPartOf(title, normalise(text), heading))) {
      best = paragraph;
      bestScore = score;
    }
  }
  return best;
}

export function firstHeading(paragraphs: Paragraph[]): Paragraph | undefined {
  return paragraphs.find(isMainHeading);
}

function withoutSiteName(title: string, site = ''): string {
  if (!site) return title;

  const before = title.endsWith(site) ? title.slice(0, -site.length) : '';
  if (TRAILING_SEPARATOR.test(before)) return before.replace(TRAILING_SEPARATOR, '');

  const after = title.startsWith(site) ? title.slice(site.length) : '';
  return LEADING_SEPARATOR.test(after) ? after.replace(LEADING_SEPARATOR, '') : title;
}

export function titleOf(head: Head, headline?: Paragraph, heading?: Paragraph): string {
  const declared = head.openGraphTitle !== head.siteName && head.openGraphTitle;
  const title = headline?.text || declared || head.title || heading?.text;
  return withoutSiteName(cleanTitle(title), head.siteName);
}
