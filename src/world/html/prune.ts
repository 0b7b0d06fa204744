// Clears the article's box of what is not the article: furniture, lists of links, loose ends.
import type { Box, Paragraph } from './layout.ts';
import { isFurniture, proseIn } from './score.ts';
import { isHeading } from './tree.ts';

/** A line that is more link than this points elsewhere, and says nothing itself. */
const MAX_LINK_SHARE = 0.7;

export function prune(article: Box, paragraphs: Paragraph[], headline?: Paragraph): Paragraph[] {
  const wanted = new Set<Paragraph>();

  function gather(box: Box) {
    for (const paragraph of box.own) {
      if (paragraph.linkShare <= MAX_LINK_SHARE) wanted.add(paragraph);
    }
    for (const inner of box.boxes) {
      if (!isFurniture(inner)) gather(inner);
    }
  }
  gather(article);

  const kept = paragraphs.filter((each) => wanted.has(each) && each !== headline);
  const isBody = (each: Paragraph) => proseIn(each) > 0 && !isHeading(each.box.element.name);
  return kept.slice(Math.max(0, kept.findIndex(isBody)), kept.findLastIndex(isBody) + 1);
}
