// The three records that a life keeps of itself: the story for people, the trace for developers, and
// the current problems, which `hh status` shows.
import type { Context, Undo } from '../kernel.ts';
import type { Stamped } from '../lib/origin.ts';
import { oneLine, plain } from '../lib/text.ts';
import { lastWakingDate, storyOfDay } from './queries.ts';
import { HEALTH, type Problem, STORY, type StoryLine, TRACE, type TraceLine } from './state.ts';

/** Saves an event as a memory, and returns that memory. */
type Remember = (event: { text: string; salience: number; from?: Stamped[] }) => { id: string };

export interface Story {
  /** Adds a line. */
  tell(kind: string, text: string, more?: Pick<StoryLine, 'label' | 'step'>): void;
  /** The last lines, oldest first. */
  recent(count: number): StoryLine[];
  /** The date of the story's current day, which runs from one waking to the next. */
  today(): string;
  /** The lines from the first waking on a date to the first on a later date. */
  ofDay(date: string): StoryLine[];
  /** Lets code below the memory feature save a memory. It does nothing if no memory is loaded. */
  remember(event: Parameters<Remember>[0]): { id: string } | undefined;
  /** Sets the function behind `remember`. */
  useMemory(remember: Remember): Undo;
}

export interface Trace {
  /** Adds a line. It does nothing in a read-only boot. */
  write(event: string, details?: object): void;
}

interface ReportOptions extends Pick<Problem, 'file'> {
  /** Records the problem without emitting `health/problem`. */
  quietly?: boolean;
}

export interface Health {
  /** Records what is wrong with `subject`, until it is cleared. The same message is announced once. */
  report(subject: string, message: string, options?: ReportOptions): void;
  /** As `report`, for a problem that a plugin caused. The message names the plugin and its file. */
  reportPlugin(plugin: string | undefined, subject: string, cause: string): void;
  clear(subject: string): void;
  /** By subject. */
  problems(): Readonly<Record<string, Problem>>;
}

declare module '../kernel.ts' {
  interface Services {
    story: Story;
    trace: Trace;
    health: Health;
  }
  interface Events {
    /** A line was added to the story. */
    'story/line'(line: StoryLine): void;
    /** A line was added to the trace. */
    'trace/line'(line: TraceLine): void;
    /** A new problem was reported. */
    'health/problem'(problem: Problem): void;
  }
}

function createStory(ctx: Context): (owner: Context) => Story {
  const log = ctx.store.open(STORY);
  let remember: Remember | undefined;

  function tell(kind: string, text: string, more = {}) {
    const line = { at: ctx.time.iso(), kind, text: plain(text).trim(), ...more };
    log.append(line);
    ctx.emit('story/line', line);
  }

  return (owner) => ({
    tell,
    recent: log.tail,
    today: () => lastWakingDate(ctx) ?? ctx.time.date(),
    ofDay: (date) => storyOfDay(ctx, date),
    remember: (event) => remember?.(event),

    useMemory: (given) =>
      owner.effect(() => {
        remember = given;
        return () => {
          remember = undefined;
        };
      }),
  });
}

function createTrace(ctx: Context): Trace {
  return {
    write(event, details = {}) {
      if (ctx.store.readOnly) return;

      const heading = { at: ctx.time.iso(), event };
      const line = Object.assign({}, heading, details, heading);
      ctx.store.open(TRACE).append(line);
      ctx.emit('trace/line', line);
    },
  };
}

function createHealth(ctx: Context, trace: Trace): Health {
  const { store, config } = ctx;
  const problems = store.open(HEALTH);

  /** Reporting must not fail, so a problem is only announced while another process has the lock. */
  function mayWrite(): boolean {
    const writer = store.writer()?.pid ?? process.pid;
    return !store.readOnly && writer === process.pid;
  }

  function report(subject: string, message: string, { quietly, file }: ReportOptions = {}) {
    const problem = { since: ctx.time.iso(), message: oneLine(message), ...(file && { file }) };
    if (!store.readOnly && problems.get()[subject]?.message === problem.message) return;
    if (!mayWrite()) return ctx.emit('health/problem', problem);

    problems.update((all) => (all[subject] = problem));
    trace.write('problem', { subject, message: problem.message });
    if (!quietly) ctx.emit('health/problem', problem);
  }

  function reportPlugin(plugin: string | undefined, subject: string, cause: string) {
    const file = config.pluginFiles.get(plugin ?? '');
    report(subject, `${config.blame(plugin)}: ${cause}`, { file });
  }

  function clear(subject: string) {
    if (!problems.get()[subject] || !mayWrite()) return;

    problems.update((all) => delete all[subject]);
    trace.write('recovered', { subject });
  }

  return { report, reportPlugin, clear, problems: problems.get };
}

export const name = 'records';
export const inject = ['config', 'store', 'time'];

export function apply(ctx: Context) {
  const trace = createTrace(ctx);
  const health = createHealth(ctx, trace);

  ctx.provide('story', createStory(ctx));
  ctx.provide('trace', () => trace);
  ctx.provide('health', () => health);
}
