// What it cares to read about, as a graph. A surprise feeds a topic and spreads to those that it
// has been met with; repetition tires it; neglect fades it, though the persona's never quite go.
import type { Context } from '../../kernel.ts';
import { PUBLIC } from '../../lib/audience.ts';
import { clamp, round, top, toward } from '../../lib/math.ts';
import type { Stamped } from '../../lib/origin.ts';
import { oneLine } from '../../lib/text.ts';
import { graphAt, type Interest, interestsDoc, newInterest } from './interest-graph.ts';

export type { Interest };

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

declare module '../../kernel.ts' {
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
const LEARNING_RATE = 0.4;
/** The share of a surprise that reaches the closest of neighbours. */
const SPREAD = 0.5;
/** How far one reading takes fatigue, and a link, toward 1. */
const TIRING = 0.2;
const LINKING = 0.3;

/** The stronger an interest, the less a good surprise adds and the more a letdown takes. */
function moved(interest: Interest, surprise: number): Interest {
  const strength = toward(
    interest.strength,
    surprise > 0 ? 1 : 0,
    LEARNING_RATE * clamp(Math.abs(surprise)),
  );
  return { ...interest, strength: round(strength, 5), fatigue: round(interest.fatigue, 5) };
}

function linked(links: Interest['links'], others: readonly string[]): Interest['links'] {
  const weights = new Map(Object.entries(links));
  for (const other of others) {
    weights.set(other, round(toward(weights.get(other) ?? 0, 1, LINKING)));
  }
  return Object.fromEntries(top(weights, MAX_LINKS, ([, weight]) => weight));
}

export const name = 'interests';
export const inject = ['persona', 'store', 'time', 'memory'];

export function apply(ctx: Context) {
  const { time } = ctx;
  const doc = interestsDoc(ctx.store);
  const saved = () => doc.get().interests;
  const graph = () => graphAt(saved(), ctx.persona.interests, time.iso());

  /** Saves the strongest first. A link to a topic that has gone goes with it. */
  function save(interests: Iterable<Interest>) {
    const kept = top(interests, MAX_INTERESTS, graph().strengthOf);
    const topics = new Set(kept.map(({ topic }) => topic));
    const gone = saved().filter(({ topic }) => !topics.has(topic));

    for (const { topic } of gone) for (const { links } of kept) delete links[topic];
    doc.update((state) => (state.interests = kept));
  }

  function learn(given: readonly string[], surprise: number, reading?: Stamped) {
    // Interests are in public prompts, so nothing private may shape them.
    if (reading && reading.audience !== PUBLIC) return;

    const { interests, aged } = graph();
    const byTopic = new Map(interests.map((interest) => [interest.topic, interest]));

    // A topic keeps the spelling in which it was first met.
    const named = given.map(oneLine).filter(Boolean);
    const spell = (topic: string) =>
      [...byTopic.keys(), ...named].find((known) => known.toLowerCase() === topic.toLowerCase());
    const topics = [
      ...new Set(named.flatMap((topic) => (byTopic.has(topic) ? topic : (spell(topic) ?? [])))),
    ];

    for (const topic of topics) {
      const interest = aged(byTopic.get(topic) ?? newInterest(topic, time.iso(), 'web'));
      const others = topics.filter((other) => other !== topic);

      for (const [other, weight] of Object.entries(interest.links)) {
        const neighbour = others.includes(other) ? undefined : byTopic.get(other);
        if (neighbour) byTopic.set(other, moved(aged(neighbour), surprise * SPREAD * weight));
      }

      byTopic.set(topic, {
        ...moved({ ...interest, fatigue: toward(interest.fatigue, 1, TIRING) }, surprise),
        reads: interest.reads + 1,
        links: linked(interest.links, others),
        from: [...(interest.from ?? []), ...(reading ? [reading.id] : [])].slice(-MAX_READINGS),
      });
    }
    save(byTopic.values());
  }

  const idOf = ({ topic }: Interest) => `topic:${topic}`;

  ctx.memory.holders.define({
    name: 'interest',
    records: () =>
      saved()
        .filter(({ origin }) => origin !== 'self')
        .map((interest) => ({ id: idOf(interest), text: interest.topic, restsOn: interest.from })),

    remove(gone) {
      const left = saved().filter((interest) => !gone.has(idOf(interest)));
      save(left.map((one) => ({ ...one, from: one.from?.filter((id) => !gone.has(id)) })));
    },
  });

  const interests: Interests = {
    learn,
    any: () => ctx.persona.interests.length + saved().length > 0,
    strongest: (count) =>
      graph()
        .ranked(count)
        .map(({ topic }) => topic),
    dug: (topic) =>
      save(saved().map((one) => (one.topic === topic ? { ...one, dugAt: time.iso() } : one))),

    all() {
      const { ranked, aged } = graph();
      return ranked().map(aged);
    },

    ripe: (least, since) =>
      saved()
        .slice(0, DIGGABLE)
        .filter(({ reads, dugAt = '' }) => reads >= least && !(Date.parse(dugAt) > since))
        .map(({ topic }) => topic),
  };
  ctx.provide('interests', () => interests);
}
