// Simple queries on an HTML fragment, for callers that do not need article extraction.
import { attributeOf } from './html/attributes.ts';
import { textIn, walk } from './html/element.ts';
import { parseHtml } from './html/tree.ts';

/** The text of an HTML fragment, with a line break between blocks. */
export function textOf(html: string): string {
  return textIn(parseHtml(html));
}

export interface ClassMatch {
  /** The first of the element's classes that was asked for. */
  className: string;
  href?: string;
  text: string;
}

/** Finds the elements with one of these classes, in order. It does not search inside a match. */
export function findByClass(html: string, classNames: readonly string[]): ClassMatch[] {
  const found: ClassMatch[] = [];

  walk(parseHtml(html), (element) => {
    const className = attributeOf(element.attributes, 'class')
      ?.split(/\s+/)
      .find((name) => classNames.includes(name));
    if (!className) return true;

    found.push({ className, href: attributeOf(element.attributes, 'href'), text: textIn(element) });
    return false;
  });
  return found;
}
