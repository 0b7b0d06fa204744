// Learning from surprise, which is a page's worth minus the chance that was bet on it.
import type { Context } from '../../kernel.ts';
import { clamp, round, toward } from '../../lib/math.ts';
import type { Episode } from '../memory/state.ts';
import { learnsFromSurprise } from './queries.ts';

/** A page with a higher worth counts as worth reading. */
export const WORTHWHILE = 0.5;

/** The largest weight of a site's record in a bet, and the number of reads that gives half of it. */
const SITE_RECORD = { maxWeight: 0.7, readsForHalf: 4 };
/** The range of a bet's chance. No bet is certain. */
const CHANCE_RANGE = [0.05, 0.95] as const;

export function createLearning(ctx: Context) {
  const { sources, bets } = ctx;
  const isEnabled = learnsFromSurprise(ctx);

  return {
    /** Calibrates the model's estimate by the earlier bets, and mixes it with the site's record. */
    chanceOf(url: string, hunch: number): number {
      if (!isEnabled) return hunch;

      const { worth, reads } = sources.of(url);
      const weight = (SITE_RECORD.maxWeight * reads) / (reads + SITE_RECORD.readsForHalf);
      return round(clamp(toward(bets.calibrate(hunch), worth, weight), ...CHANCE_RANGE), 2);
    },

    /** From -1 to 1. */
    surpriseOf: (worth: number, chance: number) => (isEnabled ? round(worth - chance) : 0),

    /** Updates the interests, the site's worth and the mood. */
    learn(url: string, worth: number, surprise: number, topics: string[], reading: Episode) {
      ctx.interests.learn(topics, surprise, reading);
      if (!isEnabled) return;

      sources.learn(url, worth > WORTHWHILE);
      ctx.mood.feel(surprise >= 0 ? 'delight' : 'letdown', Math.abs(surprise));
    },
  };
}
