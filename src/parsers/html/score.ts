// Picks the box that holds the article: where prose is thickest, widened while that adds prose.
import type { Box, Layout, Paragraph } from './layout.ts';
import { oddsByPlace, proseIn } from './prose.ts';

interface Tally {
  /** The prose in it, leaving out furniture. */
  prose: number;
  /** Its link text and its short lines, leaving out furniture. */
  clutter: number;
  /** Its prose, counting for less the deeper it lies. */
  focus: number;
}

/** What prose is worth for each box with other content that it lies in. */
const DECAY = 0.5;

/** Class names can mislead, so a box inside furniture is handicapped and not ruled out. */
const ODDS = { plain: 1, article: 1, furniture: 0.3, comments: 0.05 };
const CLAIM_BONUS = 1.5;

/** A wider box must add this share of prose, net of its clutter, or it only adds surroundings. */
const MIN_GAIN = 0.4;

/** Less will do where the markup says that the parts belong together. */
const MIN_GAIN_IF_MARKED = 0.1;

/** A headline with its summary, author, date and picture. */
const MAX_HEADER_LINES = 5;

export const isFurniture = ({ role }: Box) => role === 'furniture' || role === 'comments';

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

/** Whether it is one of a series, as the sections of a long text are. */
function hasTwin(box: Box): boolean {
  const { name, attributes } = box.element;
  if (!attributes.class && name !== 'section') return false;

  return !!box.parent?.boxes.some(
    ({ element }) =>
      element !== box.element &&
      element.name === name &&
      element.attributes.class === attributes.class,
  );
}

function widen(core: Box, tallies: Map<Box, Tally>): Box {
  let chosen = core;

  for (let box = core; box.parent && !isFurniture(box); box = box.parent) {
    if (box.element.name === 'article') break;

    const [held, wider] = [tallies.get(chosen), tallies.get(box.parent)];
    if (!held || !wider) break;

    const gain = wider.prose - held.prose - (wider.clutter - held.clutter);
    const isMarked = box.parent.role === 'article' || hasTwin(box);
    if (gain > held.prose * (isMarked ? MIN_GAIN_IF_MARKED : MIN_GAIN)) chosen = box.parent;
  }
  return chosen;
}

/** What holds the headline is no sidebar, whatever it is called, unless it holds little else. */
function clearRolesAround(headline: Paragraph) {
  for (let box: Box | undefined = headline.box; box; box = box.parent) {
    const isHeader = box.element.name === 'header' || box.end - box.start <= MAX_HEADER_LINES;
    if (isFurniture(box) && !isHeader) box.role = 'plain';
  }
}

export function findArticleBox({ root, paragraphs }: Layout, headline?: Paragraph): Box {
  if (headline) clearRolesAround(headline);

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
