// Decides which act runs next: first one that is due, then the acts of waking, then a drawn one.
import type { Context } from '../kernel.ts';
import { Fault } from '../lib/fault.ts';
import { MINUTE } from '../lib/units.ts';
import { type Act, affordanceOf, dueTimeOf } from './acts.ts';
import { type Choice, createChooser } from './chooser.ts';
import { createFailures } from './failures.ts';
import { countSteps, nextGap } from './pace.ts';
import { DAY_STATE, MAX_RECENT_ACTS } from './state.ts';
import { runStep } from './step.ts';

const MAX_STEPS_BEFORE_BED = 3;
/** A free act that is still due after this many runs in a row is suspended, or it would block all others. */
const MAX_DUE_STREAK = 50;

export function createScheduler(ctx: Context) {
  const { acts, time, clock, engine, energy } = ctx;
  const saved = ctx.store.open(DAY_STATE);
  const failures = createFailures(ctx);
  const chooser = createChooser(ctx, isAvailable);

  let dueStreak = 0;
  /** The date on which the money ran out. It is not saved, because a restart may raise the ceiling. */
  let ranOutOn = '';

  const hasWork = (act: Act) => affordanceOf(ctx, act) > 0;

  function canRun(act: Act): boolean {
    const { cost = 'free' } = act;
    return !failures.isCoolingDown(act) && (cost === 'free' || engine.isReady(cost));
  }

  function isAffordable({ cost = 'free' }: Act): boolean {
    return cost === 'free' || (ranOutOn !== time.date() && energy.affords(engine.usualCost(cost)));
  }

  function isAvailable(act: Act): boolean {
    return canRun(act) && isAffordable(act);
  }

  /** The act with the earliest due time. It may use the money that is reserved for replies. */
  function nextDue(): { act: Act; at: number } | undefined {
    let earliest: { act: Act; at: number } | undefined;

    for (const act of acts.all()) {
      const at = act.due && canRun(act) ? dueTimeOf(ctx, act) : undefined;
      if (at !== undefined && at < (earliest?.at ?? Infinity)) earliest = { act, at };
    }
    return earliest;
  }

  function nextWakingAct(): Act | undefined {
    const { onWaking } = saved.get();
    return acts
      .all()
      .find((act) => onWaking.includes(act.name) && isAvailable(act) && hasWork(act));
  }

  /** Stops paid acts for today, and says so in the story once. */
  function markOutOfMoney() {
    ranOutOn = time.date();
    if (saved.get().spentOn === ranOutOn) return;

    ctx.story.tell('idle', ctx.persona.locale.story.spent);
    saved.update((state) => (state.spentOn = ranOutOn));
  }

  async function perform(choice: Choice) {
    const failure = await runStep(ctx, choice, failures);
    if (failure !== 'budget') return;

    markOutOfMoney();
    // Running out after some use is normal. A ceiling that allows no call at all is a wrong setting.
    if (ctx.budget.today().calls === 0) {
      const fix = 'Raise engine.maxUsdPerDay or engine.maxCallsPerDay, or choose a cheaper model.';
      ctx.health.report('ceiling', `The day's ceiling does not cover a single call. ${fix}`);
    }
  }

  /** Runs an act of waking or a drawn act, and plans the time of the next one. */
  async function takePacedStep() {
    if (energy.isSpent(engine.usualCost('deep'))) markOutOfMoney();

    const wakingAct = nextWakingAct();
    const choice = wakingAct
      ? { act: wakingAct, candidates: [] }
      : await chooser.choose(saved.get().recentActs);
    if (choice) await perform(choice);
    if (time.stopping.aborted) return;

    saved.update((state) => {
      const awakeMs = time.now() - clock.since();
      state.stepsToday = countSteps(clock.dayHours, awakeMs, state.stepsToday) + 1;
      state.onWaking = state.onWaking.filter((name) => name !== wakingAct?.name);
      state.recentActs = [choice?.act.name ?? '', ...state.recentActs].slice(0, MAX_RECENT_ACTS);

      const gap = nextWakingAct()
        ? 0
        : nextGap(ctx.dice, clock.dayHours, awakeMs, state.stepsToday);
      state.nextStepAt = time.iso(time.now() + gap);
    });
  }

  async function takeDueStep(act: Act) {
    await perform({ act, candidates: [] });

    // A paid act needs no such guard, because the ceiling stops it.
    const isFree = (act.cost ?? 'free') === 'free';
    const isDueAgain = isFree && (dueTimeOf(ctx, act) ?? Infinity) <= time.now();
    dueStreak = isDueAgain ? dueStreak + 1 : 0;

    if (dueStreak >= MAX_DUE_STREAK) {
      const cause = `it was still due after running ${MAX_DUE_STREAK} times`;
      failures.record(act, new Fault('runaway', cause));
    }
  }

  /** Takes one step. An act that is due by `dueBy` comes first. */
  async function step(dueBy: number) {
    const due = nextDue();
    if (due && due.at <= dueBy) return takeDueStep(due.act);

    dueStreak = 0;
    await takePacedStep();
  }

  /** Runs what is due, so that a message sent just before bedtime is not left until morning. */
  async function runBeforeBed() {
    for (let taken = 0; taken < MAX_STEPS_BEFORE_BED; taken++) {
      const due = nextDue();
      if (!due || due.at > time.now() + MINUTE) return;

      await perform({ act: due.act, candidates: [] });
    }
  }

  /** Runs the acts of falling asleep, which may use the reserved money. One that cannot run is skipped. */
  async function runNight() {
    ctx.store.claim();

    for (const act of acts.all().filter(({ on }) => on === 'sleep')) {
      if (time.stopping.aborted || !canRun(act) || !hasWork(act)) continue;

      await runStep(ctx, { act, candidates: [] }, failures);
      ctx.store.flush();
    }
  }

  return {
    step,
    runBeforeBed,
    runNight,
    odds: () => chooser.candidatesAfter(saved.get().recentActs),
    /** When the next step is due. */
    nextAt: () => Math.min(nextDue()?.at ?? Infinity, Date.parse(saved.get().nextStepAt) || 0),
  };
}
