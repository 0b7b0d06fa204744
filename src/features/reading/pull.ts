// How a site's pull steers reading. It has a floor and a ceiling, so that no favourite gets all of the
// reading, and a site that lost its trust can earn it back.
import type { Context } from '../../kernel.ts';
import { clamp } from '../../lib/math.ts';
import type { ListedLead } from './state.ts';

/** An unknown site has the pull 1, so a favourite is at most half as likely again. */
const APPEAL = { min: 0.1, max: 1.5 };
/** A lead from a site with this much pull is always considered. With less, the chance falls in proportion. */
const FULL_PULL = 0.7;

export const appealOfSite = ({ sources }: Context, url: string) =>
  clamp(sources.pull(url), APPEAL.min, APPEAL.max);

/** Drops leads at random. The less pull a site has, the more often its leads are dropped. */
export function sampleByPull(ctx: Context, leads: readonly ListedLead[]) {
  return leads.filter(({ url }) => ctx.dice.roll() < appealOfSite(ctx, url) / FULL_PULL);
}
