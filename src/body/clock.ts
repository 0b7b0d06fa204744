// The body clock: when it sleeps and wakes, what it owes in sleep, and how alert it is.

import type { Context } from '../kernel.ts';
import { clamp, round } from '../lib/math.ts';
import { DAY, HOUR } from '../lib/units.ts';
import { createRhythm, type Phase, type Stretch } from './rhythm.ts';

export interface ClockState {
  /** Absent until it is born. */
  phase?: Phase;
  since: string;
  until: string;
  sleepPressure: number;
  bedtimeShift: number;
  /** In hours. */
  sleepDebt: number;
}

/** A change of phase. */
export interface Turn {
  phase: Phase;
  cause: 'rhythm' | 'birth' | 'roused' | 'downtime';
  /** How long the stretch that ended had lasted. */
  hours: number;
}

export interface Clock {
  phase(): Phase | undefined;
  /** When this stretch of waking or sleep began, and when it will end. */
  since(): number;
  until(): number;
  /** The usual length of its waking day, in hours. */
  readonly dayHours: number;
  /** From 0 to 1: now, or at another moment of this stretch. */
  alertness(at?: number): number;
  /** How much of today's waking time has passed, from 0 to 1. */
  wakingShare(): number;
  /** @internal Catches up with the present. However long it was away, there are at most two turns. */
  advance(): Turn[];
  /** @internal */
  rouse(): Turn[];
}

declare module '../kernel.ts' {
  interface Services {
    clock: Clock;
  }
}

/** The deviation of the bedtime threshold: about half an hour on the clock. */
const BEDTIME_JITTER = 0.025;
/** The share of a debt that outlives a full night. */
const DEBT_KEPT = 0.5;
const MAX_DEBT_HOURS = 6;
/** What each hour of debt takes from alertness, and from the bedtime threshold. */
const ALERTNESS_PER_DEBT = 0.06;
const SHIFT_PER_DEBT = 0.01;

export const name = 'clock';
export const inject = ['persona', 'store', 'time', 'dice'];

export function apply(ctx: Context) {
  const { time, dice } = ctx;
  const rhythm = createRhythm(ctx.persona.rhythm, time.hour);
  const self = ctx.store.doc<ClockState>('self.json', {
    since: '',
    until: '',
    sleepPressure: 0,
    bedtimeShift: 0,
    sleepDebt: 0,
  });

  function current(): Stretch {
    const { phase, since, sleepPressure, bedtimeShift } = self.get();
    if (!phase) return rhythm.joinAt(time.now());
    return { phase, since: Date.parse(since), pressure: sleepPressure, shift: bedtimeShift };
  }

  const until = () => Date.parse(self.get().until);

  function begin(stretch: Stretch) {
    self.update((state) => {
      state.phase = stretch.phase;
      state.since = time.iso(stretch.since);
      state.until = time.iso(rhythm.endOf(stretch));
      state.sleepPressure = round(stretch.pressure, 5);
      state.bedtimeShift = round(stretch.shift, 5);
    });
  }

  function turnAt(at: number, cause: Turn['cause']): Turn {
    const ended = current();
    const hours = (at - ended.since) / HOUR;
    const pressure = rhythm.pressureAt(ended, at);

    if (ended.phase === 'awake') {
      begin({ phase: 'asleep', since: at, pressure, shift: 0 });
      return { phase: 'asleep', cause, hours };
    }

    const debt = clamp(
      self.get().sleepDebt * DEBT_KEPT + rhythm.nightHours - hours,
      0,
      MAX_DEBT_HOURS,
    );
    const jitter = clamp(dice.normal(BEDTIME_JITTER), -3 * BEDTIME_JITTER, 3 * BEDTIME_JITTER);
    self.update((state) => (state.sleepDebt = round(debt, 2)));
    begin({ phase: 'awake', since: at, pressure, shift: jitter - debt * SHIFT_PER_DEBT });
    return { phase: 'awake', cause, hours };
  }

  function advance(): Turn[] {
    const now = time.now();
    const { since } = current();

    // A clock set back leaves a stretch that has not begun: it starts again from here.
    if (!self.get().phase || since > now + HOUR) {
      const cause = self.get().phase ? 'roused' : 'birth';
      begin(rhythm.joinAt(now));
      return [{ phase: 'awake', cause, hours: 0 }];
    }
    if (now < until()) return [];

    const hours = (now - until()) / HOUR;
    const first = turnAt(until(), 'rhythm');
    if (now < until()) return [first];

    // It was away for a whole stretch or more. Only the last days bear on how it is now.
    if (now - until() > 3 * DAY) begin(rhythm.joinAt(now - 2 * DAY));
    while (now >= until()) turnAt(until(), 'downtime');

    const missedNight: Turn = { phase: 'asleep', cause: 'downtime', hours };
    const back: Turn = { phase: 'awake', cause: 'downtime', hours };
    return current().phase === 'asleep' ? [missedNight] : [missedNight, back];
  }

  const clock: Clock = {
    advance,
    until,
    dayHours: rhythm.dayHours,
    phase: () => self.get().phase,
    since: () => current().since,
    wakingShare: () => rhythm.wakingShare(time.hour()),
    rouse: () => (current().phase === 'asleep' ? [turnAt(time.now(), 'roused')] : []),
    alertness: (at = time.now()) =>
      clamp(rhythm.alertness(current(), at) - self.get().sleepDebt * ALERTNESS_PER_DEBT, 0.1),
  };
  ctx.provide('clock', () => clock);
}
