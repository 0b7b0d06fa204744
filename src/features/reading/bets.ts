// The record of its bets on whether a page will be worth reading, and how well they have done.

import type { Context } from '../../kernel.ts';
import { clamp, mean, round } from '../../lib/math.ts';
import type { Store } from '../../store/store.ts';

export interface SettledBet {
  at: string;
  /** The model's own figure, and the chance that was staked after correcting it. */
  hunch: number;
  chance: number;
  won: boolean;
}

export interface Score {
  count: number;
  /** The mean squared miss: 0 is perfect, and a coin gets 0.25. */
  brier: number;
  /** The same for the best constant guess, chosen with hindsight. */
  constant: number;
  /** For each fifth of the scale that it used: the chance that it gave, and how often it won. */
  bands: { chance: number; won: number; count: number }[];
}

export interface Bets {
  /** The latest, oldest first. */
  all(): readonly SettledBet[];
  /** A hunch, corrected by how far its hunches have been off. */
  correct(hunch: number): number;
  settle(bet: Omit<SettledBet, 'at'>): void;
  score(): Score;
}

declare module '../../kernel.ts' {
  interface Services {
    bets: Bets;
  }
}

/** About a month of reading. */
const MAX_BETS = 500;
const BANDS = 5;
/** With this many bets behind it, half of a bias is corrected. */
const HALF_SURE = 10;

export const betsDoc = (store: Store) => store.doc('bets.json', { bets: [] as SettledBet[] });

export function scoreOf(bets: readonly SettledBet[]): Score {
  const wonShare = (some: readonly SettledBet[]) => mean(some.map(({ won }) => Number(won)));
  const bandOf = ({ chance }: SettledBet) => Math.min(BANDS - 1, Math.floor(chance * BANDS));
  const bands = Array.from({ length: BANDS }, (_, band) =>
    bets.filter((bet) => bandOf(bet) === band),
  );

  return {
    count: bets.length,
    brier: round(mean(bets.map(({ chance, won }) => (Number(won) - chance) ** 2))),
    constant: round(wonShare(bets) * (1 - wonShare(bets))),
    bands: bands
      .filter((band) => band.length > 0)
      .map((band) => ({
        chance: round(mean(band.map(({ chance }) => chance)), 2),
        won: round(wonShare(band), 2),
        count: band.length,
      })),
  };
}

export const name = 'bets';
export const inject = ['store', 'time'];

export function apply(ctx: Context) {
  const doc = betsDoc(ctx.store);

  const bets: Bets = {
    all: () => doc.get().bets,

    correct(hunch) {
      const past = doc.get().bets;
      let missed = 0;
      for (const bet of past) missed += (bet.won ? 1 : 0) - bet.hunch;

      return clamp(hunch + missed / (past.length + HALF_SURE));
    },

    settle({ hunch, chance, won }) {
      doc.update(({ bets: past }) => {
        past.push({ at: ctx.time.iso(), hunch, chance, won });
        while (past.length > MAX_BETS) past.shift();
      });
    },

    score: () => scoreOf(doc.get().bets),
  };
  ctx.provide('bets', () => bets);
}
