// What an interest is, and what time does to one.

import { PUBLIC } from '../../lib/audience.ts';
import { decay, top } from '../../lib/math.ts';
import type { Stamp } from '../../lib/origin.ts';
import { DAY } from '../../lib/units.ts';
import type { Store } from '../../store/store.ts';

export interface Interest extends Stamp {
  topic: string;
  /** Both from 0 to 1, as they were at `at`. */
  strength: number;
  fatigue: number;
  at: string;
  reads: number;
  dugAt?: string;
  /** How closely each other topic goes with it, from 0 to 1. */
  links: Record<string, number>;
}

const FADING = 21 * DAY;
const RESTING = 1.5 * DAY;
/** Where a new interest starts, and the floor under one of the persona's. */
const STRENGTHS = { web: 0.2, self: 0.4 };

export const interestsDoc = (store: Store) =>
  store.doc('interests.json', { interests: [] as Interest[] });

export function newInterest(topic: string, at: string, origin: keyof typeof STRENGTHS): Interest {
  const strength = STRENGTHS[origin];
  return { topic, strength, fatigue: 0, at, reads: 0, links: {}, origin, audience: PUBLIC };
}

/** The saved interests and the persona's, as they stand at `at`. */
export function graphAt(saved: readonly Interest[], inborn: readonly string[], at: string) {
  const ageOf = (interest: Interest) => Date.parse(at) - Date.parse(interest.at);
  const unread = inborn.filter((topic) => !saved.some((interest) => interest.topic === topic));
  const interests = [...saved, ...unread.map((topic) => newInterest(topic, at, 'self'))];

  function strengthOf(interest: Interest): number {
    const floor = inborn.includes(interest.topic) ? STRENGTHS.self : 0;
    return Math.max(floor, interest.strength * decay(ageOf(interest), FADING));
  }

  const fatigueOf = (interest: Interest) => interest.fatigue * decay(ageOf(interest), RESTING);

  return {
    interests,
    strengthOf,
    /** The most appealing first, as they were saved. */
    ranked: (count = Infinity) =>
      top(interests, count, (one) => strengthOf(one) * (1 - fatigueOf(one))),
    aged: (one: Interest): Interest => ({
      ...one,
      strength: strengthOf(one),
      fatigue: fatigueOf(one),
      at,
    }),
  };
}

export const appealOf = ({ strength, fatigue }: Interest) => strength * (1 - fatigue);
