// Clears the article's box of what is not the article: furniture, lists of links, loose ends.

import { isHeading, setOf } from './element.ts';
import type { Box, Paragraph } from './layout.ts';
import { proseIn } from './prose.ts';
import { isFurniture } from './score.ts';

/** A line that is more link than this points elsewhere, and says nothing itself. */
const MAX_LINK_SHARE = 0.7;

/** Unless it has a sentence of its own besides, which is about this long. */
const SENTENCE_SIZE = 80;

/** Lines of code, lists and tables are short by nature. */
const TERSE_TAGS = setOf('pre li tr dd');
const SENTENCE_END = /[.!?。！？，；]["'”’」)]?$/;

function isPointer({ size, linkShare }: Paragraph): boolean {
  return linkShare > MAX_LINK_SHARE && size * (1 - linkShare) < SENTENCE_SIZE;
}

/** Whether an article could begin or end with it. Labels and headings are left over from furniture. */
function isBody(paragraph: Paragraph): boolean {
  const { name } = paragraph.box.element;
  if (isHeading(name)) return false;
  if (proseIn(paragraph) > 0) return true;
  return paragraph.linkShare === 0 && (TERSE_TAGS.has(name) || SENTENCE_END.test(paragraph.text));
}

export function prune(article: Box, paragraphs: Paragraph[], headline?: Paragraph): Paragraph[] {
  const wanted = new Set<Paragraph>();

  function gather(box: Box) {
    for (const paragraph of box.own) {
      if (!isPointer(paragraph)) wanted.add(paragraph);
    }
    for (const inner of box.boxes) {
      if (!isFurniture(inner)) gather(inner);
    }
  }
  gather(article);

  const kept = paragraphs.filter((each) => wanted.has(each) && each !== headline);
  return kept.slice(Math.max(0, kept.findIndex(isBody)), kept.findLastIndex(isBody) + 1);
}
