// Brings a belief into line with its evidence: its confidence, its history, and whether it stands.
import { round, top } from '../../lib/math.ts';
import { type Belief, confidenceOf, type Matter, type Reversal } from './evidence.ts';

/** Between these a belief stays as it was, so that it does not flip with every page. */
const GIVEN_UP_BELOW = 0.3;
const TAKEN_UP_ABOVE = 0.5;
/** A smaller move is not worth a point in the history. */
const NOTABLE = 0.03;
const MAX_HISTORY = 24;
const MAX_REVERSALS = 12;

export interface Occasion {
  at: string;
  cause: Reversal['cause'];
  trust(site: string): number;
}

export function reverse(belief: Belief, rivals: readonly Belief[], { at, cause }: Occasion) {
  const held = !belief.held;
  const [winner] = held ? [] : top(rivals, 1, ({ confidence }) => confidence);
  const isFirstTime = held && belief.reversals.length === 0;

  belief.held = held;
  if (isFirstTime) return;

  belief.reversals = [...belief.reversals, { at, held, cause, to: winner?.id }];
  belief.reversals = belief.reversals.slice(-MAX_REVERSALS);
}

/** Returns those that fell. */
export function appraise(matters: readonly Matter[], occasion: Occasion): Belief[] {
  const fallen: Belief[] = [];

  for (const matter of matters) {
    matter.belief.confidence = round(confidenceOf(matter, occasion.trust));
  }

  for (const { belief, rivals } of matters) {
    const { confidence, history, held } = belief;
    const last = history.at(-1);

    // A claim that has just been heard has nothing to reverse.
    if (!last) {
      belief.held = confidence >= GIVEN_UP_BELOW;
    } else if (held ? confidence < GIVEN_UP_BELOW : confidence > TAKEN_UP_ABOVE) {
      reverse(belief, rivals, occasion);
      if (held) fallen.push(belief);
    }

    if (!last || Math.abs(confidence - last.confidence) >= NOTABLE) {
      history.push({ at: occasion.at, confidence });
      // The first point stays, as where it began.
      if (history.length > MAX_HISTORY) history.splice(1, 1);
    }
  }
  return fallen;
}
