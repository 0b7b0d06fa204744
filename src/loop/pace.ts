// Draws the gaps between steps: bursts of short pauses, broken by long lulls.
import type { Dice } from '../lib/dice.ts';
import { clamp } from '../lib/math.ts';
import { HOUR, SECOND } from '../lib/units.ts';

const STEPS_PER_DAY = 35;
const LULL_CHANCE = 0.25;
/** The lengths of a pause and a lull, in usual gaps. A lull is long enough to keep the mean at 1. */
const PAUSE = 0.2;
const LULL = (1 - (1 - LULL_CHANCE) * PAUSE) / LULL_CHANCE;
/** Each step ahead of schedule adds this to the chance of a lull, so days have similar step counts. */
const CORRECTION_PER_STEP = 0.04;
/** After downtime, at most this many missed steps are made up. */
const MAX_STEPS_BEHIND = 3;

/** The mean time between steps, in milliseconds. */
export function usualGap(dayHours: number): number {
  return (dayHours * HOUR) / STEPS_PER_DAY;
}

/** The number of steps that count as taken since waking. Steps missed long ago count as taken. */
export function countSteps(dayHours: number, awakeMs: number, steps: number): number {
  return Math.max(steps, Math.floor(awakeMs / usualGap(dayHours)) - MAX_STEPS_BEHIND);
}

/** The time to the next step, after `steps` steps since waking. */
export function nextGap(dice: Dice, dayHours: number, awakeMs: number, steps: number): number {
  const usual = usualGap(dayHours);
  const ahead = steps - 1 - awakeMs / usual;
  const isLull = dice.roll() < clamp(LULL_CHANCE + ahead * CORRECTION_PER_STEP, 0.05, 0.9);
  const gap = usual * (isLull ? LULL : PAUSE) * dice.between(0.4, 1.6);
  return Math.round(gap / SECOND) * SECOND;
}
