// Removes boilerplate, lists of links, and leading and trailing labels from the article's block.
import { isHeading, wordSet } from './element.ts';
import type { Block, Paragraph } from './layout.ts';
import { isSigningDate, isStockLine } from './lines.ts';
import { isBoilerplate } from './score.ts';

/** A paragraph with a larger share of link text is navigation, not content. */
const MAX_LINK_SHARE = 0.7;

/** Such a paragraph is still kept if its other text is as long as a sentence. */
const SENTENCE_SIZE = 80;

/** Lines in code, lists and tables are content even when they are short. */
const SHORT_LINE_TAGS = wordSet('pre li tr dd');

/** Who signed, and the date. */
const MAX_SIGNATURE_LINES = 4;

function isMostlyLinks({ size, linkShare }: Paragraph): boolean {
  return linkShare > MAX_LINK_SHARE && size * (1 - linkShare) < SENTENCE_SIZE;
}

/** Whether an article can start or end here. A label or heading there belongs to boilerplate. */
function isBodyText({ block, prose, linkShare, text }: Paragraph): boolean {
  const { name } = block.element;
  if (isHeading(name)) return false;
  return prose > 0 || (linkShare === 0 && SHORT_LINE_TAGS.has(name) && !isStockLine(text));
}

export function prune(article: Block, paragraphs: Paragraph[], headline?: Paragraph): Paragraph[] {
  const content = new Set<Paragraph>();

  function collect(block: Block) {
    for (const paragraph of block.ownParagraphs) {
      if (!isMostlyLinks(paragraph)) content.add(paragraph);
    }
    for (const child of block.children) {
      if (!isBoilerplate(child)) collect(child);
    }
  }
  collect(article);

  const kept = paragraphs.filter((paragraph) => content.has(paragraph) && paragraph !== headline);
  const end = kept.findLastIndex(isBodyText) + 1;
  const signature = kept.slice(end, end + MAX_SIGNATURE_LINES);
  const signatureLines = end && signature.findIndex(({ text }) => isSigningDate(text)) + 1;
  return kept.slice(Math.max(0, kept.findIndex(isBodyText)), end + signatureLines);
}
