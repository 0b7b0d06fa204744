// Small questions about a piece of HTML, for those who do not need a whole article.
import { attributeOf } from './html/attributes.ts';
import { textIn, walk } from './html/element.ts';
import { parseHtml } from './html/tree.ts';

/** The words of a piece of HTML, with a line break between blocks. */
export function textOf(html: string): string {
  return textIn(parseHtml(html));
}

export interface Found {
  /** Which of the wanted classes it has. */
  className: string;
  href?: string;
  text: string;
}

/** The elements that have one of these classes, in order. One inside another is part of it. */
export function findByClass(html: string, wanted: readonly string[]): Found[] {
  const found: Found[] = [];

  walk(parseHtml(html), (element) => {
    const className = attributeOf(element.attributes, 'class')
      ?.split(/\s+/)
      .find((name) => wanted.includes(name));
    if (!className) return true;

    found.push({ className, href: attributeOf(element.attributes, 'href'), text: textIn(element) });
    return false;
  });
  return found;
}
