// Measures the prose in a paragraph, and weights a block by its position relative to the headline.
import type { Block, Paragraph } from './layout.ts';
import { endsClause, isStockLine } from './lines.ts';

/** About four words. Labels, dates and buttons are shorter, so only the excess counts as prose. */
const LABEL_SIZE = 20;
/** A label has no closing punctuation. Of a line that has, as in verse, at least this share counts. */
const CLAUSE_SHARE = 0.5;
const MAX_LINK_SHARE = 0.5;

/** An article follows its headline, so a block's weight halves after this much other prose. */
const HALVING_DISTANCE = 2000;
const WEIGHT_BEFORE_HEADLINE = 0.4;

/** An <article> with the headline and more prose than a summary is taken as the main article. */
const SUMMARY_SIZE = 300;
const WEIGHT_OUTSIDE_ARTICLE = 0.2;

export function proseSize(text: string, size: number, linkShare: number): number {
  if (linkShare > MAX_LINK_SHARE) return 0;

  const asClause = linkShare === 0 && endsClause(text) ? size * CLAUSE_SHARE : 0;
  const prose = Math.max(asClause, size * (1 - linkShare) - LABEL_SIZE);
  return prose > 0 && isStockLine(text) ? 0 : prose;
}

export function createPositionWeight(
  paragraphs: Paragraph[],
  headline?: Paragraph,
): (block: Block) => number {
  if (!headline) return () => 1;

  const runningTotals = [0];
  for (const paragraph of paragraphs) {
    runningTotals.push((runningTotals.at(-1) ?? 0) + paragraph.prose);
  }

  const proseBetween = (start: number, end: number) =>
    (runningTotals[end] ?? 0) - (runningTotals[start] ?? 0);
  const afterHeadline = paragraphs.indexOf(headline) + 1;

  let article: Block | undefined = headline.block;
  while (article && article.element.name !== 'article') article = article.parent;
  const articleEnd =
    article && proseBetween(afterHeadline, article.end) > SUMMARY_SIZE ? article.end : Infinity;

  return ({ start, end }) => {
    if (end <= afterHeadline) return WEIGHT_BEFORE_HEADLINE;

    const proximity = 1 / (1 + Math.max(0, proseBetween(afterHeadline, start)) / HALVING_DISTANCE);
    return end > articleEnd ? proximity * WEIGHT_OUTSIDE_ARTICLE : proximity;
  };
}
