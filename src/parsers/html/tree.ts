// Builds a tree from tags that may be unclosed or misplaced, mending them much as a browser would.
import { Fault } from '../../lib/fault.ts';
import type { Attributes } from './attributes.ts';
import { BLOCKS, CELLS, type Element, HEADINGS, isHeading, setOf } from './element.ts';
import { createOpenElements } from './open-elements.ts';
import { scan } from './scan.ts';

/** Deeper elements become siblings, so that no text is lost and no walk overflows the stack. */
const MAX_DEPTH = 256;

/** Elements and runs of text. It bounds the time and the memory that a page can take. */
const MAX_NODES = 200_000;

const VOID = setOf('area base br col embed hr img input link meta param source track wbr');

/** Pages repeat these and write past their ends, so the root stands for them all. */
const FRAME = setOf('html head body');

const PHRASES = setOf('span font b i u em strong');
const CELL = { ends: CELLS, within: ['tr', 'table'] };
const TERM = { ends: ['dt', 'dd'], within: ['dl'] };

/** What a start tag ends, looking no further out than the list or table that it is within. */
const IMPLIED_ENDS = new Map([
  ['li', { ends: ['li'], within: ['ul', 'ol', 'menu', 'table'] }],
  ['tr', { ends: ['tr'], within: ['table'] }],
  ['a', { ends: ['a'], within: ['table'] }],
  ['td', CELL],
  ['th', CELL],
  ['dt', TERM],
  ['dd', TERM],
]);

export function parseHtml(html: string): Element {
  const root: Element = { name: 'body', attributes: {}, children: [] };
  const stack = createOpenElements(root);
  let nodes = 0;

  function append(node: Element | string) {
    if (++nodes > MAX_NODES) {
      throw new Fault('too-complex', `it has more than ${MAX_NODES} elements and runs of text`);
    }
    stack.innermost().children.push(node);
  }

  function open(name: string, attributes: Attributes, closesItself: boolean) {
    if (FRAME.has(name)) return;

    const implied = IMPLIED_ENDS.get(name);
    if (BLOCKS.has(name)) stack.closeAt(stack.depthOf('p'), stack.depthOfBlock());
    if (implied) stack.closeAt(stack.depthOfAny(implied.ends), stack.depthOfAny(implied.within));

    const isEmpty = VOID.has(name) || (closesItself && !BLOCKS.has(name) && name !== 'a');
    if (!isEmpty && stack.depth() === MAX_DEPTH) stack.pop();

    const element: Element = { name, attributes, children: [] };
    append(element);
    if (!isEmpty) stack.push(element);
  }

  function close(name: string) {
    if (name === 'br') return open(name, {}, true);
    if (name === stack.innermost().name) return stack.pop();

    // A stray end tag cannot break out of a table, nor a stray </span> out of a block.
    const fence = PHRASES.has(name) ? stack.depthOfBlock() : stack.depthOf('table');
    stack.closeAt(isHeading(name) ? stack.depthOfAny(HEADINGS) : stack.depthOf(name), fence);
  }

  scan(html, { open, close, text: append });
  return root;
}
