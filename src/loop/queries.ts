// Reads the loop's last update, the time that it has lived, and its steps from the trace.
import { top } from '../lib/math.ts';
import { MINUTE } from '../lib/units.ts';
import { latestTrace, storySince, traceSince } from '../store/queries.ts';
import type { TraceLine } from '../store/state.ts';
import type { Store } from '../store/types.ts';
import { DAY_STATE, MIN_GAP_MS } from './state.ts';
import type { TracedStep } from './step.ts';

/** How many lines of the trace `recentSteps` reads. They cover about a month. */
const RECENT_TRACE_LINES = 2000;

/** A step is traced when its story line is written, so the two times differ by less than this. */
const MAX_TRACE_DELAY_MS = 10 * MINUTE;

/** When the body was last brought up to date, and its energy then. Undefined before the first time. */
export function lastUpdateOf(store: Store): { at: string; energy: number } | undefined {
  const { at, energy } = store.open(DAY_STATE).get();
  return at ? { at, energy } : undefined;
}

export interface LivedTime {
  /** The milliseconds since an instant, without the long gaps in which the loop did not run. */
  since(instant: number): number;
  /** The same for a record's date. One from inside a gap was imported, so the rest of that gap counts. */
  ageOf(date: string): number;
}

/** Use it wherever age alone destroys something, so that neither downtime nor a wrong clock does. */
export function livedTime(store: Store, now: number): LivedTime {
  const { at, gaps: recorded } = store.open(DAY_STATE).get();
  const gaps = recorded.map((gap) => ({ from: Date.parse(gap.from), to: Date.parse(gap.to) }));

  // The loop records a gap only when it runs again.
  const last = Date.parse(at);
  if (now - last > MIN_GAP_MS) gaps.push({ from: last, to: now });

  function livedSince(instant: number, earliestGap: number): number {
    let lived = now - instant;
    for (const { from, to } of gaps) {
      const skipped = Math.min(to, now) - Math.max(from, instant);
      if (skipped > 0 && from >= earliestGap) lived -= skipped;
    }
    return lived;
  }

  return {
    since: (instant) => livedSince(instant, -Infinity),
    ageOf(date) {
      const instant = Date.parse(date);
      return livedSince(instant, instant - MIN_GAP_MS);
    },
  };
}

function wakingStepsIn(lines: Iterable<TraceLine>): TracedStep[] {
  return [...lines].filter(({ event }) => event === 'act') as unknown as TracedStep[];
}

/** The steps taken while awake, oldest first. */
export function stepsSince(store: Store, time: number): TracedStep[] {
  return wakingStepsIn(traceSince(store, time));
}

/** The steps taken while awake in about the last month, oldest first. */
export function recentSteps(store: Store): TracedStep[] {
  return wakingStepsIn(latestTrace(store, RECENT_TRACE_LINES));
}

/** The step that added a line to the story, by the line's `step` and `at`. It may be a night step. */
export function stepOfStoryLine(store: Store, id: string, at: string): TracedStep | undefined {
  const time = Date.parse(at);
  if (Number.isNaN(time)) return undefined;

  for (const line of traceSince(store, time - MAX_TRACE_DELAY_MS)) {
    const step = line as unknown as TracedStep;
    if (step.id === id && step.act) return step;

    // A line that is much later may come from a clock that was ahead, and have earlier ones after it.
    const delay = Date.parse(step.at) - time;
    if (delay > MAX_TRACE_DELAY_MS && delay < MIN_GAP_MS) return undefined;
  }
}

/** The draw that chose a step, with the likeliest candidate first. Undefined if there was no draw. */
export function drawOf({ drive, level = 0, candidates = [] }: TracedStep) {
  if (!drive || candidates.length === 0) return undefined;
  return { drive, level, candidates: top(candidates, Infinity, ({ odds }) => odds) };
}

/** The line that a step added to the story, if any. */
export function storyOfStep(store: Store, { id, at }: TracedStep): string | undefined {
  for (const line of storySince(store, Date.parse(at))) {
    if (line.step === id) return line.text;
  }
}
