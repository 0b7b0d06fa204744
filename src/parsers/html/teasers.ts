// Finds lists of teasers for other pages by their shape, whatever their class names say.
import type { Block, Paragraph } from './layout.ts';

const MIN_TEASERS = 3;
/** A title, a summary, and labels such as the source and the date. */
const MAX_LINES = 8;
const MAX_SUMMARIES = 2;
/** A shorter link is a name or a button, as in a forum's post. */
const MIN_TITLE_SIZE = 25;

const isTitle = ({ size, linkShare }: Paragraph) => linkShare > 0.9 && size >= MIN_TITLE_SIZE;

function isTeaser({ start, end }: Block, paragraphs: Paragraph[]): boolean {
  if (end - start < 2 || end - start > MAX_LINES) return false;

  const lines = paragraphs.slice(start, end);
  return lines.some(isTitle) && lines.filter(({ prose }) => prose > 0).length <= MAX_SUMMARIES;
}

/** The blocks with a linked title and a summary, where most of their siblings are the same. */
export function findTeasers(root: Block, paragraphs: Paragraph[]): Set<Block> {
  const teasers = new Set<Block>();

  function visit({ children }: Block) {
    const found = children.filter((child) => isTeaser(child, paragraphs));
    if (found.length >= MIN_TEASERS && found.length * 2 > children.length) {
      for (const teaser of found) teasers.add(teaser);
    }
    children.forEach(visit);
  }

  visit(root);
  return teasers;
}
