// Reads beliefs, questions and sources.
import { decay, round, top } from '../../lib/math.ts';
import { DAY } from '../../lib/units.ts';
import type { Store } from '../../store/types.ts';
import { BELIEFS, type Belief, SOURCES, type Source, THREADS, type Thread } from './state.ts';

/** The pressure of a new question. Its distance from 1 halves in each half-life. */
const PRESSURE = { atStart: 0.4, halfLifeMs: 3 * DAY };

export const allBeliefs = (store: Store): readonly Belief[] => store.open(BELIEFS).get().beliefs;
export const allThreads = (store: Store): readonly Thread[] => store.open(THREADS).get().threads;
export const allSources = (store: Store): readonly Source[] => store.open(SOURCES).get().sources;

/** Includes those that are not held. */
export function beliefsByConfidence(store: Store): Belief[] {
  return top(allBeliefs(store), Infinity, ({ confidence }) => confidence);
}

/** The beliefs that were once held and are not now, the latest to be given up first. */
export function givenUpIn(beliefs: readonly Belief[]): Belief[] {
  const givenUp = beliefs.filter(({ held, reversals }) => !held && reversals.length > 0);
  return top(givenUp, Infinity, ({ reversals }) => Date.parse(reversals.at(-1)?.at ?? ''));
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

export function sourcesByReads(store: Store): Source[] {
  return top(allSources(store), Infinity, ({ reads }) => reads);
}
