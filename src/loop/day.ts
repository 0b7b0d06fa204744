// Applies the passing of time to the body: drives grow, mood drifts, and the agent wakes and sleeps.
import type { PhaseChange } from '../body/clock.ts';
import type { Context } from '../kernel.ts';
import { clamp, round } from '../lib/math.ts';
import { DAY, HOUR, MINUTE } from '../lib/units.ts';
import { createGaps } from './gaps.ts';
import { usualGap } from './pace.ts';
import { DAY_STATE } from './state.ts';

declare module '../kernel.ts' {
  interface Events {
    /** The agent woke, or was born. The loop waits for the listeners. */
    'life/wake'(change: PhaseChange): unknown;
    /** The agent fell asleep. The loop waits for the listeners. */
    'life/sleep'(change: PhaseChange): unknown;
  }
}

export type Day = ReturnType<typeof createDay>;

export function createDay(ctx: Context) {
  const { time, clock, story } = ctx;
  const say = ctx.persona.locale.story;
  const saved = ctx.store.open(DAY_STATE);
  const gaps = createGaps(ctx);

  /** It turns at noon, so that two bedtimes on either side of midnight are not one day. */
  const dayNumber = () => Date.parse(time.date(time.now() - 12 * HOUR)) / DAY;

  async function wake(change: PhaseChange) {
    const lines = {
      birth: say.born,
      roused: say.roused,
      rhythm: say.woke(round(change.hours, 1), dayNumber()),
      downtime: say.back(Math.round(change.hours / 24)),
    };
    story.tell('wake', lines[change.cause]);
    if (change.cause !== 'birth') ctx.drives.satisfy({ rest: 1 });

    const wakingActs = ctx.acts.all().filter((act) => act.on === 'wake');
    saved.update((state) => {
      state.nextStepAt = time.iso();
      state.stepsToday = 0;
      state.onWaking = wakingActs.map((act) => act.name);
    });
    await ctx.parallel('life/wake', change);
  }

  async function sleep(change: PhaseChange) {
    if (change.cause === 'rhythm')
      story.tell('sleep', say.slept(Math.round(change.hours), dayNumber()));
    await ctx.parallel('life/sleep', change);
  }

  async function applyChanges(changes: PhaseChange[]) {
    for (const change of changes) await (change.phase === 'awake' ? wake(change) : sleep(change));
  }

  /** Whether the system clock was set back, which puts the planned step too far ahead. */
  const wasClockSetBack = () => time.now() < Date.parse(saved.get().at) - 5 * MINUTE;

  function noticeJump() {
    const last = Date.parse(saved.get().at);
    if (!wasClockSetBack()) return gaps.passedSince(last);

    gaps.setBackFrom(last);
    const nextStepAt = time.iso(time.now() + usualGap(clock.dayHours));
    saved.update((state) => (state.nextStepAt = nextStepAt));
  }

  function passHours(hours: number) {
    noticeJump();
    if (clock.phase() === 'awake') ctx.drives.grow(hours);
    ctx.mood.drift(hours);

    saved.update((state) => {
      state.at = time.iso();
      state.energy = round(ctx.energy.level());
    });
  }

  function passToNow() {
    const last = Date.parse(saved.get().at) || time.now();
    passHours(clamp((time.now() - last) / HOUR, 0, clock.dayHours));
  }

  /** Brings the body up to the present at once, however long the daemon was off. */
  async function catchUp() {
    passToNow();
    await applyChanges(clock.advance());
  }

  const wakeEarly = () => applyChanges(clock.wakeEarly());

  /** Whether the agent should have woken or fallen asleep by now, or the clock has jumped back. */
  const isOutOfDate = () =>
    !(time.now() < clock.until()) || clock.since() > time.now() + HOUR || wasClockSetBack();
  const isAwake = () => clock.phase() === 'awake' && !isOutOfDate();

  /** False for a bedtime that passed while the daemon was off. */
  function isBedtime() {
    const late = time.now() - clock.until();
    return clock.phase() === 'awake' && late >= 0 && late < HOUR;
  }

  return { passHours, passToNow, catchUp, wakeEarly, isOutOfDate, isAwake, isBedtime };
}
