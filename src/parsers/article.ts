// Extracts the article from a page: parses it, splits it into blocks and paragraphs, picks the
// block with the main text, and removes that block's boilerplate.
import { parseHttpUrl } from '../lib/address.ts';
import { decode, type Source } from './charset.ts';
import { layOut } from './html/layout.ts';
import { prune } from './html/prune.ts';
import { findArticleBlock } from './html/score.ts';
import { findHeadline, firstHeading, readHead, titleOf } from './html/title.ts';
import { parseHtml } from './html/tree.ts';

export interface Article {
  title: string;
  /** The paragraphs, separated by blank lines. */
  text: string;
  /** The links in the text, in order, without duplicates or links to anchors on the same page. */
  links: string[];
}

/** Caps the links. Each one copies the base URL, so they could be 1,000 times the page's size. */
const MAX_LINKS = 2000;

function absoluteLinks(hrefs: string[], url: string, baseHref = ''): string[] {
  const base = parseHttpUrl(baseHref, url)?.href ?? url;
  const external = [...new Set(hrefs)].filter((href) => !href.startsWith('#')).slice(0, MAX_LINKS);
  return [...new Set(external.flatMap((href) => parseHttpUrl(href, base)?.href ?? []))];
}

export function extractArticle(bytes: Uint8Array, { url, contentType }: Source): Article {
  const page = parseHtml(decode(bytes, contentType));
  const head = readHead(page);
  const layout = layOut(page);

  const headline = findHeadline(head, layout.paragraphs);
  const heading = headline ?? firstHeading(layout.paragraphs);
  const paragraphs = prune(findArticleBlock(layout, heading), layout.paragraphs, heading);
  const hrefs = paragraphs.flatMap((paragraph) => paragraph.hrefs);

  return {
    title: titleOf(head, headline, heading),
    text: paragraphs.map((paragraph) => paragraph.text).join('\n\n'),
    links: absoluteLinks(hrefs, url, head.base),
  };
}
