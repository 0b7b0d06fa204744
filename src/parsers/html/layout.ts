// Lays a page out as a reader meets it: a run of paragraphs, and the nested boxes that hold them.
import { oneLine, plain } from '../../lib/text.ts';
import { resolveEntities } from '../entities.ts';
import { attributeOf } from './attributes.ts';
import { BLOCKS, type Element, isHeading } from './element.ts';
import { createRoleJudge, isUnread, type Role } from './roles.ts';

export interface Box {
  element: Element;
  role: Role;
  parent?: Box;
  boxes: Box[];
  /** Its own paragraphs, without those of the boxes inside it. */
  own: Paragraph[];
  /** The range of all its paragraphs in the page, the end not included. */
  start: number;
  end: number;
}

export interface Paragraph {
  text: string;
  /** Its length in Latin letters, or in as many as would say the same. */
  size: number;
  /** The part of it that is the text of links, from 0 to 1. */
  linkShare: number;
  hrefs: string[];
  box: Box;
}

export interface Layout {
  root: Box;
  paragraphs: Paragraph[];
}

/** A character of Chinese, Japanese or Korean says about as much as this many Latin letters. */
const WIDE_SIZE = 2.5;

const UNTIDY = / {2}|[^\S ]|[\p{Cc}\u202a-\u202e\u2066-\u2069]/u;

function sizeOf(text: string): number {
  let size = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 0x20) size += code > 0x3000 && code < 0xd800 ? WIDE_SIZE : 1;
  }
  return size;
}

/** Whatever holds blocks is one, such as a cell that lays out the page. Other cells read across. */
function isBlock({ name, children }: Element): boolean {
  if (BLOCKS.has(name)) return true;

  const makesBlock = (inner: string) => BLOCKS.has(inner) || (name === 'td' && inner === 'br');
  return (
    name !== 'a' && children.some((child) => typeof child !== 'string' && makesBlock(child.name))
  );
}

/** Most text is tidy already, and looking is cheaper than replacing. */
function tidy(text: string, isCode: boolean): string {
  if (isCode) return plain(text).replace(/^\n+/, '').trimEnd();

  const trimmed = text.trim();
  return UNTIDY.test(trimmed) ? oneLine(trimmed) : trimmed;
}

export function layOut(page: Element): Layout {
  const roleOf = createRoleJudge();
  const paragraphs: Paragraph[] = [];
  const root: Box = { element: page, role: 'plain', boxes: [], own: [], start: 0, end: 0 };

  let box = root;
  let written = '';
  let size = 0;
  let linked = 0;
  let aside = 0;
  let hrefs: string[] = [];
  const within = { link: 0, code: 0, furniture: 0 };

  function addText(raw: string) {
    // Most text nodes are the indentation between tags.
    if (!written && !within.code && !raw.trim()) return;

    const text = resolveEntities(raw);
    const added = sizeOf(text);
    written += text;
    size += added;
    if (within.link) linked += added;
    if (within.furniture) aside += added;
  }

  function endParagraph() {
    // A few marked words are part of a sentence, but a line that is mostly furniture is furniture.
    if (size > aside * 2) {
      const text = tidy(written, within.code > 0);
      const paragraph = { text, size, linkShare: linked / size, hrefs, box };
      if (text) {
        paragraphs.push(paragraph);
        box.own.push(paragraph);
      }
    }
    written = '';
    hrefs = [];
    size = linked = aside = 0;
  }

  function addBlock(element: Element) {
    endParagraph();
    const parent = box;
    const furniture = within.furniture;
    const code = Number(element.name === 'pre');
    const start = paragraphs.length;
    box = { element, role: 'plain', parent, boxes: [], own: [], start, end: start };

    within.furniture = 0;
    within.code += code;
    for (const child of element.children) add(child);
    endParagraph();
    within.code -= code;
    within.furniture = furniture;

    box.end = paragraphs.length;
    if (box.end > start) {
      box.role = roleOf(element);
      parent.boxes.push(box);
    }
    box = parent;
  }

  function addInline(element: Element) {
    const href = element.name === 'a' ? attributeOf(element.attributes, 'href') : undefined;

    // Headings often link to themselves, and lead nowhere.
    const isAnchor = href?.startsWith('#') && isHeading(box.element.name);
    const link = Number(href !== undefined && !isAnchor);
    const furniture = Number(!within.code && roleOf(element) === 'furniture');
    if (element.name === 'td' || element.name === 'th') written += ' ';

    const before = size;
    within.link += link;
    within.furniture += furniture;
    for (const child of element.children) add(child);
    within.link -= link;
    within.furniture -= furniture;
    if (href && size > before) hrefs.push(href);
  }

  function add(node: Element | string) {
    if (typeof node === 'string') addText(node);
    else if (isUnread(node)) return;
    else if (node.name === 'br' && within.code) written += '\n';
    else if (node.name === 'br') endParagraph();
    else if (isBlock(node)) addBlock(node);
    else addInline(node);
  }

  page.children.forEach(add);
  endParagraph();
  root.end = paragraphs.length;
  return { root, paragraphs };
}
