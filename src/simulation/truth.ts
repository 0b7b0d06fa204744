// What is so in the simulated world, and what each of its sites says is so. Nothing in front of the
// net door imports this: a life must find it out from the pages.
import { createDice, type Dice } from '../lib/dice.ts';
import { DAY } from '../lib/units.ts';
import type { Fact } from './facts.ts';

export interface Site {
  host: string;
  kind: 'reliable' | 'noisy' | 'sensational';
  /** Its share of the stories on offer. */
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

/** How often a page has it right. The sensational site tells the same falsehood every time. */
const ACCURACY = { reliable: 0.95, noisy: 0.6, sensational: 0 };
/** When a truth first changes, and how often after that. A few do soon, and the rest in years. */
const PACES = [
  { share: 0.12, first: [20 * DAY, 60 * DAY], period: 120 * DAY },
  { share: 0.88, first: [100 * DAY, 400 * DAY], period: 300 * DAY },
] as const;
/** A change is news for this long. */
const NEWS = 14 * DAY;

export type Truths = ReturnType<typeof createTruths>;

export function createTruths(facts: readonly Fact[], seed: string, start: number) {
  const fates = new Map(
    facts.map((fact, index) => {
      const dice = createDice(`${seed}/truth/${index}`);
      const first = Math.floor(dice.roll() * fact.claims.length);
      const pace = dice.pick(PACES, ({ share }) => share);
      const changesAt = start + dice.between(pace.first[0], pace.first[1]);
      return [fact, { first, changesAt, period: pace.period }];
    }),
  );

  const changesAt = (fact: Fact) => fates.get(fact)?.changesAt ?? Infinity;
  const periodOf = (fact: Fact) => fates.get(fact)?.period ?? Infinity;

  /** The claim that stands `places` after the true one. */
  function claimAt(fact: Fact, time: number, places = 0): string {
    const changes =
      time < changesAt(fact) ? 0 : 1 + Math.floor((time - changesAt(fact)) / periodOf(fact));
    const index = (fates.get(fact)?.first ?? 0) + changes + places;
    return fact.claims[index % fact.claims.length] as string;
  }

  return {
    changesAt,
    truth: (fact: Fact, time: number) => claimAt(fact, time),

    isNews: (fact: Fact, time: number) =>
      time >= changesAt(fact) && (time - changesAt(fact)) % periodOf(fact) < NEWS,

    saidBy({ kind }: Site, fact: Fact, time: number, dice: Dice): string {
      if (dice.roll() < ACCURACY[kind]) return claimAt(fact, time);
      return claimAt(fact, time, kind === 'sensational' ? 1 : dice.pick([1, 2]));
    },
  };
}
