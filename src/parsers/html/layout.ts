// Converts a page into a list of paragraphs in reading order, and a tree of the blocks around them.
import { oneLine, plain } from '../../lib/text.ts';
import { resolveEntities } from '../entities.ts';
import { attributeOf } from './attributes.ts';
import { BLOCK_TAGS, type Element, isHeading } from './element.ts';
import { proseSize } from './prose.ts';
import { isNonContent, type Role, roleOf } from './roles.ts';

export interface Block {
  element: Element;
  role: Role;
  parent?: Block;
  children: Block[];
  /** The paragraphs that are not inside a child block. */
  ownParagraphs: Paragraph[];
  /** The range of all the block's paragraphs in `Layout.paragraphs`. The end is exclusive. */
  start: number;
  end: number;
}

export interface Paragraph {
  text: string;
  /** The length without white space. A CJK character counts as several letters. */
  size: number;
  /** The share of the size that is link text, from 0 to 1. */
  linkShare: number;
  /** How much of the size is prose, as opposed to links, labels and stock lines. */
  prose: number;
  hrefs: string[];
  block: Block;
}

export interface Layout {
  root: Block;
  paragraphs: Paragraph[];
}

/** A Chinese, Japanese or Korean character carries about as much as this many Latin letters. */
const CJK_CHARACTER_SIZE = 2.5;

function sizeOf(text: string): number {
  let size = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 0x20) size += code > 0x3000 && code < 0xd800 ? CJK_CHARACTER_SIZE : 1;
  }
  return size;
}

/** An element that contains blocks is a block, such as a layout cell. Other cells are inline. */
function isBlock({ name, children }: Element): boolean {
  if (BLOCK_TAGS.has(name)) return true;

  const makesBlock = (inner: string) => BLOCK_TAGS.has(inner) || (name === 'td' && inner === 'br');
  return (
    name !== 'a' && children.some((child) => typeof child !== 'string' && makesBlock(child.name))
  );
}

function cleanText(text: string, isCode: boolean): string {
  return isCode ? plain(text).replace(/^\n+/, '').trimEnd() : oneLine(text.trim());
}

export function layOut(page: Element): Layout {
  const paragraphs: Paragraph[] = [];
  const root: Block = {
    element: page,
    role: 'plain',
    children: [],
    ownParagraphs: [],
    start: 0,
    end: 0,
  };

  let block = root;

  // The current paragraph.
  let pendingText = '';
  let size = 0;
  let linkSize = 0;
  let boilerplateSize = 0;
  let hrefs: string[] = [];

  // How many elements of each kind are open.
  const nesting = { link: 0, code: 0, boilerplate: 0 };

  function addText(raw: string) {
    // Skips the indentation between tags, which is most of the text nodes.
    if (!pendingText && !nesting.code && !raw.trim()) return;

    const text = resolveEntities(raw);
    const added = sizeOf(text);
    pendingText += text;
    size += added;
    if (nesting.link) linkSize += added;
    if (nesting.boilerplate) boilerplateSize += added;
  }

  function endParagraph() {
    // Drops a paragraph that is half boilerplate or more. A few such words belong to the sentence.
    if (size > boilerplateSize * 2) {
      const text = cleanText(pendingText, nesting.code > 0);
      const linkShare = linkSize / size;
      const prose = proseSize(text, size, linkShare);
      const paragraph = { text, size, linkShare, prose, hrefs, block };
      if (text) {
        paragraphs.push(paragraph);
        block.ownParagraphs.push(paragraph);
      }
    }
    pendingText = '';
    hrefs = [];
    size = 0;
    linkSize = 0;
    boilerplateSize = 0;
  }

  function addBlock(element: Element) {
    endParagraph();
    const parent = block;
    const outerBoilerplate = nesting.boilerplate;
    const code = Number(element.name === 'pre');
    const start = paragraphs.length;
    block = { element, role: 'plain', parent, children: [], ownParagraphs: [], start, end: start };

    nesting.boilerplate = 0;
    nesting.code += code;
    for (const child of element.children) add(child);
    endParagraph();
    nesting.code -= code;
    nesting.boilerplate = outerBoilerplate;

    block.end = paragraphs.length;
    if (block.end > start) {
      block.role = roleOf(element);
      parent.children.push(block);
    }
    block = parent;
  }

  function addInline(element: Element) {
    const href = element.name === 'a' ? attributeOf(element.attributes, 'href') : undefined;

    // A heading's link to its own anchor does not count as link text.
    const isAnchor = href?.startsWith('#') && isHeading(block.element.name);
    const link = Number(href !== undefined && !isAnchor);
    const boilerplate = Number(!nesting.code && roleOf(element) === 'boilerplate');
    if (element.name === 'td' || element.name === 'th') pendingText += ' ';

    const sizeBefore = size;
    nesting.link += link;
    nesting.boilerplate += boilerplate;
    for (const child of element.children) add(child);
    nesting.link -= link;
    nesting.boilerplate -= boilerplate;
    if (href && size > sizeBefore) hrefs.push(href);
  }

  function add(node: Element | string) {
    if (typeof node === 'string') addText(node);
    else if (isNonContent(node)) return;
    else if (node.name === 'br' && nesting.code) pendingText += '\n';
    else if (node.name === 'br') endParagraph();
    else if (isBlock(node)) addBlock(node);
    else addInline(node);
  }

  page.children.forEach(add);
  endParagraph();
  root.end = paragraphs.length;
  return { root, paragraphs };
}
