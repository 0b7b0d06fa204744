// Energy combines alertness with money. The day's allowance is released as the waking hours pass,
// and a share of it is reserved for replies and the night.
import type { Context } from '../kernel.ts';
import { clamp } from '../lib/math.ts';

export interface Energy {
  /** From 0 to 1. */
  level(): number;
  /** Whether a step of this price can be paid from the money released so far. */
  affords(usd: number): boolean;
  /** Whether no step of this price can be paid for the rest of the day. */
  isSpent(usd: number): boolean;
  /** Releases the whole day's allowance now, for `hh run --steps`. */
  releaseAll(): void;
}

declare module '../kernel.ts' {
  interface Services {
    energy: Energy;
  }
}

/** The share of each ceiling that only replies and the night may use. */
const RESERVED_SHARE = 0.2;
/** The share that is released on waking. While this much is available, money does not lower energy. */
const HEAD_START = 0.15;
/** The share of alertness that remains as energy when no money is available. */
const ENERGY_WITHOUT_MONEY = 0.5;

export const name = 'energy';
export const inject = ['budget', 'clock'];

export function apply(ctx: Context) {
  const { budget, clock } = ctx;
  let headStart = HEAD_START;

  const releasedShare = () => clamp(headStart + clock.wakingShare());

  function available(released: number) {
    const spent = budget.today();
    const usable = (1 - RESERVED_SHARE) * released;
    return {
      usd: budget.ceiling.usd * usable - spent.usd,
      calls: Math.ceil(budget.ceiling.calls * usable) - spent.calls,
    };
  }

  function covers(usd: number, released: number) {
    const left = available(released);
    return left.calls >= 1 && (usd === 0 || left.usd >= usd);
  }

  /** From 0 to 1. If nothing was spent, as on a free model, it is 1 whatever the ceiling. */
  function funds() {
    if (budget.today().usd === 0) return 1;
    return clamp(available(releasedShare()).usd / (budget.ceiling.usd * HEAD_START));
  }

  ctx.provide('energy', () => ({
    level: () => clock.alertness() * (ENERGY_WITHOUT_MONEY + (1 - ENERGY_WITHOUT_MONEY) * funds()),
    affords: (usd) => covers(usd, releasedShare()),
    isSpent: (usd) => !covers(usd, 1),
    releaseAll() {
      headStart = 1;
    },
  }));
}
