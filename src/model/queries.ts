// Reads the ledger, and the record of the last calls.
import { addDays } from '../lib/calendar.ts';
import { round, sum } from '../lib/math.ts';
import { flawIn } from '../lib/shape.ts';
import { DAY } from '../lib/units.ts';
import { parseJson } from '../lib/validate.ts';
import type { LifeView, Store } from '../store/types.ts';
import {
  CALLS,
  CLOCK_BEHIND,
  LEDGER,
  type LedgerEntry,
  type RecordedCall,
  type Spend,
} from './state.ts';

/** The cost of a call. If it was never booked, its worst case counts. */
export const costOf = (call: LedgerEntry) => call.usd ?? call.reserved ?? 0;

function spendOf(calls: readonly LedgerEntry[]): Spend {
  return { usd: round(sum(calls.map(costOf)), 6), calls: calls.length };
}

/** The latest line of each call on `firstDay` or later, newest first. */
export function callsSince(store: Store, firstDay: string): LedgerEntry[] {
  const calls = new Map<string, LedgerEntry>();

  for (const entry of store.open(LEDGER).backwards()) {
    // A call may be booked after the next day has begun, so only a reservation ends the search.
    if (entry.day < firstDay && entry.usd === undefined) break;
    if (entry.day >= firstDay && !calls.has(entry.id)) calls.set(entry.id, entry);
  }
  return [...calls.values()];
}

/** The spending since a date: in total, and by day, act and model. */
export function costReport(store: Store, since: string) {
  const calls = callsSince(store, since);

  function groupedBy(key: 'day' | 'act' | 'model'): Record<string, Spend> {
    const nameOf = (call: LedgerEntry) => call[key] ?? 'other';
    const names = [...new Set(calls.map(nameOf))].sort();
    return Object.fromEntries(
      names.map((name) => [name, spendOf(calls.filter((call) => nameOf(call) === name))]),
    );
  }

  return {
    since,
    ...spendOf(calls),
    byDay: groupedBy('day'),
    byAct: groupedBy('act'),
    byModel: groupedBy('model'),
  };
}

/** The calls of the last day on which any was made, newest first. */
function callsOfLastDay(store: Store): LedgerEntry[] {
  const calls = new Map<string, LedgerEntry>();
  let day: string | undefined;

  for (const entry of store.open(LEDGER).backwards()) {
    if (entry.reserved !== undefined) {
      day ??= entry.day;
      if (entry.day !== day) break;
    }
    if (!calls.has(entry.id)) calls.set(entry.id, entry);
  }
  return [...calls.values()].filter((call) => day === undefined || call.day === day);
}

/** When an entry's day ends, in the zone where it was written. */
const endOfDay = ({ day, at }: LedgerEntry) =>
  Date.parse(`${addDays(day, 1)}T00:00:00${at.slice(19) || 'Z'}`);

/** For how long the system clock is on record as being far behind this day. */
function timeBehind(store: Store, day: string, now: number): number | undefined {
  const [recordedDay, since] = store.read(CLOCK_BEHIND.file)?.split(' ') ?? [];
  return recordedDay === day && Number(since) <= now ? now - Number(since) : undefined;
}

export interface BudgetDay {
  day: string;
  /** Its calls, on all allowances. */
  calls: LedgerEntry[];
  /** When the ledger's last day ends. */
  endsAt: number;
  /** The system clock is far behind this day, and that is not yet on record. */
  isNewlyBehind: boolean;
}

/**
 * The day whose allowance applies now. An allowance lasts until the end of its own day, so that a
 * new time zone or a clock that was set back does not give a second one. A clock that stays far
 * behind is believed after 24 hours.
 */
export function budgetDay({ store, time }: Pick<LifeView, 'store' | 'time'>): BudgetDay {
  const now = time.now();
  const date = time.date(now);
  const calls = callsOfLastDay(store);
  const lastDay = calls[0]?.day ?? date;
  const endsAt = Math.max(...calls.map(endOfDay));

  const behindFor = endsAt - now > 2 * DAY ? timeBehind(store, lastDay, now) : 0;
  const isClockBelieved = behindFor !== undefined && behindFor > DAY;
  const day = now < endsAt && !isClockBelieved ? lastDay : date;

  return {
    day,
    endsAt,
    calls: calls.filter((call) => call.day === day),
    isNewlyBehind: behindFor === undefined,
  };
}

/** What the life has spent of today's allowance. */
export function spentToday(view: Pick<LifeView, 'store' | 'time'>): Spend {
  return spendOf(budgetDay(view).calls.filter(({ purse }) => !purse));
}

/** The last model calls, oldest first. */
export function latestCalls(store: Store): RecordedCall[] {
  const lines = store.read(CALLS.file)?.split('\n') ?? [];
  return lines.map(parseJson).filter((call) => !flawIn(CALLS.lineShape, call)) as RecordedCall[];
}
