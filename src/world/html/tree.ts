// Builds a tree from tags that may be unclosed or misplaced, mending them much as a browser would.
import { Fault } from '../../lib/fault.ts';
import { resolveEntities } from '../entities.ts';
import type { Attributes } from './attributes.ts';
import { scan } from './scan.ts';

export interface Element {
  name: string;
  attributes: Attributes;
  /** Text is as written, its references not yet resolved. */
  children: (Element | string)[];
}

/** Deeper elements become siblings, so that no text is lost and no walk overflows the stack. */
const MAX_DEPTH = 256;

/** Hundreds of times what a usual page has. It bounds the memory that a page can take. */
const MAX_ELEMENTS = 500_000;

export const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

export const BLOCKS = setOf(`address article aside blockquote body caption center dd details dialog
  div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main
  menu nav ol p pre section summary table tbody tfoot thead tr ul`);

const VOID = setOf('area base br col embed hr img input link meta param source track wbr');

/** Pages repeat these and write past their ends, so the root stands for them all. */
const FRAME = setOf('html head body');

const PHRASES = setOf('span font b i u em strong');
const CELL = { ends: setOf('td th'), within: setOf('tr table') };
const TERM = { ends: setOf('dt dd'), within: setOf('dl') };

/** What a start tag ends, looking no further out than the list or table that it is within. */
const IMPLIED_ENDS = new Map([
  ['li', { ends: setOf('li'), within: setOf('ul ol menu table') }],
  ['tr', { ends: setOf('tr'), within: setOf('table') }],
  ['a', { ends: setOf('a'), within: setOf('table') }],
  ['td', CELL],
  ['th', CELL],
  ['dt', TERM],
  ['dd', TERM],
]);

export const isHeading = (name: string) => name.length === 2 && name >= 'h1' && name <= 'h6';

export function parseHtml(html: string): Element {
  const root: Element = { name: 'body', attributes: {}, children: [] };
  const stack = [root];
  let count = 0;

  const top = () => stack[stack.length - 1] ?? root;

  /** Ends the innermost element that `isWanted`, unless one that `isFence` is met first. */
  function end(isWanted: (name: string) => boolean, isFence: (name: string) => boolean) {
    for (let depth = stack.length - 1; depth > 0; depth--) {
      const { name } = stack[depth] ?? root;
      if (isWanted(name)) stack.length = depth;
      if (stack.length === depth || isFence(name)) return;
    }
  }

  function open(name: string, attributes: Attributes, closesItself: boolean) {
    if (FRAME.has(name)) return;
    if (++count > MAX_ELEMENTS) {
      throw new Fault('too-complex', `it has more than ${MAX_ELEMENTS} elements`);
    }

    if (BLOCKS.has(name)) {
      end(
        (other) => other === 'p',
        (other) => BLOCKS.has(other),
      );
    }
    const implied = IMPLIED_ENDS.get(name);
    if (implied) {
      end(
        (other) => implied.ends.has(other),
        (other) => implied.within.has(other),
      );
    }

    const isEmpty = VOID.has(name) || (closesItself && !BLOCKS.has(name) && name !== 'a');
    if (!isEmpty && stack.length > MAX_DEPTH) stack.pop();

    const element: Element = { name, attributes, children: [] };
    top().children.push(element);
    if (!isEmpty) stack.push(element);
  }

  function close(name: string) {
    if (name === 'br') return open(name, root.attributes, true);

    if (stack.length > 1 && top().name === name) return void stack.pop();

    // A stray end tag cannot break out of a table, nor a stray </span> out of a block.
    const isPhrase = PHRASES.has(name);
    const endsHeading = isHeading(name);
    end(
      (other) => other === name || (endsHeading && isHeading(other)),
      (other) => other === 'table' || (isPhrase && BLOCKS.has(other)),
    );
  }

  scan(html, { open, close, text: (text) => top().children.push(text) });
  return root;
}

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
    const breaks = BLOCKS.has(node.name) || CELL.ends.has(node.name) || node.name === 'br';
    needsBreak ||= breaks;
    node.children.forEach(add);
    needsBreak ||= breaks;
  }

  add(element);
  return parts.join('');
}
