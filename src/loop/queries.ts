// Reads the loop's last update, and its steps from the trace.
import { latestTrace, storySince, traceSince } from '../store/queries.ts';
import type { TraceLine } from '../store/state.ts';
import type { Store } from '../store/types.ts';
import { DAY_STATE } from './state.ts';
import type { TracedStep } from './step.ts';

/** How many lines of the trace `recentSteps` reads. They cover about a month. */
const RECENT_TRACE_LINES = 2000;

/** When the body was last brought up to date, and its energy then. Undefined before the first time. */
export function lastUpdateOf(store: Store): { at: string; energy: number } | undefined {
  const { at, energy } = store.open(DAY_STATE).get();
  return at ? { at, energy } : undefined;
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

/** The line that a step added to the story, if any. */
export function storyOfStep(store: Store, { id, at }: TracedStep): string | undefined {
  for (const line of storySince(store, Date.parse(at))) {
    if (line.step === id) return line.text;
  }
}
