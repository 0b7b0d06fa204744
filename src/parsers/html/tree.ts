// Builds a tree from tags that may be unclosed or misplaced, and repairs them as a browser does.
import { Fault } from '../../lib/fault.ts';
import type { Attributes } from './attributes.ts';
import {
  BLOCK_TAGS,
  CELL_TAGS,
  type Element,
  HEADING_TAGS,
  isHeading,
  wordSet,
} from './element.ts';
import { createOpenElements } from './open-elements.ts';
import { scan } from './scan.ts';

/** Deeper elements become siblings, so that no text is lost and recursion cannot overflow. */
const MAX_DEPTH = 256;

/** Counts elements and text nodes. It limits the time and memory that a page can take. */
const MAX_NODES = 200_000;

const VOID_TAGS = wordSet('area base br col embed hr img input link meta param source track wbr');

/** The root replaces these tags, because pages repeat them and put content after their ends. */
const ROOT_TAGS = wordSet('html head body');

const INLINE_TAGS = wordSet('span font b i u em strong');
const CELL_RULE = { ends: CELL_TAGS, within: ['tr', 'table'] };
const DEFINITION_RULE = { ends: ['dt', 'dd'], within: ['dl'] };

/** The open elements that a start tag closes, searching only within the nearest list or table. */
const IMPLIED_ENDS = new Map([
  ['li', { ends: ['li'], within: ['ul', 'ol', 'menu', 'table'] }],
  ['tr', { ends: ['tr'], within: ['table'] }],
  ['a', { ends: ['a'], within: ['table'] }],
  ['td', CELL_RULE],
  ['th', CELL_RULE],
  ['dt', DEFINITION_RULE],
  ['dd', DEFINITION_RULE],
]);

export function parseHtml(html: string): Element {
  const root: Element = { name: 'body', attributes: {}, children: [] };
  const stack = createOpenElements(root);
  let nodeCount = 0;

  function append(node: Element | string) {
    if (++nodeCount > MAX_NODES) {
      throw new Fault('too-complex', `it has more than ${MAX_NODES} elements and runs of text`);
    }
    stack.innermost().children.push(node);
  }

  function open(name: string, attributes: Attributes, isSelfClosing: boolean) {
    if (ROOT_TAGS.has(name)) return;

    const implied = IMPLIED_ENDS.get(name);
    if (BLOCK_TAGS.has(name)) stack.closeAt(stack.depthOf('p'), stack.depthOfBlock());
    if (implied) stack.closeAt(stack.depthOfAny(implied.ends), stack.depthOfAny(implied.within));

    const isEmpty = VOID_TAGS.has(name) || (isSelfClosing && !BLOCK_TAGS.has(name) && name !== 'a');
    if (!isEmpty && stack.depth() === MAX_DEPTH) stack.pop();

    const element: Element = { name, attributes, children: [] };
    append(element);
    if (!isEmpty) stack.push(element);
  }

  function close(name: string) {
    if (name === 'br') return open(name, {}, true);
    if (name === stack.innermost().name) return stack.pop();

    // An unmatched end tag cannot close a table, and an unmatched inline one cannot close a block.
    const boundary = INLINE_TAGS.has(name) ? stack.depthOfBlock() : stack.depthOf('table');
    stack.closeAt(isHeading(name) ? stack.depthOfAny(HEADING_TAGS) : stack.depthOf(name), boundary);
  }

  scan(html, { open, close, text: append });
  return root;
}
