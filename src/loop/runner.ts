// Runs one act, and knows which acts can run now.
import type { Context } from '../kernel.ts';
import { type Act, urgencyOf } from './acts.ts';
import type { Choice } from './chooser.ts';
import { createFailures } from './failures.ts';
import { DAY_STATE } from './state.ts';
import { runStep } from './step.ts';

export type Runner = ReturnType<typeof createRunner>;

export function createRunner(ctx: Context) {
  const { time, engine, energy } = ctx;
  const saved = ctx.store.open(DAY_STATE);
  const failures = createFailures(ctx);
  const running = new Set<Act>();

  /** The date on which the money ran out. It is not saved, because a restart may raise the ceiling. */
  let ranOutOn = '';

  function canRun(act: Act): boolean {
    const { cost = 'free' } = act;
    const hasModel = cost === 'free' || engine.isReady(cost);
    return hasModel && !running.has(act) && !failures.isCoolingDown(act);
  }

  /** An act that someone waits for may use the money of the whole day, and not only the part released. */
  function isAffordable(act: Act): boolean {
    const { cost = 'free' } = act;
    if (cost === 'free') return true;
    if (ranOutOn === time.date()) return false;

    const usd = engine.usualCost(cost);
    return energy.affords(usd) || (urgencyOf(ctx, act) > 0 && !energy.isSpent(usd));
  }

  /** Stops paid acts for today, and says so in the story once. */
  function markOutOfMoney() {
    ranOutOn = time.date();
    if (saved.get().spentOn === ranOutOn) return;

    ctx.story.tell('idle', ctx.persona.locale.story.spent);
    saved.update((state) => (state.spentOn = ranOutOn));
  }

  /** Resolves to the code of the failure, or to undefined if the act succeeded. */
  async function run(choice: Choice) {
    running.add(choice.act);
    try {
      return await runStep(ctx, choice, failures);
    } finally {
      running.delete(choice.act);
    }
  }

  /** As `run`, for an act of the waking day. */
  async function perform(choice: Choice) {
    const failure = await run(choice);
    if (failure !== 'budget') return failure;

    markOutOfMoney();
    // Running out after some use is normal. A ceiling that allows no call at all is a wrong setting.
    if (ctx.budget.today().calls === 0) {
      const fix = 'Raise engine.maxUsdPerDay or engine.maxCallsPerDay, or choose a cheaper model.';
      ctx.health.report('ceiling', `The day's ceiling does not cover a single call. ${fix}`);
    }
    return failure;
  }

  const isAvailable = (act: Act) => canRun(act) && isAffordable(act);

  return { canRun, isAvailable, markOutOfMoney, run, perform, recordFailure: failures.record };
}
