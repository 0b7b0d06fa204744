// Reads the episodes, and computes how far each has faded.
import { clamp, decay } from '../../lib/math.ts';
import { DAY } from '../../lib/units.ts';
import type { Store } from '../../store/types.ts';
import { EPISODES, type Episode, USES } from './state.ts';

/** The half-life of an unused episode. Each use adds the same amount again. */
const HALF_LIFE_MS = 14 * DAY;
const MAX_COUNTED_USES = 24;
const SALIENCE_PER_USE = 0.05;

/** Reads every episode from the file, oldest first. */
export function savedEpisodes(store: Store): Episode[] {
  const uses = store.open(USES).get();

  return [...store.open(EPISODES).since(-Infinity)]
    .filter(({ id, text }) => typeof id === 'string' && typeof text === 'string')
    .map((episode) => Object.assign(episode, uses[episode.id]));
}

/** From 0 to 1. It falls with time and rises with use. */
export function strengthOf({ at, salience, uses = 0, usedAt = at }: Episode, now: number): number {
  const counted = Math.min(uses, MAX_COUNTED_USES);
  const age = now - Date.parse(usedAt);
  return clamp(salience + SALIENCE_PER_USE * counted) * decay(age, HALF_LIFE_MS * (1 + counted));
}
