// The agent's own steps: the acts of waking, the drawn acts at their pace, and the acts of the night.
import type { Context } from '../kernel.ts';
import { backoff } from '../lib/math.ts';
import { HOUR, SECOND } from '../lib/units.ts';
import { type Act, affordanceOf, urgencyOf } from './acts.ts';
import { createChooser } from './chooser.ts';
import { countSteps, nextGap } from './pace.ts';
import type { Runner } from './runner.ts';
import { DAY_STATE, MAX_RECENT_ACTS } from './state.ts';

/** The gap between steps while an act is fully urgent. It doubles with each step that leaves it undone. */
const URGENT_GAP_MS = { first: 20 * SECOND, longest: 2 * HOUR };

export function createScheduler(ctx: Context, runner: Runner) {
  const { acts, time, clock } = ctx;
  const saved = ctx.store.open(DAY_STATE);
  const chooser = createChooser(ctx, runner.isAvailable);

  /** Since when an urgent act has waited for the next step, and how many steps have left it undone. */
  let hurry: { since: number; misses: number } | undefined;

  const hasWork = (act: Act) => affordanceOf(ctx, act) > 0;
  const isUrgent = (act: Act) => urgencyOf(ctx, act) === 1 && runner.isAvailable(act);

  function nextWakingAct(): Act | undefined {
    const { onWaking } = saved.get();
    return acts
      .all()
      .find((act) => onWaking.includes(act.name) && runner.isAvailable(act) && hasWork(act));
  }

  /** When the next step is due. */
  function nextAt(): number {
    const planned = Date.parse(saved.get().nextStepAt) || 0;
    hurry = acts.all().some(isUrgent) ? (hurry ?? { since: time.now(), misses: 0 }) : undefined;
    if (!hurry) return planned;

    const gap = backoff(hurry.misses + 1, URGENT_GAP_MS.first, URGENT_GAP_MS.longest);
    return Math.min(planned, hurry.since + gap);
  }

  /** Runs an act of waking or a drawn act, and plans the time of the next one. */
  async function step() {
    runner.tellOfMoney();

    const wakingAct = nextWakingAct();
    const choice = wakingAct
      ? { act: wakingAct, candidates: [] }
      : await chooser.choose(saved.get().recentActs);
    const wasUrgent = choice && isUrgent(choice.act);
    const failure = choice && (await runner.perform(choice));
    if (time.stopping.aborted) return;

    hurry &&= { since: time.now(), misses: wasUrgent && !failure ? 0 : hurry.misses + 1 };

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

  /** Runs the acts of falling asleep, which may use the reserved money. One that cannot run is skipped. */
  async function runNight() {
    ctx.store.claim();

    for (const act of acts.all().filter(({ on }) => on === 'sleep')) {
      if (time.stopping.aborted || !runner.canRun(act) || !hasWork(act)) continue;

      await runner.run({ act, candidates: [] });
      ctx.store.flush();
    }
    if (saved.get().owesNight) saved.update((state) => (state.owesNight = undefined));
  }

  const postponeNight = () => saved.update((state) => (state.owesNight = true));
  const runPostponedNight = () => saved.get().owesNight && runNight();
  const odds = () => chooser.candidatesAfter(saved.get().recentActs);

  return { nextAt, step, runNight, postponeNight, runPostponedNight, odds };
}
