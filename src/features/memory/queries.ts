// Reads the episodes, and computes how far each has faded. It also ranks other texts as recall does.
import { clamp, decay } from '../../lib/math.ts';
import { DAY } from '../../lib/units.ts';
import type { LivedTime } from '../../loop/queries.ts';
import type { Store } from '../../store/types.ts';
import { spansIn } from './search/dates.ts';
import { createIndex } from './search/index.ts';
import { EPISODES, type Episode, USES } from './state.ts';

export { BLOCK_ENTRIES, createIndex, type Described, type Hit } from './search/index.ts';

/** A dated piece of the agent's own writing, such as a diary entry. */
export interface Passage {
  /** It starts with the local date. */
  at: string;
  /** What it is, in a word of the persona's language. */
  label: string;
  text: string;
  urls?: string[];
}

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

/** From 0 to 1. It falls with the time lived, and rises with use. */
export function strengthOf(
  { at, salience, uses = 0, usedAt = at }: Episode,
  lived: LivedTime,
): number {
  const counted = Math.min(uses, MAX_COUNTED_USES);
  const age = lived.ageOf(usedAt);
  return clamp(salience + SALIENCE_PER_USE * counted) * decay(age, HALF_LIFE_MS * (1 + counted));
}

/** The ranges of days that a text names, such as "last week", as YYYY-MM-DD. */
export function daysNamedIn(text: string, today: string): { first: string; last: string }[] {
  const dateOf = (day: number) => new Date(day * DAY).toISOString().slice(0, 10);
  const spans = spansIn(text, today).filter((span) => span.every((day) => day > 0 && day < 1e6));
  return spans.map(([first, last]) => ({ first: dateOf(first), last: dateOf(last) }));
}

/** The passages that best match a query, as `recall` would rank them. */
export function rankPassages(passages: Passage[], query: string, today: string, limit: number) {
  const oldestFirst = passages.toSorted((a, b) => a.at.localeCompare(b.at));
  const index = createIndex();
  for (const { at, label, text } of oldestFirst) index.add({ at, text: `${label} ${text}` });

  const hits = passages.length > 0 ? index.search(query, { limit, today }) : [];
  return hits.flatMap(({ position }) => oldestFirst[position] ?? []);
}
