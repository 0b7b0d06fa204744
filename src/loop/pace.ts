// The gaps between steps: bursts of short pauses, broken by long lulls.
import type { Dice } from '../lib/dice.ts';
import { clamp } from '../lib/math.ts';
import { HOUR, SECOND } from '../lib/units.ts';

const STEPS_A_DAY = 35;
const LULL_CHANCE = 0.25;
/** A pause as a share of the usual gap. A lull is as long as keeps the average. */
const PAUSE = 0.2;
const LULL = (1 - (1 - LULL_CHANCE) * PAUSE) / LULL_CHANCE;
/** Each step ahead of schedule makes a lull this much likelier, which keeps the days alike. */
const CORRECTION_PER_STEP = 0.04;

/** After an absence it makes up no more than this many steps. */
const MOST_BEHIND = 3;

export function usualGap(dayHours: number): number {
  return (dayHours * HOUR) / STEPS_A_DAY;
}

/** The steps that count as taken in the `awake` ms since waking: a long arrear is forgiven. */
export function countSteps(dayHours: number, awake: number, steps: number): number {
  return Math.max(steps, Math.floor(awake / usualGap(dayHours)) - MOST_BEHIND);
}

/** The time to the next step, for a life that has taken `steps` in the `awake` ms since waking. */
export function nextGap(dice: Dice, dayHours: number, awake: number, steps: number): number {
  const usual = usualGap(dayHours);
  const ahead = steps - 1 - awake / usual;
  const isLull = dice.roll() < clamp(LULL_CHANCE + ahead * CORRECTION_PER_STEP, 0.05, 0.9);
  const gap = usual * (isLull ? LULL : PAUSE) * dice.between(0.4, 1.6);
  return Math.round(gap / SECOND) * SECOND;
}
