// Reads beliefs, questions and sources.
import { decay, round, top } from '../../lib/math.ts';
import { createSimilarityIndex } from '../../lib/similarity.ts';
import { DAY } from '../../lib/units.ts';
import type { Store } from '../../store/types.ts';
import { lastEvidenceTime } from './confidence.ts';
import { BELIEFS, type Belief, SOURCES, type Source, THREADS, type Thread } from './state.ts';
import { type AlikeOf, voicesOf } from './voices.ts';

export { voicesOf };

/** The pressure of a new question. Its distance from 1 halves in each half-life. */
const PRESSURE = { atStart: 0.4, halfLifeMs: 3 * DAY };

/** A belief that is less similar to a text is not about it. */
export const MIN_BELIEF_SIMILARITY = 0.25;

/** The trust in a site that has no record. */
export const DEFAULT_TRUST = 0.6;

export const allBeliefs = (store: Store): readonly Belief[] => store.open(BELIEFS).get().beliefs;
export const allThreads = (store: Store): readonly Thread[] => store.open(THREADS).get().threads;
export const allSources = (store: Store): readonly Source[] => store.open(SOURCES).get().sources;

/** Includes those that are not held. */
export function beliefsByConfidence(store: Store): Belief[] {
  return top(allBeliefs(store), Infinity, ({ confidence }) => confidence);
}

export function beliefById(store: Store, id: string): Belief | undefined {
  return allBeliefs(store).find((belief) => belief.id === id);
}

/** The held beliefs, the one with the newest evidence first. */
export function heldBeliefsByRecency(store: Store): Belief[] {
  const held = allBeliefs(store).filter((belief) => belief.held);
  return top(held, Infinity, lastEvidenceTime);
}

/** The beliefs that have a reversal, the latest to be reversed first. */
export function reversedIn(beliefs: readonly Belief[]): Belief[] {
  const reversed = beliefs.filter(({ reversals }) => reversals.length > 0);
  return top(reversed, Infinity, ({ reversals }) => Date.parse(reversals.at(-1)?.at ?? ''));
}

/** Whether a belief was once held and is not now. */
export const isGivenUp = ({ held, reversals }: Belief) => !held && reversals.length > 0;

/** The beliefs that were given up, the latest first. */
export const givenUpIn = (beliefs: readonly Belief[]) => reversedIn(beliefs.filter(isGivenUp));

/** The beliefs that contain every word, by confidence. If there are none, the most similar ones. */
export function searchBeliefs(store: Store, text: string, maxSimilar: number) {
  const words = text.toLowerCase().split(/\s+/);
  const matches = beliefsByConfidence(store).filter(({ claim, topic = '' }) => {
    const wording = `${claim} ${topic}`.toLowerCase();
    return words.every((word) => wording.includes(word));
  });
  if (matches.length > 0) return { found: matches, isExact: true };

  const index = createSimilarityIndex(allBeliefs(store), ({ claim }) => claim);
  const found = index.nearest(text, { count: maxSimilar, minSimilarity: MIN_BELIEF_SIMILARITY });
  return { found, isExact: false };
}

/** The beliefs that contradict this one. */
export function beliefsAgainst(store: Store, { rivals }: Belief): Belief[] {
  return allBeliefs(store).filter(({ id }) => rivals.includes(id));
}

/** Whether a belief is firm enough to close a question, or to be told to someone. */
export function isFirm(belief: Belief, beliefs: { get(id: string): Belief | undefined }): boolean {
  const hasHeldRival = belief.rivals.some((id) => beliefs.get(id)?.held);
  return belief.held && belief.confidence > 0.5 && !hasHeldRival;
}

/** From 0 to 1. It rises for as long as the question is open. */
export function pressureOf({ at }: Thread, now: number): number {
  return 1 - (1 - PRESSURE.atStart) * decay(now - Date.parse(at), PRESSURE.halfLifeMs);
}

/** The open questions, each with its pressure, the highest first. */
export function openQuestions(store: Store, now: number): (Thread & { pressure: number })[] {
  const open = allThreads(store)
    .filter(({ status }) => status === 'open')
    .map((thread) => ({ ...thread, pressure: round(pressureOf(thread, now)) }));
  return top(open, Infinity, ({ pressure }) => pressure);
}

/** The last questions to be answered, newest first. */
export function latestClosedQuestions(store: Store, count: number): Thread[] {
  const closed = allThreads(store).filter(({ status }) => status === 'closed');
  return top(closed, count, ({ at, endedAt = at }) => Date.parse(endedAt));
}

export function sourcesByReads(store: Store): Source[] {
  return top(allSources(store), Infinity, ({ reads }) => reads);
}

/** By site, the others that it counts as one with. */
export function alikeIn(sources: readonly Source[]): AlikeOf {
  const known = sources.filter(({ alike }) => alike);
  return (site) => known.find((source) => source.site === site)?.alike ?? [];
}

export function trustIn(store: Store, site: string): number {
  return allSources(store).find((source) => source.site === site)?.trust ?? DEFAULT_TRUST;
}
