// The two-process model of sleep. Sleep pressure rises while awake and falls while asleep, between
// two thresholds. The thresholds vary with the time of day, and are derived from the persona's wake
// and sleep times.
import { hoursBetween, hoursOf } from '../lib/calendar.ts';
import { HOUR, MINUTE } from '../lib/units.ts';

export type Phase = 'awake' | 'asleep';

/** One continuous period of being awake or asleep. */
export interface PhasePeriod {
  phase: Phase;
  since: number;
  /** The sleep pressure at the start of the period, from 0 to 1. */
  pressure: number;
  /** Added to the bedtime threshold. Positive gives a late night, negative an early one. */
  shift: number;
}

/** The model's published time constants, and the circadian amplitude of its thresholds. */
const RISE_HOURS = 18.2;
const FALL_HOURS = 4.2;
const AMPLITUDE = 0.12;

/** The minimum length of a phase, so a new life is awake for its first hour at any time of day. */
const MIN_PHASE_MS = HOUR;
const SEARCH_STEP_MS = 30 * MINUTE;

const pressureAfterAwake = (pressure: number, hours: number) =>
  1 - (1 - pressure) * Math.exp(-hours / RISE_HOURS);
const pressureAfterAsleep = (pressure: number, hours: number) =>
  pressure * Math.exp(-hours / FALL_HOURS);

export function createRhythm(
  times: { wake: string; sleep: string },
  hourAt: (at: number) => number,
) {
  const wakeHour = hoursOf(times.wake);
  const bedHour = hoursOf(times.sleep);
  const nightHours = hoursBetween(bedHour, wakeHour);
  const dayHours = 24 - nightHours;

  /** The circadian signal: -1 in the middle of the persona's night, 1 in the middle of its day. */
  const circadian = (hour: number) =>
    -Math.cos((2 * Math.PI * (hour - bedHour - nightHours / 2)) / 24);

  // The pressures at bedtime and at waking, for a life that follows its schedule exactly.
  const bedtimePressure =
    pressureAfterAwake(0, dayHours) /
    (1 - Math.exp(-dayHours / RISE_HOURS - nightHours / FALL_HOURS));
  const wakePressure = pressureAfterAsleep(bedtimePressure, nightHours);

  function pressureAt({ phase, since, pressure }: PhasePeriod, at: number) {
    return (phase === 'awake' ? pressureAfterAwake : pressureAfterAsleep)(
      pressure,
      Math.max(0, at - since) / HOUR,
    );
  }

  function isOver(period: PhasePeriod, at: number) {
    const circadianOffset = AMPLITUDE * (circadian(hourAt(at)) - circadian(bedHour));
    const pressure = pressureAt(period, at);
    return period.phase === 'awake'
      ? pressure >= bedtimePressure + circadianOffset + period.shift
      : pressure <= wakePressure + circadianOffset;
  }

  function endOf(period: PhasePeriod): number {
    const earliest = period.since + MIN_PHASE_MS;
    let end = earliest;
    while (!isOver(period, end)) end += SEARCH_STEP_MS;
    while (end > earliest && isOver(period, end - MINUTE)) end -= MINUTE;
    return end;
  }

  /** Starts an awake period at `at`, with the pressure that the schedule gives for that hour. */
  function startAwakeAt(at: number): PhasePeriod {
    const hoursAwake = hoursBetween(wakeHour, hourAt(at));
    const isNearlyMorning = hoursAwake > 22;
    return {
      phase: 'awake',
      since: at,
      pressure: pressureAfterAwake(wakePressure, isNearlyMorning ? 0 : hoursAwake),
      shift: 0,
    };
  }

  return {
    nightHours,
    dayHours,
    pressureAt,
    endOf,
    startAwakeAt,

    /** Alertness from 0 to 1. It peaks in the late morning and falls toward bedtime. */
    alertness(period: PhasePeriod, at: number) {
      const tiredness = (pressureAt(period, at) - wakePressure) / (bedtimePressure - wakePressure);
      return 0.85 + 0.2 * circadian(hourAt(at)) - 0.4 * tiredness;
    },

    /** The fraction of the calendar day's scheduled waking hours that has passed, from 0 to 1. */
    wakingShare(hour: number) {
      const hoursAfterMidnight = Math.min(hour, Math.max(0, wakeHour + dayHours - 24));
      const hoursSinceWaking = Math.min(dayHours, Math.max(0, hour - wakeHour));
      return (hoursAfterMidnight + hoursSinceWaking) / dayHours;
    },
  };
}
