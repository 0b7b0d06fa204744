// What it cares to read about. A good surprise feeds an interest, a letdown starves it, and all
// of them fade with neglect; those of the persona never quite go.
import type { Context } from '../kernel.ts';
import { clamp, decay, round, top } from '../lib/math.ts';
import { oneLine } from '../lib/text.ts';
import { DAY } from '../lib/units.ts';

interface Interest {
  topic: string;
  /** From 0 to 1, as it was at `at`. */
  strength: number;
  at: string;
}

export interface Interests {
  /** The strongest topics, best first. */
  strongest(count: number): string[];
  /** Moves each topic by a surprise, from -1 to 1. */
  learn(topics: readonly string[], surprise: number): void;
}

declare module '../kernel.ts' {
  interface Services {
    interests: Interests;
  }
}

const MAX_INTERESTS = 100;
const HALF_LIFE = 21 * DAY;
const LEARNING_RATE = 0.3;
/** Where a new interest starts, and the floor under one of the persona's. */
const NEW_STRENGTH = 0.2;
const INBORN_STRENGTH = 0.4;

const topicOf = (text: string) => oneLine(text).toLowerCase();

export const name = 'interests';
export const inject = ['persona', 'store', 'time'];

export function apply(ctx: Context) {
  const { time } = ctx;
  const doc = ctx.store.doc('interests.json', { interests: [] as Interest[] });
  const inborn = ctx.persona.interests.map(topicOf);

  function strengths(): Map<string, number> {
    const all = new Map(inborn.map((topic) => [topic, INBORN_STRENGTH]));
    for (const { topic, strength, at } of doc.get().interests) {
      all.set(
        topic,
        Math.max(all.get(topic) ?? 0, strength * decay(time.now() - Date.parse(at), HALF_LIFE)),
      );
    }
    return all;
  }

  function learn(topics: readonly string[], surprise: number) {
    const before = strengths();
    const touched = new Set(topics.map(topicOf).filter(Boolean));
    const moved = [...touched].map((topic) => {
      const strength = clamp((before.get(topic) ?? NEW_STRENGTH) + LEARNING_RATE * surprise);
      return { topic, strength: round(strength), at: time.iso() };
    });

    doc.update((state) => {
      const others = state.interests.filter(({ topic }) => !touched.has(topic));
      state.interests = [
        ...moved,
        ...top(others, MAX_INTERESTS - moved.length, ({ topic }) => before.get(topic) ?? 0),
      ];
    });
  }

  const strongest = (count: number) =>
    top(strengths(), count, ([, strength]) => strength).map(([topic]) => topic);

  ctx.provide('interests', () => ({ strongest, learn }));
}
