// Decides which claim is true at each time, and which claim each simulated site publishes. Only
// the simulated web may use this: a life must learn the truth from the pages that it reads.
import { createDice, type Dice } from '../lib/dice.ts';
import { DAY } from '../lib/units.ts';
import type { Fact } from './facts.ts';

export interface Site {
  host: string;
  kind: 'reliable' | 'noisy' | 'sensational';
  /** The fraction of all links that point to this site. */
  share: number;
}

export const SITES: Site[] = [
  { host: 'fieldnotes.example', kind: 'reliable', share: 0.15 },
  { host: 'marginalia.example', kind: 'reliable', share: 0.15 },
  { host: 'longtable.example', kind: 'reliable', share: 0.15 },
  { host: 'hearsay.example', kind: 'noisy', share: 0.15 },
  { host: 'quicktakes.example', kind: 'noisy', share: 0.15 },
  { host: 'dailywonder.example', kind: 'sensational', share: 0.25 },
];

/** The chance that a page is right. The sensational site always gives the same false claim. */
const ACCURACY = { reliable: 0.95, noisy: 0.6, sensational: 0 };
/** When a fact first changes, and how often after that. A few change soon, the rest slowly. */
const CHANGE_RATES = [
  { share: 0.12, firstChangeMs: [20 * DAY, 60 * DAY], periodMs: 120 * DAY },
  { share: 0.88, firstChangeMs: [100 * DAY, 400 * DAY], periodMs: 300 * DAY },
] as const;
/** How long a fact counts as news after it changes. */
const NEWS_DURATION_MS = 14 * DAY;

/** A fact's true claim starts at `initialIndex`, and moves on by one at each change. */
interface Schedule {
  initialIndex: number;
  changesAt: number;
  periodMs: number;
}

const NEVER_CHANGES: Schedule = { initialIndex: 0, changesAt: Infinity, periodMs: Infinity };

export type Truths = ReturnType<typeof createTruths>;

export function createTruths(facts: readonly Fact[], seed: string, start: number) {
  const schedules = new Map(
    facts.map((fact, index): [Fact, Schedule] => {
      const dice = createDice(`${seed}/truth/${index}`);
      const initialIndex = Math.floor(dice.roll() * fact.claims.length);
      const { firstChangeMs, periodMs } = dice.pick(CHANGE_RATES, ({ share }) => share);
      const changesAt = start + dice.between(firstChangeMs[0], firstChangeMs[1]);
      return [fact, { initialIndex, changesAt, periodMs }];
    }),
  );

  const scheduleOf = (fact: Fact) => schedules.get(fact) ?? NEVER_CHANGES;

  /** Returns the true claim, or with an `offset` of 1 or 2, one of the false ones. */
  function claimAt(fact: Fact, time: number, offset = 0): string {
    const { initialIndex, changesAt, periodMs } = scheduleOf(fact);
    const changes = time < changesAt ? 0 : 1 + Math.floor((time - changesAt) / periodMs);
    return fact.claims[(initialIndex + changes + offset) % fact.claims.length] as string;
  }

  return {
    /** The time of the fact's first change. */
    changesAt: (fact: Fact) => scheduleOf(fact).changesAt,
    truth: (fact: Fact, time: number) => claimAt(fact, time),

    isNews(fact: Fact, time: number) {
      const { changesAt, periodMs } = scheduleOf(fact);
      return time >= changesAt && (time - changesAt) % periodMs < NEWS_DURATION_MS;
    },

    publishedClaim({ kind }: Site, fact: Fact, time: number, dice: Dice): string {
      if (dice.roll() < ACCURACY[kind]) return claimAt(fact, time);
      return claimAt(fact, time, kind === 'sensational' ? 1 : dice.pick([1, 2]));
    },
  };
}
