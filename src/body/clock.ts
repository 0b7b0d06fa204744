// The body clock: when the agent sleeps and wakes, its sleep debt, and how alert it is.
import type { Context } from '../kernel.ts';
import { clamp, round } from '../lib/math.ts';
import { DAY, HOUR } from '../lib/units.ts';
import { createRhythm, type Phase, type PhasePeriod } from './rhythm.ts';
import { CLOCK } from './state.ts';

export interface PhaseChange {
  /** The phase that begins. */
  phase: Phase;
  /** "roused" is an early waking. "downtime" is a change that was missed while the daemon was off. */
  cause: 'rhythm' | 'birth' | 'roused' | 'downtime';
  /** How long the previous phase lasted. */
  hours: number;
}

export interface Clock {
  /** Undefined until the life is born. */
  phase(): Phase | undefined;
  /** When this phase began. */
  since(): number;
  /** When this phase will end. */
  until(): number;
  /** The usual length of the waking day, in hours. */
  readonly dayHours: number;
  /** From 0 to 1: now, or at another time in this phase. */
  alertness(at?: number): number;
  /** How much of today's waking time has passed, from 0 to 1. */
  wakingShare(): number;
  /** Catches up with the present. It returns at most two changes, however long the downtime was. */
  advance(): PhaseChange[];
  /** Wakes the agent now, if it is asleep. */
  wakeEarly(): PhaseChange[];
}

declare module '../kernel.ts' {
  interface Services {
    clock: Clock;
  }
}

/** The standard deviation of the bedtime threshold. It moves bedtime by about half an hour. */
const BEDTIME_JITTER = 0.025;
/** The share of the sleep debt that remains after a full night. */
const DEBT_KEPT = 0.5;
const MAX_DEBT_HOURS = 6;
/** How much each hour of debt lowers alertness, and the bedtime threshold. */
const ALERTNESS_PER_DEBT_HOUR = 0.06;
const SHIFT_PER_DEBT_HOUR = 0.01;

export const name = 'clock';
export const inject = ['persona', 'store', 'time', 'dice'];

export function apply(ctx: Context) {
  const { time, dice } = ctx;
  const rhythm = createRhythm(ctx.persona.rhythm, time.hour);
  const saved = ctx.store.open(CLOCK);
  const until = () => Date.parse(saved.get().until);

  function current(): PhasePeriod {
    const { phase, since, sleepPressure, bedtimeShift } = saved.get();
    if (!phase) return rhythm.startAwakeAt(time.now());
    return { phase, since: Date.parse(since), pressure: sleepPressure, shift: bedtimeShift };
  }

  function begin(period: PhasePeriod) {
    saved.update((state) => {
      state.phase = period.phase;
      state.since = time.iso(period.since);
      state.until = time.iso(rhythm.endOf(period));
      state.sleepPressure = round(period.pressure, 5);
      state.bedtimeShift = round(period.shift, 5);
    });
  }

  function changePhase(at: number, cause: PhaseChange['cause']): PhaseChange {
    const ended = current();
    const hours = (at - ended.since) / HOUR;
    const pressure = rhythm.pressureAt(ended, at);

    if (ended.phase === 'awake') {
      begin({ phase: 'asleep', since: at, pressure, shift: 0 });
      return { phase: 'asleep', cause, hours };
    }

    const owed = saved.get().sleepDebt * DEBT_KEPT + rhythm.nightHours - hours;
    const debt = clamp(owed, 0, MAX_DEBT_HOURS);
    const jitter = clamp(dice.normal(BEDTIME_JITTER), -3 * BEDTIME_JITTER, 3 * BEDTIME_JITTER);

    saved.update((state) => (state.sleepDebt = round(debt, 2)));
    begin({ phase: 'awake', since: at, pressure, shift: jitter - debt * SHIFT_PER_DEBT_HOUR });
    return { phase: 'awake', cause, hours };
  }

  function advance(): PhaseChange[] {
    const now = time.now();
    const { since } = current();

    // If the system clock was set back, the saved phase is in the future. A new one starts now.
    if (!saved.get().phase || since > now + HOUR) {
      const cause = saved.get().phase ? 'roused' : 'birth';
      begin(rhythm.startAwakeAt(now));
      return [{ phase: 'awake', cause, hours: 0 }];
    }
    if (now < until()) return [];

    const hours = (now - until()) / HOUR;
    const first = changePhase(until(), 'rhythm');
    if (now < until()) return [first];

    // The daemon was off for a whole phase or more. Only the last two days affect the present.
    if (now - until() > 3 * DAY) begin(rhythm.startAwakeAt(now - 2 * DAY));
    while (now >= until()) changePhase(until(), 'downtime');

    const missedNight: PhaseChange = { phase: 'asleep', cause: 'downtime', hours };
    const waking: PhaseChange = { phase: 'awake', cause: 'downtime', hours };
    return current().phase === 'asleep' ? [missedNight] : [missedNight, waking];
  }

  function alertness(at = time.now()) {
    const tiredness = saved.get().sleepDebt * ALERTNESS_PER_DEBT_HOUR;
    return clamp(rhythm.alertness(current(), at) - tiredness, 0.1);
  }

  const clock: Clock = {
    advance,
    alertness,
    until,
    dayHours: rhythm.dayHours,
    phase: () => saved.get().phase,
    since: () => current().since,
    wakingShare: () => rhythm.wakingShare(time.hour()),
    wakeEarly: () => (current().phase === 'asleep' ? [changePhase(time.now(), 'roused')] : []),
  };
  ctx.provide('clock', () => clock);
}
