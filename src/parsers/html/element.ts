// The element type of a parsed page, groups of tag names, and tree traversal.
import { resolveEntities } from '../entities.ts';
import type { Attributes } from './attributes.ts';

export interface Element {
  name: string;
  attributes: Attributes;
  /** Strings are raw text, with character references not yet resolved. */
  children: (Element | string)[];
}

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

export const BLOCK_TAGS =
  wordSet(`address article aside blockquote body caption center dd details dialog
  div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main
  menu nav ol p pre section summary table tbody tfoot thead tr ul`);

export const CELL_TAGS = ['td', 'th'];
export const HEADING_TAGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];

export const isHeading = (name: string) => HEADING_TAGS.includes(name);

/** Visits the descendants in document order. If `visit` returns false, it skips those children. */
export function walk(parent: Element, visit: (element: Element) => boolean | void): void {
  for (const child of parent.children) {
    if (typeof child !== 'string' && visit(child) !== false) walk(child, visit);
  }
}

/** All the text inside an element, with a line break between blocks and between cells. */
export function textIn(element: Element): string {
  const parts: string[] = [];
  let needsBreak = false;

  function add(node: Element | string) {
    if (typeof node === 'string') {
      if (needsBreak && parts.length > 0) parts.push('\n');
      parts.push(resolveEntities(node));
      needsBreak = false;
      return;
    }
    const breaksLine =
      BLOCK_TAGS.has(node.name) || CELL_TAGS.includes(node.name) || node.name === 'br';
    needsBreak ||= breaksLine;
    node.children.forEach(add);
    needsBreak ||= breaksLine;
  }

  add(element);
  return parts.join('');
}
