// What it cares to read about, as a graph. A surprise feeds a topic and spreads to those that it
// has been met with; repetition tires it; neglect fades it, though the persona's never quite go.
import type { Store } from '../ground/store.ts';
import type { Context } from '../kernel.ts';
import { PUBLIC } from '../lib/audience.ts';
import { clamp, decay, round, top, toward } from '../lib/math.ts';
import type { Stamp, Stamped } from '../lib/origin.ts';
import { oneLine } from '../lib/text.ts';
import { DAY } from '../lib/units.ts';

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

export interface Interests {
  /** As they are now, the most appealing first. */
  all(): Interest[];
  /** The most appealing topics, best first. */
  strongest(count: number): string[];
  any(): boolean;
  /** The topics that it has read on at least this often, and has not dug into since `time`. */
  ripe(reads: number, time: number): string[];
  dug(topic: string): void;
  /** Links the topics of one reading, tires them, and moves them by a surprise from -1 to 1. */
  learn(topics: readonly string[], surprise: number, reading?: Stamped): void;
}

declare module '../kernel.ts' {
  interface Services {
    interests: Interests;
  }
}

const MAX_INTERESTS = 100;
const MAX_LINKS = 6;
/** Only this many of the strongest are worth a dig. */
const DIGGABLE = 12;
/** It knows this many of the readings behind a topic, and drops it if all are forgotten. */
const MAX_READINGS = 5;
const FADING = 21 * DAY;
const RESTING = 1.5 * DAY;
const LEARNING_RATE = 0.4;
/** The share of a surprise that reaches the closest of neighbours. */
const SPREAD = 0.5;
/** How far one reading takes fatigue, and a link, toward 1. */
const TIRING = 0.2;
const LINKING = 0.3;
/** Where a new interest starts, and the floor under one of the persona's. */
const NEW_STRENGTH = 0.2;
const INBORN_STRENGTH = 0.4;

export const interestsDoc = (store: Store) =>
  store.doc('interests.json', { interests: [] as Interest[] });

export const appealOf = ({ strength, fatigue }: Interest) => strength * (1 - fatigue);

function newborn(topic: string, strength: number, at: string, origin: Stamp['origin']): Interest {
  return { topic, strength, fatigue: 0, at, reads: 0, links: {}, origin, audience: PUBLIC };
}

/** The saved interests and the persona's as they stand at `at`, the most appealing first. */
export function interestsAt(saved: readonly Interest[], inborn: readonly string[], at: string) {
  const now = Date.parse(at);
  const own = new Set(inborn.map(oneLine));
  const all = new Map(
    [...own].map((topic) => [topic, newborn(topic, INBORN_STRENGTH, at, 'self')]),
  );

  for (const interest of saved) {
    const age = now - Date.parse(interest.at);
    const floor = own.has(interest.topic) ? INBORN_STRENGTH : 0;
    const strength = Math.max(floor, interest.strength * decay(age, FADING));
    const fatigue = interest.fatigue * decay(age, RESTING);
    all.set(interest.topic, { ...interest, strength, fatigue, at });
  }
  return top(all.values(), Infinity, appealOf);
}

/** The stronger an interest, the less a good surprise adds and the more a letdown takes. */
function moved(strength: number, surprise: number): number {
  return toward(strength, surprise > 0 ? 1 : 0, LEARNING_RATE * clamp(Math.abs(surprise)));
}

function linked(links: Interest['links'], others: readonly string[]): Interest['links'] {
  const weights = new Map(Object.entries(links));
  for (const other of others)
    weights.set(other, round(toward(weights.get(other) ?? 0, 1, LINKING)));
  return Object.fromEntries(top(weights, MAX_LINKS, ([, weight]) => weight));
}

export const name = 'interests';
export const inject = ['persona', 'store', 'time', 'memory'];

export function apply(ctx: Context) {
  const { time } = ctx;
  const doc = interestsDoc(ctx.store);
  const all = () => interestsAt(doc.get().interests, ctx.persona.interests, time.iso());

  function save(interests: readonly Interest[]) {
    const kept = top(interests, MAX_INTERESTS, ({ strength }) => strength);
    const topics = new Set(kept.map(({ topic }) => topic));

    doc.update((state) => {
      state.interests = kept.map((interest) => ({
        ...interest,
        strength: round(interest.strength, 5),
        fatigue: round(interest.fatigue, 5),
        links: Object.fromEntries(Object.entries(interest.links).filter(([to]) => topics.has(to))),
      }));
    });
  }

  function learn(given: readonly string[], surprise: number, reading?: Stamped) {
    // Interests are in public prompts, so nothing private may shape them.
    if (reading && reading.audience !== PUBLIC) return;

    const graph = new Map(all().map((interest) => [interest.topic, interest]));

    // A topic keeps the spelling in which it was first met.
    const named = given.map(oneLine).filter(Boolean);
    const spell = (topic: string) =>
      [...graph.keys(), ...named].find((known) => known.toLowerCase() === topic.toLowerCase());
    const topics = [...new Set(named.flatMap((topic) => spell(topic) ?? []))];

    for (const topic of topics) {
      const interest = graph.get(topic) ?? newborn(topic, NEW_STRENGTH, time.iso(), 'web');
      const others = topics.filter((other) => other !== topic);

      for (const [other, weight] of Object.entries(interest.links)) {
        const neighbour = others.includes(other) ? undefined : graph.get(other);
        if (neighbour) neighbour.strength = moved(neighbour.strength, surprise * SPREAD * weight);
      }

      graph.set(topic, {
        ...interest,
        strength: moved(interest.strength, surprise),
        fatigue: toward(interest.fatigue, 1, TIRING),
        reads: interest.reads + 1,
        links: linked(interest.links, others),
        from: [...(interest.from ?? []), ...(reading ? [reading.id] : [])].slice(-MAX_READINGS),
      });
    }
    save([...graph.values()]);
  }

  const idOf = ({ topic }: Interest) => `topic:${topic}`;

  ctx.memory.holders.define({
    name: 'interest',
    records: () =>
      all()
        .filter(({ origin }) => origin !== 'self')
        .map((interest) => ({ id: idOf(interest), text: interest.topic, restsOn: interest.from })),
    remove(gone) {
      const left = all().filter((interest) => !gone.has(idOf(interest)));
      save(left.map((one) => ({ ...one, from: one.from?.filter((id) => !gone.has(id)) })));
    },
  });

  const strongest = (count: number) =>
    all()
      .slice(0, count)
      .map(({ topic }) => topic);

  const any = () => ctx.persona.interests.length + doc.get().interests.length > 0;

  const ripe = (least: number, since: number) =>
    doc
      .get()
      .interests.slice(0, DIGGABLE)
      .filter(({ reads, dugAt = '' }) => reads >= least && !(Date.parse(dugAt) > since))
      .map(({ topic }) => topic);

  const dug = (topic: string) =>
    save(all().map((one) => (one.topic === topic ? { ...one, dugAt: time.iso() } : one)));

  ctx.provide('interests', () => ({ all, strongest, any, ripe, dug, learn }));
}
