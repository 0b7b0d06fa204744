// The record of bets on whether a page is worth reading. It is used to calibrate the next bet.
import type { Context } from '../../kernel.ts';
import { clamp, sum } from '../../lib/math.ts';
import { DAY } from '../../lib/units.ts';
import { WEEK_DAYS } from './letter/state.ts';
import { type BetScore, betScore, settledBets } from './queries.ts';
import { BETS, MAX_BETS, type SettledBet } from './state.ts';

export interface Bets {
  /** The latest bets, oldest first. */
  all(): readonly SettledBet[];
  /** Corrects the model's estimate by the mean error of its earlier ones. */
  calibrate(hunch: number): number;
  settle(bet: Omit<SettledBet, 'at'>): void;
  score(): BetScore;
}

/** With this many bets on record, half of the mean error is corrected. */
const PRIOR_BETS = 10;

export function createBets({ store, time }: Context): Bets {
  return {
    all: () => settledBets(store),
    score: () => betScore(settledBets(store)),

    calibrate(hunch) {
      const past = settledBets(store);
      const totalError = sum(past.map((bet) => Number(bet.won) - bet.hunch));
      return clamp(hunch + totalError / (past.length + PRIOR_BETS));
    },

    settle({ hunch, chance, won, page }) {
      store.open(BETS).update(({ bets }) => {
        bets.push({
          at: time.iso(),
          hunch: clamp(hunch),
          chance: clamp(chance),
          won: Boolean(won),
          ...(page && { page }),
        });
        const weekAgo = time.now() - WEEK_DAYS * DAY;
        for (const bet of bets) if (bet.page && Date.parse(bet.at) < weekAgo) delete bet.page;

        while (bets.length > MAX_BETS) bets.shift();
      });
    },
  };
}
