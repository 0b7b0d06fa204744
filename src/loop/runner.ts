// Runs one act, and knows which acts can run now.

import type { Context } from '../kernel.ts';
import { t } from '../lib/translate.ts';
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

  /** The date on which the ceiling refused a tier's call. It is not saved, because a restart may raise the ceiling. */
  const refusedOn = new Map<Act['cost'], string>();

  ctx.on('budget/eased', () => {
    refusedOn.clear();
    ctx.health.clear('ceiling');
  });

  function canRun(act: Act): boolean {
    const { cost = 'free' } = act;
    const hasModel = cost === 'free' || engine.isReady(cost);
    return hasModel && !running.has(act) && !failures.isCoolingDown(act);
  }

  /** An act that someone waits for may use the money of the whole day, and not only the part released. */
  function isAffordable(act: Act): boolean {
    const { cost = 'free' } = act;
    if (cost === 'free') return true;
    if (refusedOn.get(cost) === time.date()) return false;

    const usd = engine.usualCost(cost);
    return energy.affords(usd) || (urgencyOf(ctx, act) > 0 && energy.affordsOnRequest(usd));
  }

  function tellOnceToday(key: 'spentOn' | 'savedOn', line: string) {
    if (saved.get()[key] === time.date()) return;

    ctx.story.tell('idle', line);
    saved.update((state) => (state[key] = time.date()));
  }

  /** Says in the story when there is no money left for its own steps, and when there is none at all. */
  function tellOfMoney() {
    const say = ctx.persona.locale.story;
    if (ctx.budget.hasCallsInFlight()) return;

    if (energy.isUsedUp()) tellOnceToday('spentOn', say.spent);
    else if (refusedOn.get('deep') === time.date() || energy.isSpent(engine.usualCost('deep'))) {
      tellOnceToday('savedOn', say.savesForTalk);
    }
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

    // A call in flight has its worst case reserved, and will give most of that back.
    if (!ctx.budget.hasCallsInFlight()) refusedOn.set(choice.act.cost, time.date());
    tellOfMoney();

    // Running out after some use is normal. A ceiling that allows no call at all is a wrong setting.
    if (ctx.budget.today().calls === 0) {
      const fix = t`Raise engine.maxUsdPerDay or engine.maxCallsPerDay, or choose a cheaper model.`;
      ctx.health.report('ceiling', t`The day's ceiling does not cover a single call. ${fix}`);
    }
    return failure;
  }

  const isAvailable = (act: Act) => canRun(act) && isAffordable(act);

  return { canRun, isAvailable, tellOfMoney, run, perform, recordFailure: failures.record };
}
