// What comes next: a message that waits, then the acts of waking, then the draw.
import type { Context } from '../kernel.ts';
import { Fault } from '../lib/fault.ts';
import { MINUTE } from '../lib/units.ts';
import { type Act, affordanceOf, consult } from './acts.ts';
import { type Choice, createChooser } from './chooser.ts';
import type { createDay } from './day.ts';
import { countSteps, nextGap } from './pace.ts';
import { createStepper } from './step.ts';

const LAST_THINGS = 3;
/** An act that is no less due after this many runs in a row would never let anything else happen. */
const RUNAWAY = 50;

export function createAgenda(ctx: Context, self: ReturnType<typeof createDay>['self']) {
  const { acts, time, clock, engine, energy } = ctx;
  const stepper = createStepper(ctx);
  const { choose, candidatesAfter } = createChooser(ctx, isAvailable);

  let streak = 0;
  /** Not kept in the state, as the next start may come with a higher ceiling. */
  let ranOutOn = '';

  function canRun(act: Act): boolean {
    const { cost = 'free' } = act;
    return !stepper.isCoolingDown(act) && (cost === 'free' || engine.isReady(cost));
  }

  function isSpent(): boolean {
    return ranOutOn === time.date();
  }

  function isAvailable(act: Act): boolean {
    const { cost = 'free' } = act;
    return (
      canRun(act) && (cost === 'free' || (!isSpent() && energy.affords(engine.usualCost(cost))))
    );
  }

  /** The act that goes ahead of the draw soonest. It may use the money that is held back. */
  function urgent(): { act: Act; at: number } | undefined {
    let soonest: { act: Act; at: number } | undefined;

    for (const act of acts.all()) {
      const at = act.due && canRun(act) ? consult(ctx, act, 'due') : undefined;
      if (at !== undefined && at < (soonest?.at ?? Infinity)) soonest = { act, at };
    }
    return soonest;
  }

  const isAfforded = (act: Act) => affordanceOf(ctx, act) > 0;

  function onWaking(): Act | undefined {
    const { onWaking: names } = self.get();
    return acts
      .all()
      .find((act) => names.includes(act.name) && isAvailable(act) && isAfforded(act));
  }

  function sayIfSpent(ranOut: boolean) {
    if (!ranOut) return;

    ranOutOn = time.date();
    if (self.get().spentOn === ranOutOn) return;

    ctx.story.tell('idle', ctx.persona.words.spent);
    self.update((state) => (state.spentOn = ranOutOn));
  }

  async function perform(choice: Choice) {
    const failure = await stepper.step(choice);
    sayIfSpent(failure === 'budget');

    // Running out after a day's use is life. Affording nothing at all is a setting to change.
    if (failure === 'budget' && ctx.budget.today().calls === 0) {
      const fix = 'Raise engine.maxUsdPerDay or engine.maxCallsPerDay, or choose a cheaper model.';
      ctx.health.report('ceiling', `The day's ceiling does not cover a single call. ${fix}`);
    }
  }

  async function pacedStep() {
    sayIfSpent(energy.isSpent(engine.usualCost('deep')));

    const first = onWaking();
    const choice = first ? { act: first, candidates: [] } : await choose(self.get().recentActs);
    if (choice) await perform(choice);
    if (time.stopping.aborted) return;

    self.update((state) => {
      const awake = time.now() - clock.since();
      state.stepsToday = countSteps(clock.dayHours, awake, state.stepsToday) + 1;
      state.onWaking = state.onWaking.filter((name) => name !== first?.name);
      state.recentActs = [choice?.act.name ?? '', ...state.recentActs].slice(0, 3);

      const gap = onWaking() ? 0 : nextGap(ctx.dice, clock.dayHours, awake, state.stepsToday);
      state.nextStepAt = time.iso(time.now() + gap);
    });
  }

  /** The night may use the money that is held back. What cannot run tonight waits for the next. */
  async function night() {
    ctx.store.claim();

    for (const act of acts.all().filter(({ on }) => on === 'sleep')) {
      if (time.stopping.aborted || !canRun(act) || !isAfforded(act)) continue;

      await stepper.step({ act, candidates: [] });
      ctx.store.flush();
    }
  }

  return {
    night,
    odds: () => candidatesAfter(self.get().recentActs),

    /** Does what waits, so that nobody who wrote just before bedtime is left until morning. */
    async lastThings() {
      for (let done = 0; done < LAST_THINGS; done++) {
        const waiting = urgent();
        if (!waiting || waiting.at > time.now() + MINUTE) return;
        await perform({ act: waiting.act, candidates: [] });
      }
    },

    /** When there is next something to do. */
    nextAt: () => Math.min(urgent()?.at ?? Infinity, Date.parse(self.get().nextStepAt) || 0),

    /** Takes one step. `until` is the latest time at which a waiting act still comes first. */
    async step(until: number) {
      const waiting = urgent();
      const isFirst = waiting && waiting.at <= until;
      await (isFirst ? perform({ act: waiting.act, candidates: [] }) : pacedStep());

      // What costs anything is held by the ceiling.
      const isFree = isFirst && (waiting.act.cost ?? 'free') === 'free';
      const isDueAgain = isFree && (consult(ctx, waiting.act, 'due') ?? Infinity) <= time.now();
      streak = isDueAgain ? streak + 1 : 0;
      if (isFirst && streak >= RUNAWAY) {
        const fault = new Fault('runaway', `it was still due after running ${RUNAWAY} times`);
        stepper.failed(waiting.act, fault);
      }
    },
  };
}
