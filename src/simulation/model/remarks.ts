// Chooses the remark that ends a reading's line in the story, so that a joke is not told twice running.
import { createDraw } from '../../lib/deck.ts';
import { createDice } from '../../lib/dice.ts';
import type { StoryPhrases } from '../data/talk-types.ts';
import type { Fact } from '../facts.ts';

/** A remark is not made again within this many readings, which is more than a week's. */
const READINGS_BETWEEN = 200;

export function createRemarks({ onThinPage, onLoudPage }: StoryPhrases) {
  // It has dice of its own, so that a remark never changes a bet or a score.
  const draw = createDraw(createDice('remarks'));
  const remarksByKind: Record<string, string[]> = { thin: onThinPage, sensational: onLoudPage };
  const madeAt = new Map<string, number>();
  let readings = 0;

  const isFresh = (remark: string) =>
    readings - (madeAt.get(remark) ?? -Infinity) > READINGS_BETWEEN;

  /** The fact's own aside, or else a word on the kind of page, or else nothing. */
  return function remarkOn({ aside }: Fact, kind: string): string {
    readings++;
    const onPage = remarksByKind[kind];
    const remark = isFresh(aside) || !onPage ? aside : draw(onPage);
    if (!isFresh(remark)) return '';

    madeAt.set(remark, readings);
    return remark;
  };
}
