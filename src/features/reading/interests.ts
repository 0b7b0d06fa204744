// The topics that the agent wants to read about, as a graph. A surprise changes the strength of a
// topic and of the topics linked to it. Each reading adds fatigue.
import type { Context } from '../../kernel.ts';
import { PUBLIC } from '../../lib/audience.ts';
import { clamp, round, top, toward } from '../../lib/math.ts';
import type { Stamped } from '../../lib/origin.ts';
import { oneLine } from '../../lib/text.ts';
import { interestGraph, newInterest } from './interest-graph.ts';
import { currentInterests, favouriteTopics } from './queries.ts';
import {
  INTERESTS,
  type Interest,
  MAX_INTERESTS,
  MAX_LINKED_TOPICS,
  MAX_READINGS_PER_INTEREST,
} from './state.ts';

export interface Interests {
  /** The interests as they are now, the most appealing first. */
  all(): Interest[];
  /** The most appealing topics, best first. */
  strongest(count: number): string[];
  any(): boolean;
  /** The strong topics with at least this many readings, and no dig since `time`. */
  readyToDig(reads: number, time: number): string[];
  /** Records a dig into the topic. */
  dug(topic: string): void;
  /** Links the topics of one reading, adds fatigue, and applies a surprise from -1 to 1. */
  learn(topics: readonly string[], surprise: number, reading?: Stamped): void;
}

/** Only this many of the strongest interests are considered for a dig. */
const DIG_CANDIDATES = 12;
const LEARNING_RATE = 0.4;
/** The share of a surprise that reaches a topic with a link of weight 1. */
const SPREAD = 0.5;
/** How far one reading moves fatigue, and a link's weight, towards 1. */
const FATIGUE_PER_READ = 0.2;
const LINK_PER_READ = 0.3;

/** Moves the strength towards 1 after a good surprise, and towards 0 after a bad one. */
function afterSurprise(interest: Interest, surprise: number): Interest {
  const share = LEARNING_RATE * clamp(Math.abs(surprise));
  const strength = toward(interest.strength, surprise > 0 ? 1 : 0, share);
  return { ...interest, strength: round(strength, 5), fatigue: round(interest.fatigue, 5) };
}

function withLinksTo(links: Interest['links'], topics: readonly string[]): Interest['links'] {
  const weights = new Map(Object.entries(links));
  for (const topic of topics) {
    weights.set(topic, round(toward(weights.get(topic) ?? 0, 1, LINK_PER_READ)));
  }
  return Object.fromEntries(top(weights, MAX_LINKED_TOPICS, ([, weight]) => weight));
}

/** Removes duplicates. A topic that differs from a known one only in case gets the known spelling. */
function canonicalTopics(given: readonly string[], known: readonly string[]): string[] {
  const topics = given.map(oneLine).filter(Boolean);
  const spellingOf = (topic: string) =>
    [...known, ...topics].find((other) => other.toLowerCase() === topic.toLowerCase()) ?? topic;

  return [...new Set(topics.map((topic) => (known.includes(topic) ? topic : spellingOf(topic))))];
}

const idOf = ({ topic }: Interest) => `topic:${topic}`;

export function createInterests(ctx: Context): Interests {
  const { store, time } = ctx;
  const saved = () => store.open(INTERESTS).get().interests;

  /** Saves the strongest interests, and removes the links to any that were dropped. */
  function save(interests: Iterable<Interest>) {
    const kept = top(interests, MAX_INTERESTS, interestGraph(ctx).strengthOf);
    const topics = new Set(kept.map(({ topic }) => topic));

    for (const { topic } of saved().filter((one) => !topics.has(one.topic))) {
      for (const { links } of kept) delete links[topic];
    }
    store.open(INTERESTS).update((state) => (state.interests = kept));
  }

  function learn(given: readonly string[], surprise: number, reading?: Stamped) {
    // Interests appear in public prompts, so a private reading must not change them.
    if (reading && reading.audience !== PUBLIC) return;

    const { interests, aged } = interestGraph(ctx);
    const byTopic = new Map(interests.map((interest) => [interest.topic, interest]));
    const topics = canonicalTopics(given, [...byTopic.keys()]);

    for (const topic of topics) {
      const interest = aged(byTopic.get(topic) ?? newInterest(topic, time.iso(), 'web'));
      const others = topics.filter((other) => other !== topic);

      for (const [linked, weight] of Object.entries(interest.links)) {
        const neighbour = others.includes(linked) ? undefined : byTopic.get(linked);
        if (neighbour)
          byTopic.set(linked, afterSurprise(aged(neighbour), surprise * SPREAD * weight));
      }

      const fatigue = toward(interest.fatigue, 1, FATIGUE_PER_READ);
      const from = [...(interest.from ?? []), ...(reading ? [reading.id] : [])];
      byTopic.set(topic, {
        ...afterSurprise({ ...interest, fatigue }, surprise),
        reads: interest.reads + 1,
        links: withLinksTo(interest.links, others),
        from: from.slice(-MAX_READINGS_PER_INTEREST),
      });
    }
    save(byTopic.values());
  }

  function readyToDig(minReads: number, since: number): string[] {
    return saved()
      .slice(0, DIG_CANDIDATES)
      .filter(({ reads, dugAt = '' }) => reads >= minReads && !(Date.parse(dugAt) > since))
      .map(({ topic }) => topic);
  }

  function dug(topic: string) {
    save(saved().map((one) => (one.topic === topic ? { ...one, dugAt: time.iso() } : one)));
  }

  store.erasers.define({
    name: 'interest',

    records: () =>
      saved()
        .filter(({ origin }) => origin !== 'self')
        .map((interest) => ({
          id: idOf(interest),
          text: interest.topic,
          voice: 'page',
          restsOn: interest.from,
        })),

    remove(erased) {
      const remaining = saved().filter((interest) => !erased.has(idOf(interest)));
      save(remaining.map((one) => ({ ...one, from: one.from?.filter((id) => !erased.has(id)) })));
    },
  });

  return {
    all: () => currentInterests(ctx),
    strongest: (count) => favouriteTopics(ctx, count),
    any: () => ctx.persona.interests.length + saved().length > 0,
    readyToDig,
    dug,
    learn,
  };
}
