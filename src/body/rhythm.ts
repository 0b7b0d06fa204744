// The two-process model of sleep. Pressure rises while awake and falls in sleep, between two
// thresholds that swing with the time of day and are derived from the persona's own hours.
import { hoursBetween, hoursOf } from '../lib/calendar.ts';
import { HOUR, MINUTE } from '../lib/units.ts';

export type Phase = 'awake' | 'asleep';

/** One unbroken stretch of waking or of sleep. */
export interface Stretch {
  phase: Phase;
  since: number;
  /** Sleep pressure at its start, from 0 to 1. */
  pressure: number;
  /** Added to the threshold that ends it: a late night or an early one. */
  shift: number;
}

/** The model's published time constants, and the swing of its thresholds. */
const RISE_HOURS = 18.2;
const FALL_HOURS = 4.2;
const AMPLITUDE = 0.12;

/** No stretch is shorter, so a newborn has its first hour whatever the time. */
const SHORTEST_STRETCH = HOUR;
const SEARCH_STEP = 30 * MINUTE;

const risen = (pressure: number, hours: number) =>
  1 - (1 - pressure) * Math.exp(-hours / RISE_HOURS);
const fallen = (pressure: number, hours: number) => pressure * Math.exp(-hours / FALL_HOURS);

export function createRhythm(
  times: { wake: string; sleep: string },
  hourAt: (at: number) => number,
) {
  const wakeHour = hoursOf(times.wake);
  const bedHour = hoursOf(times.sleep);
  const nightHours = hoursBetween(bedHour, wakeHour);
  const dayHours = 24 - nightHours;

  /** From -1 in the middle of its night to 1 in the middle of its day. */
  const daylight = (hour: number) =>
    -Math.cos((2 * Math.PI * (hour - bedHour - nightHours / 2)) / 24);

  // The pressures at which a life that kept its hours exactly would go to bed and get up.
  const atBed =
    risen(0, dayHours) / (1 - Math.exp(-dayHours / RISE_HOURS - nightHours / FALL_HOURS));
  const atWaking = fallen(atBed, nightHours);

  function pressureAt({ phase, since, pressure }: Stretch, at: number) {
    return (phase === 'awake' ? risen : fallen)(pressure, Math.max(0, at - since) / HOUR);
  }

  function isOver(stretch: Stretch, at: number) {
    const swing = AMPLITUDE * (daylight(hourAt(at)) - daylight(bedHour));
    const pressure = pressureAt(stretch, at);
    return stretch.phase === 'awake'
      ? pressure >= atBed + swing + stretch.shift
      : pressure <= atWaking + swing;
  }

  function endOf(stretch: Stretch): number {
    const earliest = stretch.since + SHORTEST_STRETCH;
    let end = earliest;
    while (!isOver(stretch, end)) end += SEARCH_STEP;
    while (end > earliest && isOver(stretch, end - MINUTE)) end -= MINUTE;
    return end;
  }

  /** A waking that begins now, as tired as someone on these hours would be. */
  function joinAt(at: number): Stretch {
    const hoursUp = hoursBetween(wakeHour, hourAt(at));
    const isNearlyMorning = hoursUp > 22;
    return {
      phase: 'awake',
      since: at,
      pressure: risen(atWaking, isNearlyMorning ? 0 : hoursUp),
      shift: 0,
    };
  }

  return {
    nightHours,
    dayHours,
    pressureAt,
    endOf,
    joinAt,

    /** From 0 to 1: best in the late morning, fading toward bed. */
    alertness(stretch: Stretch, at: number) {
      const tiredness = (pressureAt(stretch, at) - atWaking) / (atBed - atWaking);
      return 0.85 + 0.2 * daylight(hourAt(at)) - 0.4 * tiredness;
    },

    /** How much of the calendar day's usual waking time has passed, from 0 to 1. */
    wakingShare(hour: number) {
      const lastNight = Math.min(hour, Math.max(0, wakeHour + dayHours - 24));
      const today = Math.min(dayHours, Math.max(0, hour - wakeHour));
      return (lastNight + today) / dayHours;
    },
  };
}
