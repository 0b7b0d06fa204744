// The three things that it writes about itself: the story for people, the trace for developers,
// and the problems that `hh status` shows for as long as they last.
import type { Context } from '../kernel.ts';
import { oneLine, plain } from '../lib/text.ts';
import { currentDay, type StoryLine, storyLog, storyOfDay } from './queries.ts';
import { healthDoc, type Problem } from './state.ts';
import type { Store } from './store.ts';

export interface Story {
  tell(kind: string, text: string, more?: Pick<StoryLine, 'label' | 'step'>): void;
  /** The last lines, oldest first. */
  recent(count: number): StoryLine[];
  /** The date of the day that it is living. */
  today(): string;
  /** From the first waking on a date up to the first on a later one. */
  ofDay(date: string): StoryLine[];
}

export interface TraceLine {
  at: string;
  event: string;
  [detail: string]: unknown;
}

export interface Health {
  /** Says once what is wrong with `subject`. It stands until it is cleared. */
  report(subject: string, message: string, options?: { quietly?: boolean }): void;
  clear(subject: string): void;
  problems(): Readonly<Record<string, Problem>>;
}

declare module '../kernel.ts' {
  interface Services {
    story: Story;
    trace: { write(event: string, details?: object): void };
    health: Health;
  }
  interface Events {
    'story/line'(line: StoryLine): void;
    'trace/line'(line: TraceLine): void;
    'health/problem'(problem: Problem): void;
  }
}

export const traceLog = (store: Store) => store.log<TraceLine>('trace.jsonl');

export const name = 'records';
export const inject = ['store', 'time'];

export function apply(ctx: Context) {
  const { store, time } = ctx;
  const story = storyLog(store);
  const trace = traceLog(store);
  const health = healthDoc(store);

  function tell(kind: string, text: string, more = {}) {
    const line = { at: time.iso(), kind, text: plain(text).trim(), ...more };
    story.append(line);
    ctx.emit('story/line', line);
  }

  function write(event: string, details = {}) {
    if (store.readOnly) return;

    const line = { at: time.iso(), event, ...details };
    trace.append(line);
    ctx.emit('trace/line', line);
  }

  /** A problem is no reason to fail: where another process has the lock, it is only announced. */
  function mayWrite(): boolean {
    const holder = store.writer()?.pid ?? process.pid;
    return !store.readOnly && holder === process.pid;
  }

  function report(subject: string, message: string, { quietly = false } = {}) {
    const problem = { since: time.iso(), message: oneLine(message) };
    if (!store.readOnly && health.get()[subject]?.message === problem.message) return;
    if (!mayWrite()) return ctx.emit('health/problem', problem);

    health.update((problems) => (problems[subject] = problem));
    write('problem', { subject, message: problem.message });
    if (!quietly) ctx.emit('health/problem', problem);
  }

  function clear(subject: string) {
    if (!health.get()[subject] || !mayWrite()) return;

    health.update((problems) => delete problems[subject]);
    write('recovered', { subject });
  }

  const ofDay = (date: string) => storyOfDay(store, time, date);
  const today = () => currentDay(store, time) ?? time.date();

  ctx.provide('story', () => ({ tell, recent: story.tail, today, ofDay }));
  ctx.provide('trace', () => ({ write }));
  ctx.provide('health', () => ({ report, clear, problems: health.get }));
}
