// Open questions. Each presses harder the longer it stays open, until it is closed or given up.

import type { Context } from '../../kernel.ts';
import { decay, top } from '../../lib/math.ts';
import { inherit, type Stamp, type Stamped } from '../../lib/origin.ts';
import { createSimilarityIndex, similarity } from '../../lib/similarity.ts';
import { DAY } from '../../lib/units.ts';
import type { Store } from '../../store/store.ts';

export interface Thread extends Stamp {
  id: string;
  at: string;
  question: string;
  status: 'open' | 'closed' | 'given up';
  /** How many times it has worked at it, when last, and what it thought then. */
  ponders: number;
  ponderedAt?: string;
  thought?: string;
  /** What it has yet to search for. */
  missing?: string;
  answer?: string;
  endedAt?: string;
}

export interface Threads {
  all(): readonly Thread[];
  /** Those still open, the most pressing first. */
  open(): Thread[];
  /** The open ones nearest in wording. */
  about(text: string, count: number): Thread[];
  /** From 0 to 1. */
  pressure(thread: Thread): number;
  /** Opens a question, unless it has that one already or has too many. */
  ask(question: string, from: readonly Stamped[], missing?: string): Thread | undefined;
  /** Records a try that did not settle it. Returns whether it stays open. */
  ponder(id: string, thought: string, missing: string, from: readonly Stamped[]): boolean;
  searched(id: string): void;
  close(id: string, answer: string, from: readonly Stamped[]): void;
  /** Gives up those that have been open too long. */
  expire(): void;
}

declare module '../../kernel.ts' {
  interface Services {
    threads: Threads;
  }
}

const MAX_OPEN = 12;
const MAX_ENDED = 60;
/** It gives a question up after this many tries, or this long. */
const MAX_PONDERS = 4;
const LONGEST_OPEN = 21 * DAY;
/** A question starts at this pressure, and closes half the way to 1 in each span. */
const FIRST_PRESSURE = 0.4;
const PRESSING_SPAN = 3 * DAY;
/** Questions this alike are one, and one that ended this recently is not asked again. */
const SAME_QUESTION = 0.85;
const SETTLED_FOR = 7 * DAY;
const LEAST_LIKENESS = 0.3;

export const threadsDoc = (store: Store) => store.doc('threads.json', { threads: [] as Thread[] });

export function pressureOf({ at }: Thread, now: number): number {
  return 1 - (1 - FIRST_PRESSURE) * decay(now - Date.parse(at), PRESSING_SPAN);
}

const isOpen = ({ status }: Thread) => status === 'open';

export const name = 'threads';
export const inject = ['store', 'time', 'dice', 'memory'];

export function apply(ctx: Context) {
  const { time } = ctx;
  const doc = threadsDoc(ctx.store);
  const all = () => doc.get().threads;
  const pressure = (thread: Thread) => pressureOf(thread, time.now());
  const open = () => top(all().filter(isOpen), MAX_OPEN, pressure);

  function change(id: string, changes: Partial<Thread>, from: readonly Stamped[] = []) {
    doc.update((state) => {
      const thread = state.threads.find((one) => one.id === id);
      if (thread) Object.assign(thread, changes, inherit(from, thread));
    });
  }

  function end(id: string, changes: Partial<Thread>, from?: readonly Stamped[]) {
    change(id, { ...changes, missing: undefined, endedAt: time.iso() }, from);

    const ended = all().filter((thread) => !isOpen(thread));
    const kept = new Set(top(ended, MAX_ENDED, ({ endedAt = '' }) => Date.parse(endedAt)));
    doc.update((state) => (state.threads = all().filter((one) => isOpen(one) || kept.has(one))));
  }

  function ask(question: string, from: readonly Stamped[], missing?: string) {
    const isFresh = ({ endedAt }: Thread) =>
      !endedAt || time.now() - Date.parse(endedAt) < SETTLED_FOR;
    const isKnown = all().some(
      (thread) => similarity(thread.question, question) >= SAME_QUESTION && isFresh(thread),
    );
    if (isKnown || all().filter(isOpen).length >= MAX_OPEN) return undefined;

    const thread: Thread = {
      id: ctx.dice.id(),
      at: time.iso(),
      question,
      status: 'open',
      ponders: 0,
      missing,
      ...inherit(from),
    };
    doc.update((state) => state.threads.push(thread));
    return thread;
  }

  function ponder(id: string, thought: string, missing: string, from: readonly Stamped[]) {
    const ponders = (all().find((thread) => thread.id === id)?.ponders ?? 0) + 1;
    change(id, { ponders, thought, missing: missing || undefined, ponderedAt: time.iso() }, from);

    if (ponders >= MAX_PONDERS) end(id, { status: 'given up' });
    return ponders < MAX_PONDERS;
  }

  function expire() {
    for (const { id, at } of open()) {
      if (time.now() - Date.parse(at) > LONGEST_OPEN) end(id, { status: 'given up' });
    }
  }

  ctx.memory.holders.define({
    name: 'question',
    records: () => all().map(({ id, question, from }) => ({ id, text: question, from })),
    remove: (gone) =>
      doc.update((state) => (state.threads = state.threads.filter(({ id }) => !gone.has(id)))),
  });

  ctx.provide('threads', () => ({
    all,
    open,
    pressure,
    ask,
    ponder,
    expire,
    about: (text, count) =>
      createSimilarityIndex(open(), ({ question }) => question).nearest(text, {
        count,
        least: LEAST_LIKENESS,
      }),
    searched: (id) => change(id, { missing: undefined }),
    close: (id, answer, from) => end(id, { status: 'closed', answer }, from),
  }));
}
