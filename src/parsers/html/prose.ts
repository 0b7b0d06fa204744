// How much of a paragraph is prose, and how likely prose is to be the article where it stands.
import type { Box, Paragraph } from './layout.ts';

/** About four words. Labels, dates and buttons are shorter; only what exceeds it counts as prose. */
const LABEL_SIZE = 20;
const MAX_LINK_SHARE = 0.5;

/** An article follows its headline, and the odds halve after this much other prose. */
const HALVING_DISTANCE = 2000;
const ODDS_BEFORE_HEADLINE = 0.4;

/** An <article> with the headline and more prose than a summary has is believed to be the one. */
const SUMMARY_SIZE = 300;
const ODDS_OUTSIDE_ARTICLE = 0.2;

export function proseIn({ size, linkShare }: Paragraph): number {
  return linkShare > MAX_LINK_SHARE ? 0 : Math.max(0, size * (1 - linkShare) - LABEL_SIZE);
}

export function oddsByPlace(paragraphs: Paragraph[], headline?: Paragraph): (box: Box) => number {
  if (!headline) return () => 1;

  const totals = [0];
  for (const paragraph of paragraphs) totals.push((totals.at(-1) ?? 0) + proseIn(paragraph));
  const proseBetween = (start: number, end: number) => (totals[end] ?? 0) - (totals[start] ?? 0);
  const after = paragraphs.indexOf(headline) + 1;

  let article: Box | undefined = headline.box;
  while (article && article.element.name !== 'article') article = article.parent;
  const limit = article && proseBetween(after, article.end) > SUMMARY_SIZE ? article.end : Infinity;

  return ({ start, end }) => {
    if (end <= after) return ODDS_BEFORE_HEADLINE;

    const nearness = 1 / (1 + Math.max(0, proseBetween(after, start)) / HALVING_DISTANCE);
    return end > limit ? nearness * ODDS_OUTSIDE_ARTICLE : nearness;
  };
}
