// Applies time to the saved interests: strength fades, and fatigue wears off.
import { PUBLIC } from '../../lib/audience.ts';
import { decay, top } from '../../lib/math.ts';
import { DAY } from '../../lib/units.ts';
import { livedTime } from '../../loop/queries.ts';
import type { LifeView } from '../../store/types.ts';
import { INTERESTS, type Interest } from './state.ts';

const STRENGTH_HALF_LIFE_MS = 21 * DAY;
const FATIGUE_HALF_LIFE_MS = 1.5 * DAY;
/** The strength of a new interest, by origin. The persona's own never fall below theirs. */
const START_STRENGTH = { web: 0.2, self: 0.4 };

export function newInterest(topic: string, at: string, origin: 'web' | 'self'): Interest {
  const strength = START_STRENGTH[origin];
  return { topic, strength, fatigue: 0, at, reads: 0, links: {}, origin, audience: PUBLIC };
}

/** The saved interests together with the persona's, and functions that give their present values. */
export function interestGraph({
  store,
  persona,
  time,
}: Pick<LifeView, 'store' | 'persona' | 'time'>) {
  const at = time.iso(time.now());
  const lived = livedTime(store, Date.parse(at));
  const saved = store.open(INTERESTS).get().interests;
  const unsaved = persona.interests.filter((topic) => !saved.some((one) => one.topic === topic));
  const interests = [...saved, ...unsaved.map((topic) => newInterest(topic, at, 'self'))];

  const ageOf = (interest: Interest) => lived.ageOf(interest.at);
  const fatigueOf = (one: Interest, age: number) => one.fatigue * decay(age, FATIGUE_HALF_LIFE_MS);

  function strengthOf(interest: Interest, age = ageOf(interest)): number {
    const floor = persona.interests.includes(interest.topic) ? START_STRENGTH.self : 0;
    return Math.max(floor, interest.strength * decay(age, STRENGTH_HALF_LIFE_MS));
  }

  /** The interests as they were saved, ordered by their present appeal. */
  function ranked(count = Infinity): Interest[] {
    return top(interests, count, (one) => {
      const age = ageOf(one);
      return strengthOf(one, age) * (1 - fatigueOf(one, age));
    });
  }

  /** A copy with its present strength and fatigue. */
  function aged(interest: Interest): Interest {
    const age = ageOf(interest);
    const strength = strengthOf(interest, age);
    return { ...interest, strength, fatigue: fatigueOf(interest, age), at };
  }

  return { interests, strengthOf, ranked, aged };
}
