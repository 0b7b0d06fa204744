// Picks the article's block: the one with the densest prose, or an ancestor that adds enough prose.
import type { Block, Layout, Paragraph } from './layout.ts';
import { createPositionWeight } from './prose.ts';
import { findTeasers } from './teasers.ts';

interface BlockSizes {
  /** The size of the block's prose, without boilerplate. */
  prose: number;
  /** The size of its link text and short lines, without boilerplate. */
  clutter: number;
  /** The size of its prose, with less weight for more deeply nested prose. */
  weightedProse: number;
}

/** Multiplies the weight of prose for each level of nesting, except a plain wrapper. */
const NESTING_WEIGHT = 0.5;

/** Class names can mislead, so a block inside boilerplate gets a low weight but is not excluded. */
const ROLE_WEIGHTS = { plain: 1, article: 1, boilerplate: 0.3, comments: 0.05 };
/** The factor for a block that is marked as the article's text. */
const ARTICLE_ROLE_BOOST = 1.5;

/** An ancestor is chosen only if it adds this share of prose, after subtracting added clutter. */
const MIN_GAIN = 0.4;

/** The lower share that applies if the markup shows that the parts belong together. */
const MIN_GAIN_IF_MARKED = 0.1;

/** The size of an article's header: headline, summary, author, date and picture. */
const MAX_HEADER_LINES = 5;

export const isBoilerplate = ({ role }: Block) => role === 'boilerplate' || role === 'comments';

function measure(
  block: Block,
  sizesByBlock: Map<Block, BlockSizes>,
  teasers: Set<Block>,
): BlockSizes {
  const sizes = { prose: 0, clutter: 0, weightedProse: 0 };

  for (const { prose, size } of block.ownParagraphs) {
    sizes.prose += prose;
    sizes.weightedProse += prose;
    if (prose === 0) sizes.clutter += size;
  }

  for (const child of block.children) {
    const { prose, clutter, weightedProse } = measure(child, sizesByBlock, teasers);
    if (isBoilerplate(child)) continue;

    const share = teasers.has(child) ? ROLE_WEIGHTS.boilerplate : 1;
    const isOneParagraph = child.end - child.start === 1 || child.element.name === 'p';
    const isOnlyChild = child.start === block.start && child.end === block.end;
    sizes.prose += prose * share;
    sizes.clutter += clutter;
    sizes.weightedProse +=
      weightedProse * share * (isOneParagraph || isOnlyChild ? 1 : NESTING_WEIGHT);
  }
  sizesByBlock.set(block, sizes);
  return sizes;
}

/** Whether a sibling has the same tag and class, as the sections of a long text do. */
function hasSimilarSibling(block: Block): boolean {
  const { name, attributes } = block.element;
  if (!attributes.class && name !== 'section') return false;

  return !!block.parent?.children.some(
    ({ element }) =>
      element !== block.element &&
      element.name === name &&
      element.attributes.class === attributes.class,
  );
}

function expandToAncestor(densest: Block, sizesByBlock: Map<Block, BlockSizes>): Block {
  let chosen = densest;

  for (let block = densest; block.parent && !isBoilerplate(block); block = block.parent) {
    if (block.element.name === 'article') break;

    const chosenSizes = sizesByBlock.get(chosen);
    const parentSizes = sizesByBlock.get(block.parent);
    if (!chosenSizes || !parentSizes) break;

    const gain =
      parentSizes.prose - chosenSizes.prose - (parentSizes.clutter - chosenSizes.clutter);
    const isMarked = block.parent.role === 'article' || hasSimilarSibling(block);
    const minGain = isMarked ? MIN_GAIN_IF_MARKED : MIN_GAIN;
    if (gain > chosenSizes.prose * minGain) chosen = block.parent;
  }
  return chosen;
}

/** Unmarks the headline's ancestors as boilerplate, except those that are only a header. */
function clearRolesAround(headline: Paragraph) {
  for (let block: Block | undefined = headline.block; block; block = block.parent) {
    const isHeader = block.element.name === 'header' || block.end - block.start <= MAX_HEADER_LINES;
    if (isBoilerplate(block) && !isHeader) block.role = 'plain';
  }
}

export function findArticleBlock({ root, paragraphs }: Layout, headline?: Paragraph): Block {
  if (headline) clearRolesAround(headline);

  const sizesByBlock = new Map<Block, BlockSizes>();
  const positionWeight = createPositionWeight(paragraphs, headline);
  const teasers = findTeasers(root, paragraphs);
  let best = root;
  let bestScore = 0;

  function scoreBlock(block: Block, inheritedWeight: number) {
    const { prose = 0, clutter = 0, weightedProse = 0 } = sizesByBlock.get(block) ?? {};
    const role = teasers.has(block) ? 'boilerplate' : block.role;
    const roleWeight = Math.min(inheritedWeight, ROLE_WEIGHTS[role]);

    if (prose > 0) {
      const weight = roleWeight * (block.role === 'article' ? ARTICLE_ROLE_BOOST : 1);
      const score =
        weightedProse * weight * positionWeight(block) * Math.sqrt(prose / (prose + clutter));
      const isParagraph = block.element.name === 'p';
      if (score >= bestScore && !isParagraph) {
        best = block;
        bestScore = score;
      }
    }
    for (const child of block.children) scoreBlock(child, roleWeight);
  }

  measure(root, sizesByBlock, teasers);
  scoreBlock(root, 1);
  return expandToAncestor(best, sizesByBlock);
}
