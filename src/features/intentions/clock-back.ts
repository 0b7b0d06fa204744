// Puts the intentions right after the clock has jumped ahead and come back.
import { addDays } from '../../lib/calendar.ts';
import { DAY } from '../../lib/units.ts';
import { readyAt } from './queries.ts';
import type { Intention } from './state.ts';
import { type Clock, nextOccurrence, type Repeat } from './when.ts';

/** The same series, but begun at least this much earlier. */
function begunEarlier({ period, first }: Repeat, ms: number): Repeat {
  if (period === 'monthly' || period === 'yearly') {
    // 29 February exists only in every fourth year.
    const step = first.slice(5, 10) === '02-29' ? 4 : 1;
    const year = Number(first.slice(0, 4)) - step * Math.ceil(ms / (step * 365 * DAY));
    return { period, first: `${year}${first.slice(4)}` };
  }

  const date = addDays(first.slice(0, 10), -7 * Math.ceil(ms / (7 * DAY)));
  return { period, first: date + first.slice(10) };
}

/** Returns the corrected intention, or undefined if the jump did not touch it. */
export function afterClockBack(
  time: Clock,
  intention: Intention,
  { jumpedTo, by }: { jumpedTo: number; by: number },
): Intention | undefined {
  const { at, when, status } = intention;
  const now = time.now();
  const dueAt = readyAt(intention);
  if (!when || dueAt <= now) return undefined;

  // It was done only because the clock skipped its time, which is still to come.
  const wasDoneEarly = status === 'kept' && dueAt < jumpedTo && Date.parse(at) < jumpedTo;
  if (wasDoneEarly) return { ...intention, status: 'open', endedAt: undefined };
  if (status !== 'open') return undefined;

  const isFromJump = Date.parse(at) >= jumpedTo;
  if (!intention.repeat)
    return isFromJump ? { ...intention, when: time.iso(dueAt - by) } : undefined;

  const repeat = isFromJump ? begunEarlier(intention.repeat, by) : intention.repeat;
  return { ...intention, repeat, when: time.iso(nextOccurrence(time, repeat, now)) };
}
