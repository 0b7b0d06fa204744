// Finds the article in a page: parse it, lay it out, pick the box with the prose, and prune that.
import { webUrl } from '../lib/address.ts';
import { decode, type Source } from './charset.ts';
import { layOut } from './html/layout.ts';
import { prune } from './html/prune.ts';
import { findArticleBox } from './html/score.ts';
import { findHeadline, firstHeading, readHead, titleOf } from './html/title.ts';
import { parseHtml } from './html/tree.ts';

export interface Article {
  title: string;
  /** Paragraphs, with a blank line between them. */
  text: string;
  /** Where the text links to, in order and each once, leaving out places on the page itself. */
  links: string[];
}

/** Each link copies the base address, so a page of links could otherwise grow a thousandfold. */
const MAX_LINKS = 2000;

function absoluteLinks(hrefs: string[], url: string, baseHref = ''): string[] {
  const base = webUrl(baseHref, url)?.href ?? url;
  const outward = [...new Set(hrefs)].filter((href) => !href.startsWith('#')).slice(0, MAX_LINKS);
  return [...new Set(outward.flatMap((href) => webUrl(href, base)?.href ?? []))];
}

export function extractArticle(bytes: Uint8Array, { url, contentType }: Source): Article {
  const page = parseHtml(decode(bytes, contentType));
  const head = readHead(page);
  const layout = layOut(page);

  const headline = findHeadline(head, layout.paragraphs);
  const heading = headline ?? firstHeading(layout.paragraphs);
  const paragraphs = prune(findArticleBox(layout, heading), layout.paragraphs, heading);
  const hrefs = paragraphs.flatMap((paragraph) => paragraph.hrefs);

  return {
    title: titleOf(head, headline, heading),
    text: paragraphs.map((paragraph) => paragraph.text).join('\n\n'),
    links: absoluteLinks(hrefs, url, head.base),
  };
}
