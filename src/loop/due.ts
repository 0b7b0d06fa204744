// The acts that run at a time of their own, ahead of the draw, such as a reply or a reminder. They
// may use the money that is reserved for replies.

import type { Context } from '../kernel.ts';
import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { MINUTE } from '../lib/units.ts';
import { type Act, dueTimeOf } from './acts.ts';
import type { Day } from './day.ts';
import type { Runner } from './runner.ts';

const MAX_STEPS_BEFORE_BED = 3;
/** A free act that is still due after this many runs in a row is suspended, or it would block all others. */
const MAX_STREAK = 50;

export function createDueActs(ctx: Context, runner: Runner, day: Day) {
  const { acts, time } = ctx;
  const streaks = new WeakMap<Act, number>();

  function earliest(isAllowed: (act: Act) => boolean): { act: Act; at: number } | undefined {
    let found: { act: Act; at: number } | undefined;

    for (const act of acts.all()) {
      const at = act.due && isAllowed(act) && runner.canRun(act) ? dueTimeOf(ctx, act) : undefined;
      if (at !== undefined && at < (found?.at ?? Infinity)) found = { act, at };
    }
    return found;
  }

  /** The act that is due first, with its time. With `names`, it is one of those. */
  function next(names?: readonly string[]) {
    const isAwake = day.isAwake();
    const isNamed = (act: Act) => names?.includes(act.name) ?? true;
    return earliest((act) => isNamed(act) && (isAwake || act.whenAsleep !== undefined));
  }

  /** An act that is due now or within a minute. One that also runs in sleep is never taken early. */
  function imminent(): Act | undefined {
    const leadOf = (act: Act) => (act.whenAsleep ? 0 : MINUTE);
    return earliest((act) => (dueTimeOf(ctx, act) ?? Infinity) <= time.now() + leadOf(act))?.act;
  }

  async function run(act: Act) {
    // The act starts without waiting for the listeners, so that the loop does not start it again.
    const waking = act.whenAsleep === 'wake' && day.wakeEarly();
    await Promise.all([waking, runner.perform({ act, candidates: [] })]);

    // A paid act needs no such guard, because the ceiling stops it.
    const isFree = (act.cost ?? 'free') === 'free';
    const isDueAgain = isFree && (dueTimeOf(ctx, act) ?? Infinity) <= time.now();
    const streak = isDueAgain ? (streaks.get(act) ?? 0) + 1 : 0;
    streaks.set(act, streak);

    if (streak >= MAX_STREAK) {
      const cause = t`it was still due after running ${MAX_STREAK} times`;
      runner.recordFailure(act, new Fault('runaway', cause));
    }
  }

  /** Runs what is due, so that a message sent just before bedtime is not left until morning. */
  async function runBeforeBed() {
    for (let taken = 0; taken < MAX_STEPS_BEFORE_BED; taken++) {
      const act = imminent();
      if (act) await run(act);
    }
  }

  return { next, imminent, run, runBeforeBed };
}
