// Corrects the dates that a clock gave to episodes while it was ahead, or they would not fade until then.
import { withChanges } from './episodes.ts';
import type { Episode } from './state.ts';

/** The episode with no date later than `now`. */
export function datedUpTo(episode: Episode, now: string): Episode {
  const { at, usedAt, repeats } = episode;
  const isAhead = (date = '') => Date.parse(date) > Date.parse(now);
  const corrected = (date: string) => (isAhead(date) ? now : date);
  if (![at, usedAt].some(isAhead) && !repeats?.some((one) => isAhead(one.at))) return episode;

  return withChanges(episode, {
    at: corrected(at),
    usedAt: usedAt && corrected(usedAt),
    repeats: repeats?.map((one) => ({ ...one, at: corrected(one.at) })),
  });
}
