// Money is energy. The day's allowance is released as the waking hours pass, a share is kept for
// replies and the night, and what is at hand dims or sustains the body's own alertness.
import type { Context } from '../kernel.ts';
import { clamp } from '../lib/math.ts';

export interface Energy {
  /** From 0 to 1. */
  level(): number;
  /** Whether a step of this price can be paid from what has been released so far. */
  affords(usd: number): boolean;
  /** Whether no step of this price can be paid for the rest of the day. */
  isSpent(usd: number): boolean;
  /** @internal Puts the whole day's allowance at hand, for a life that is taking its steps at once. */
  releaseAll(): void;
}

declare module '../kernel.ts' {
  interface Services {
    energy: Energy;
  }
}

/** The share of each ceiling that only replies and the night may use. */
const HELD_BACK = 0.2;
/** The share that is at hand on waking. With this much in hand, money costs no energy. */
const HEAD_START = 0.15;
/** The share of its alertness that it keeps with no money at hand. */
const PENNILESS = 0.5;

export const name = 'energy';
export const inject = ['budget', 'clock'];

export function apply(ctx: Context) {
  const { budget, clock } = ctx;
  let headStart = HEAD_START;

  const released = () => clamp(headStart + clock.wakingShare());

  function atHand(share: number) {
    const spent = budget.today();
    const usable = (1 - HELD_BACK) * share;
    return {
      usd: budget.ceiling.usd * usable - spent.usd,
      calls: Math.ceil(budget.ceiling.calls * usable) - spent.calls,
    };
  }

  function covers(usd: number, share: number) {
    const left = atHand(share);
    return left.calls >= 1 && (usd === 0 || left.usd >= usd);
  }

  function level() {
    // Nothing spent, as on a free model, is full energy whatever the ceiling.
    const funds =
      budget.today().usd === 0
        ? 1
        : clamp(atHand(released()).usd / (budget.ceiling.usd * HEAD_START));
    return clock.alertness() * (PENNILESS + (1 - PENNILESS) * funds);
  }

  ctx.provide('energy', () => ({
    level,
    affords: (usd) => covers(usd, released()),
    isSpent: (usd) => !covers(usd, 1),
    releaseAll() {
      headStart = 1;
    },
  }));
}
