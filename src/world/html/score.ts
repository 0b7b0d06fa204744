// Picks the box that holds the article: where prose is thickest, widened while that adds prose.
import type { Box, Layout, Paragraph } from './layout.ts';

interface Tally {
  /** The prose in it, leaving out furniture. */
  prose: number;
  /** Its link text and its short lines, leaving out furniture. */
  clutter: number;
  /** Its prose, counting for less the deeper it lies. */
  focus: number;
}

/** About four words. Labels, dates and buttons are shorter; only what exceeds it counts as prose. */
const LABEL_SIZE = 20;

/** What prose is worth for each box with other content that it lies in. */
const DECAY = 0.5;

/** Class names can mislead, so a box inside furniture is handicapped and not ruled out. */
const ODDS = { plain: 1, article: 1, furniture: 0.3, comments: 0.05 };
const CLAIM_BONUS = 1.5;

/** An article follows its headline, and the odds halve after this much other prose. */
const HALVING_DISTANCE = 2000;
const ODDS_BEFORE_HEADLINE = 0.4;

/** A wider box must add this share of prose, net of its clutter, or it only adds surroundings. */
const MIN_GAIN = 0.4;

export const isFurniture = ({ role }: Box) => role === 'furniture' || role === 'comments';

export function proseIn({ size, linkShare }: Paragraph): number {
  return linkShare > 0.5 ? 0 : Math.max(0, size * (1 - linkShare) - LABEL_SIZE);
}

function tallyUp(box: Box, tallies: Map<Box, Tally>): Tally {
  const tally = { prose: 0, clutter: 0, focus: 0 };

  for (const paragraph of box.own) {
    const prose = proseIn(paragraph);
    tally.prose += prose;
    tally.focus += prose;
    if (prose === 0) tally.clutter += paragraph.size;
  }

  for (const inner of box.boxes) {
    const { prose, clutter, focus } = tallyUp(inner, tallies);
    if (isFurniture(inner)) continue;

    const isOneParagraph = inner.end - inner.start === 1 || inner.element.name === 'p';
    const isOnlyChild = inner.start === box.start && inner.end === box.end;
    tally.prose += prose;
    tally.clutter += clutter;
    tally.focus += isOneParagraph || isOnlyChild ? focus : focus * DECAY;
  }
  tallies.set(box, tally);
  return tally;
}

/** How likely a box is to be the article, going by where it stands. */
function oddsByPlace(paragraphs: Paragraph[], headline?: Paragraph): (box: Box) => number {
  if (!headline) return () => 1;

  const index = paragraphs.indexOf(headline);
  const proseBefore = [0];
  for (const paragraph of paragraphs) {
    proseBefore.push((proseBefore.at(-1) ?? 0) + proseIn(paragraph));
  }

  return ({ start, end }) => {
    if (end <= index) return ODDS_BEFORE_HEADLINE;
    const distance = (proseBefore[start] ?? 0) - (proseBefore[index + 1] ?? 0);
    return 1 / (1 + Math.max(0, distance) / HALVING_DISTANCE);
  };
}

function widen(core: Box, tallies: Map<Box, Tally>): Box {
  let chosen = core;

  for (let box = core; box.parent && !isFurniture(box); box = box.parent) {
    const [held, wider] = [tallies.get(chosen), tallies.get(box.parent)];
    if (!held || !wider) break;

    const gain = wider.prose - held.prose - (wider.clutter - held.clutter);
    if (gain > held.prose * MIN_GAIN) chosen = box.parent;
    if (box.parent.element.name === 'article' || box.element.name === 'article') break;
  }
  return chosen;
}

export function findArticleBox({ root, paragraphs }: Layout, headline?: Paragraph): Box {
  // What holds the headline is no sidebar, whatever it is called, unless it holds little else.
  for (let box = headline?.box; box; box = box.parent) {
    if (isFurniture(box) && box.element.name !== 'header' && box.end - box.start > 5) {
      box.role = 'plain';
    }
  }

  const tallies = new Map<Box, Tally>();
  const placeOdds = oddsByPlace(paragraphs, headline);
  let best = root;
  let bestScore = 0;

  function consider(box: Box, outerOdds: number) {
    const { prose = 0, clutter = 0, focus = 0 } = tallies.get(box) ?? {};
    if (prose > 0) {
      const odds = Math.min(outerOdds, ODDS[box.role]) * (box.role === 'article' ? CLAIM_BONUS : 1);
      const score = focus * odds * placeOdds(box) * Math.sqrt(prose / (prose + clutter));
      const isParagraph = box.element.name === 'p';
      if (score >= bestScore && !isParagraph) [best, bestScore] = [box, score];
    }
    for (const inner of box.boxes) consider(inner, Math.min(outerOdds, ODDS[box.role]));
  }

  tallyUp(root, tallies);
  consider(root, 1);
  return widen(best, tallies);
}
