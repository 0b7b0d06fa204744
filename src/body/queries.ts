// Reads the body as it was last saved, and its past sleeps.
import { HOUR } from '../lib/units.ts';
import type { StoryLine } from '../store/state.ts';
import type { Store } from '../store/types.ts';
import { CLOCK, DRIVES, type Feeling, MOOD } from './state.ts';

export interface Sleep {
  from: number;
  to: number;
}

/** A longer gap before waking means that the daemon was not running. */
const MAX_SLEEP_MS = 16 * HOUR;

/** By valence and then by arousal, each from low to high. */
const FEELINGS = [
  ['low', 'uneasy', 'tense'],
  ['quiet', 'steady', 'restless'],
  ['calm', 'content', 'bright'],
] as const;
/** Where the middle third of each scale starts and ends. */
const MIDDLE = { valence: [-0.1, 0.25], arousal: [0.33, 0.6] };

/** A mood in one word. */
export function feelingOf({ valence, arousal }: Feeling) {
  const thirdOf = (value: number, limits: number[]) =>
    limits.filter((limit) => value > limit).length as 0 | 1 | 2;
  return FEELINGS[thirdOf(valence, MIDDLE.valence)][thirdOf(arousal, MIDDLE.arousal)];
}

/** Undefined until the life is born. */
export function bodyOf(store: Store) {
  const { phase, since, until, sleepDebt } = store.open(CLOCK).get();
  if (!phase) return undefined;

  const { mood } = store.open(MOOD).get();
  const { drives } = store.open(DRIVES).get();
  return { phase, since, until, sleepDebt, mood, drives };
}

/** The sleeps in a part of the story, oldest first. One that has no waking yet ends at `end`. */
export function sleepsIn(story: readonly StoryLine[], end: number): Sleep[] {
  const changes = story.filter(({ kind }) => kind === 'sleep' || kind === 'wake');

  return changes.flatMap(({ kind, at }, index) => {
    const next = changes[index + 1];
    const from = Date.parse(at);
    const to = next ? Date.parse(next.at) : end;
    return kind === 'sleep' && to - from <= MAX_SLEEP_MS ? [{ from, to }] : [];
  });
}
