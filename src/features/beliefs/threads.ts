// Threads are questions. The pressure of each rises until it is closed or given up.
import type { Context } from '../../kernel.ts';
import { top } from '../../lib/math.ts';
import { inherit, type Stamped } from '../../lib/origin.ts';
import { createSimilarityIndex, similarity, termCoverage } from '../../lib/similarity.ts';
import { DAY } from '../../lib/units.ts';
import { livedTime } from '../../loop/queries.ts';
import { allThreads, pressureOf } from './queries.ts';
import { MAX_ENDED_THREADS, MAX_OPEN_THREADS, THREADS, type Thread } from './state.ts';

export interface Threads {
  all(): readonly Thread[];
  /** The open questions, the highest pressure first. */
  open(): Thread[];
  /** The open questions most similar in wording. */
  about(text: string, count: number): Thread[];
  /** From 0 to 1. */
  pressure(thread: Thread): number;
  /** Opens a question, unless it is already known or too many are open. `missing` is a search query. */
  ask(question: string, from: readonly Stamped[], missing?: string): Thread | undefined;
  /** Records an attempt that did not answer the question. Returns whether it stays open. */
  ponder(id: string, thought: string, missing: string, from: readonly Stamped[]): boolean;
  /** Records that a text was read, as news for the questions that it bears on. `sought` led to it. */
  inform(text: string, sought?: string): void;
  /** Records that the question's search query has been run. */
  searched(id: string): void;
  close(id: string, answer: string, from: readonly Stamped[]): void;
  /** Gives up the questions that have been open too long. */
  expire(): void;
}

/** A question is given up after this many attempts, or after this long. */
const MAX_PONDERS = 4;
const MAX_OPEN_MS = 21 * DAY;
/** A question this similar to an open one, or to one that ended this recently, is not asked again. */
const DUPLICATE = { minSimilarity: 0.85, endedWithinMs: 7 * DAY };
const MIN_SIMILARITY = 0.3;
/** A text bears on a question if it has this share of its terms. Less will do if it was searched for. */
const MIN_COVERAGE = { any: 0.4, sought: 0.25 };

const isOpen = ({ status }: Thread) => status === 'open';

export function createThreads({ store, time, dice }: Context): Threads {
  const saved = store.open(THREADS);
  const all = () => allThreads(store);
  const pressure = (thread: Thread) => pressureOf(thread, time.now());
  const open = () => top(all().filter(isOpen), MAX_OPEN_THREADS, pressure);

  function keepOnly(isKept: (thread: Thread) => boolean) {
    saved.update((state) => (state.threads = state.threads.filter(isKept)));
  }

  function change(id: string, changes: Partial<Thread>, from: readonly Stamped[] = []) {
    saved.update((state) => {
      const thread = state.threads.find((one) => one.id === id);
      if (thread) Object.assign(thread, changes, inherit(from, thread));
    });
  }

  function end(id: string, changes: Partial<Thread>, from?: readonly Stamped[]) {
    change(id, { ...changes, missing: undefined, endedAt: time.iso() }, from);

    const ended = all().filter((thread) => !isOpen(thread));
    const latest = new Set(
      top(ended, MAX_ENDED_THREADS, ({ endedAt = '' }) => Date.parse(endedAt)),
    );
    keepOnly((thread) => isOpen(thread) || latest.has(thread));
  }

  function isDuplicate(question: string): boolean {
    const isRecent = ({ endedAt }: Thread) =>
      !endedAt || time.now() - Date.parse(endedAt) < DUPLICATE.endedWithinMs;

    return all().some(
      (thread) =>
        isRecent(thread) && similarity(thread.question, question) >= DUPLICATE.minSimilarity,
    );
  }

  function ask(question: string, from: readonly Stamped[], missing?: string) {
    if (all().filter(isOpen).length >= MAX_OPEN_THREADS || isDuplicate(question)) return undefined;

    const thread: Thread = {
      id: dice.id(),
      at: time.iso(),
      question,
      status: 'open',
      ponders: 0,
      missing,
      ...inherit(from),
    };
    saved.update((state) => state.threads.push(thread));
    return thread;
  }

  function about(text: string, count: number) {
    const index = createSimilarityIndex(open(), ({ question }) => question);
    return index.nearest(text, { count, minSimilarity: MIN_SIMILARITY });
  }

  function ponder(id: string, thought: string, missing: string, from: readonly Stamped[]) {
    const ponders = (all().find((thread) => thread.id === id)?.ponders ?? 0) + 1;
    const attempt = { ponders, thought, missing: missing || undefined, ponderedAt: time.iso() };
    change(id, { ...attempt, hasNews: undefined }, from);

    if (ponders >= MAX_PONDERS) end(id, { status: 'given up' });
    return ponders < MAX_PONDERS;
  }

  function inform(text: string, sought?: string) {
    for (const { id, question, ponderedAt, hasNews } of all().filter(isOpen)) {
      if (!ponderedAt || hasNews) continue;

      const minCoverage = id === sought ? MIN_COVERAGE.sought : MIN_COVERAGE.any;
      if (termCoverage(question, text) >= minCoverage) change(id, { hasNews: true });
    }
  }

  function expire() {
    const lived = livedTime(store, time.now());
    for (const { id, at } of open()) {
      if (lived.ageOf(at) > MAX_OPEN_MS) end(id, { status: 'given up' });
    }
  }

  store.erasers.define({
    name: 'question',
    records: () => all().map(({ id, at, question, from }) => ({ id, at, text: question, from })),
    remove: (erased) => keepOnly(({ id }) => !erased.has(id)),
  });

  return {
    all,
    open,
    about,
    pressure,
    ask,
    ponder,
    inform,
    expire,
    searched: (id) => change(id, { missing: undefined }),
    close: (id, answer, from) => end(id, { status: 'closed', answer }, from),
  };
}
