// Updates beliefs from their evidence: their confidence, their history, and whether they are held.
import { round, top } from '../../lib/math.ts';
import { confidenceOf, type TrustOf } from './confidence.ts';
import type { Dispute } from './disputes.ts';
import { type Belief, MAX_HISTORY, MAX_REVERSALS, type Reversal } from './state.ts';

/** Between these two a belief stays as it was, so that it does not flip with every page. */
const GIVE_UP_BELOW = 0.3;
const TAKE_UP_ABOVE = 0.5;
/** At night, a belief with this many times the confidence of each rival wins. By day that is left to `reconcile`. */
const CLEAR_LEAD = 1.15;
/** A smaller change of confidence is not added to the history. */
const MIN_RECORDED_CHANGE = 0.03;

/** When and why beliefs are updated. */
export type Update = Pick<Reversal, 'at' | 'cause'>;

/** Gives up a held belief, or takes up one that is not held. */
export function reverse(belief: Belief, rivals: readonly Belief[], { at, cause }: Update) {
  const held = !belief.held;
  const [winner] = held ? [] : top(rivals, 1, ({ confidence }) => confidence);
  const isFirstTimeHeld = held && belief.reversals.length === 0;

  belief.held = held;
  if (isFirstTimeHeld) return;

  const reversal = { at, held, cause, to: winner?.id };
  belief.reversals = [...belief.reversals, reversal].slice(-MAX_REVERSALS);
}

/** Changes the beliefs in place, and returns those that were given up. */
export function appraise(disputes: readonly Dispute[], trustOf: TrustOf, update: Update): Belief[] {
  const givenUp: Belief[] = [];

  for (const dispute of disputes) {
    dispute.belief.confidence = round(confidenceOf(dispute, trustOf));
  }

  for (const { belief, rivals } of disputes) {
    const { confidence, history, held } = belief;
    const last = history.at(-1);
    const settled = update.cause === 'trust' ? rivals : [];
    const best = Math.max(0, ...settled.map((rival) => rival.confidence));
    const hasLost = confidence < GIVE_UP_BELOW || best > CLEAR_LEAD * confidence;
    const hasWon = confidence > TAKE_UP_ABOVE || (best > 0 && confidence > CLEAR_LEAD * best);

    // A new belief has no history, and its first state is not a reversal.
    if (!last) {
      belief.held = !hasLost;
    } else if (held ? hasLost : hasWon && !hasLost) {
      const isByLead = confidence >= GIVE_UP_BELOW && confidence <= TAKE_UP_ABOVE;
      reverse(belief, rivals, isByLead ? { ...update, cause: 'evidence' } : update);
      if (held) givenUp.push(belief);
    }

    if (!last || Math.abs(confidence - last.confidence) >= MIN_RECORDED_CHANGE) {
      history.push({ at: update.at, confidence });
      // The first entry is always kept, to show where the belief started.
      if (history.length > MAX_HISTORY) history.splice(1, 1);
    }
  }
  return givenUp;
}
