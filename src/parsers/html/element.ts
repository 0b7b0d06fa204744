// An element of a parsed page, the families of tags, and two ways to go through a tree.
import { resolveEntities } from '../entities.ts';
import type { Attributes } from './attributes.ts';

export interface Element {
  name: string;
  attributes: Attributes;
  /** Text is as written, its references not yet resolved. */
  children: (Element | string)[];
}

export const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

export const BLOCKS = setOf(`address article aside blockquote body caption center dd details dialog
  div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main
  menu nav ol p pre section summary table tbody tfoot thead tr ul`);

export const CELLS = ['td', 'th'];
export const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];

export const isHeading = (name: string) => HEADINGS.includes(name);

/** Visits what is inside an element, in order. Answering `false` skips an element's content. */
export function walk(parent: Element, visit: (element: Element) => boolean | void): void {
  for (const child of parent.children) {
    if (typeof child !== 'string' && visit(child) !== false) walk(child, visit);
  }
}

/** All the text inside an element, with a line break wherever blocks or cells meet. */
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
    const breaks = BLOCKS.has(node.name) || CELLS.includes(node.name) || node.name === 'br';
    needsBreak ||= breaks;
    node.children.forEach(add);
    needsBreak ||= breaks;
  }

  add(element);
  return parts.join('');
}
