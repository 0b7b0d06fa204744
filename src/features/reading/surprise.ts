// All that a surprise teaches it. With "learning:surprise" disabled it still reads, bets and
// believes, and nothing that it finds changes what it expects, seeks or trusts.
import type { Context } from '../../kernel.ts';
import { clamp, round, toward } from '../../lib/math.ts';
import type { Episode } from '../memory/episode.ts';

/** A page worth more than this was worth reading. */
export const WORTHWHILE = 0.5;

/** How much a site's record can count against a hunch, and the reads that earn it half of that. */
const RECORD_SHARE = 0.7;
const HALF_EARNED = 4;
/** No bet is certain. */
const CHANCES = [0.05, 0.95] as const;

export const learnsFromSurprise = ({ config }: Context) => !config.disables('learning', 'surprise');

export function createLearning(ctx: Context) {
  const { sources, bets } = ctx;
  const isOn = learnsFromSurprise(ctx);

  return {
    /** The chance to stake on a page, given the model's hunch. */
    chanceOf(url: string, hunch: number): number {
      if (!isOn) return hunch;

      const { worth, reads } = sources.of(url);
      const share = (RECORD_SHARE * reads) / (reads + HALF_EARNED);
      return round(clamp(toward(bets.correct(hunch), worth, share), ...CHANCES), 2);
    },

    /** The outcome less the expectation, from -1 to 1. */
    surpriseOf: (worth: number, chance: number) => (isOn ? round(worth - chance) : 0),

    learn(url: string, worth: number, surprise: number, topics: string[], reading: Episode) {
      ctx.interests.learn(topics, surprise, reading);
      if (!isOn) return;

      sources.learn(url, worth > WORTHWHILE);
      ctx.mood.feel(surprise >= 0 ? 'delight' : 'letdown', Math.abs(surprise));
    },
  };
}
