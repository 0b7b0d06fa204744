// A day's allowance, kept on the ledger. Any process may spend from it, and none can pass it.
import { join } from 'node:path';
import { addDays, type Calendar } from '../lib/calendar.ts';
import { Fault } from '../lib/fault.ts';
import { readText, withDiskFaults, writeText } from '../lib/files.ts';
import { round } from '../lib/math.ts';
import { DAY, HOUR, SECOND } from '../lib/units.ts';
import { lockHolderOf, takeLock } from '../store/lock.ts';
import { appendLines, backwards, sizeOf, toLine } from '../store/log-file.ts';
import { LOCK_FILE } from '../store/store.ts';
import {
  type Call,
  costOf,
  type Entry,
  LEDGER_FILE,
  type Purse,
  type Receipt,
  type Spend,
} from './state.ts';

export interface Allowance {
  today(): Spend;
  /** Reserves a call's worst case, or refuses. Returns the function that books its real cost. */
  reserve(id: string, call: Call, usd: number, ceiling: Spend): (receipt: Receipt) => void;
}

export interface AllowanceOptions {
  folder: string;
  now(): { at: string; day: string };
  purse?: Purse;
  /** Set in a simulation, which alone writes its ledger and need not wait for the disk. */
  buffer?: { append(entry: Entry): void };
}

/** Says since when the clock has been far behind the ledger's last day, so that a restart knows. */
const BEHIND_FILE = 'ledger.behind';
const LOCK_PATIENCE_MS = 5 * SECOND;

/** When an entry's day ends, in the zone where it was written. */
const endOf = ({ day, at }: Entry) =>
  Date.parse(`${addDays(day, 1)}T00:00:00${at.slice(19) || 'Z'}`);

/** The calls of the last day on which any was made, newest first. */
function lastDaysCalls(path: string): Entry[] {
  const calls = new Map<string, Entry>();
  let day: string | undefined;

  for (const entry of backwards<Entry>(path)) {
    // A call may be booked after the next day has begun, so only a reservation marks a day's edge.
    if (entry.reserved !== undefined) {
      day ??= entry.day;
      if (entry.day !== day) break;
    }
    if (!calls.has(entry.id)) calls.set(entry.id, entry);
  }
  return [...calls.values()].filter((call) => day === undefined || call.day === day);
}

/** How long the clock has been behind this day. Only the life's writer starts the count. */
function timeBehind(folder: string, day: string, at: number): number {
  const path = join(folder, BEHIND_FILE);
  const [notedDay, since] = readText(path)?.split(' ') ?? [];
  if (notedDay === day && Number(since) <= at) return at - Number(since);

  if (lockHolderOf(join(folder, LOCK_FILE))?.pid === process.pid) {
    withDiskFaults(path, () => writeText(path, `${day} ${at}\n`, 'w', false));
  }
  return 0;
}

export function openAllowance({ folder, now, purse, buffer }: AllowanceOptions): Allowance {
  const path = join(folder, LEDGER_FILE);
  let known = { date: '', day: '', size: -1, until: 0, costs: new Map<string, number>() };

  /**
   * An allowance lasts until the end of its own day, whatever the calendar now says, so that neither
   * a new zone nor a clock set back gives a second. A clock that stays far behind is believed after a day.
   */
  function readDay(at: number, date: string) {
    const calls = buffer ? [] : lastDaysCalls(path);
    const end = Math.max(...calls.map(endOf));
    const isFarBehind = end - at > 2 * DAY;

    const lastDay = calls[0]?.day ?? date;
    const isBelieved = isFarBehind && timeBehind(folder, lastDay, at) > DAY;
    const day = at < end && !isBelieved ? lastDay : date;

    const own = calls.filter((entry) => entry.day === day && entry.purse === purse);
    const until = day === date ? Infinity : Math.min(end, at + HOUR);
    return { day, until, costs: new Map(own.map((entry) => [entry.id, costOf(entry)])) };
  }

  /** Reads today's calls again if the day has turned or another process has spent. */
  function current() {
    const { at, day: date } = now();
    const size = buffer ? 0 : sizeOf(path);
    const isStale = known.until !== Infinity && Date.parse(at) >= known.until;

    if (known.date !== date || known.size !== size || isStale) {
      known = { date, size, ...readDay(Date.parse(at), date) };
    }
    return known;
  }

  function today(): Spend {
    const { costs } = current();
    let usd = 0;
    for (const cost of costs.values()) usd += cost;
    return { usd, calls: costs.size };
  }

  function write(entry: Entry) {
    const { day, costs } = current();
    if (buffer) {
      buffer.append(entry);
    } else {
      appendLines(path, toLine(entry), true);
      known.size = sizeOf(path);
    }
    if (entry.day === day) costs.set(entry.id, costOf(entry));
  }

  function alone<T>(work: () => T): T {
    if (buffer) return work();

    return withDiskFaults(path, () => {
      const lock = takeLock(join(folder, 'ledger.lock'), 'the ledger', LOCK_PATIENCE_MS);
      try {
        return work();
      } finally {
        lock.release();
      }
    });
  }

  function reserve(id: string, call: Call, usd: number, ceiling: Spend) {
    const lineFor = (day: string, cost: Partial<Entry>): Entry => ({
      at: now().at,
      day,
      id,
      ...call,
      purse,
      ...cost,
    });

    const day = alone(() => {
      const spent = today();
      if (spent.calls >= ceiling.calls) {
        throw new Fault(
          'budget',
          `Today's ${ceiling.calls} calls are used up (engine.maxCallsPerDay).`,
        );
      }
      if (usd > 0 && spent.usd + usd > ceiling.usd) {
        throw new Fault(
          'budget',
          `This call could pass today's ceiling of $${ceiling.usd} (${purse ?? 'engine'}.maxUsdPerDay).`,
        );
      }

      const entry = lineFor(current().day, { reserved: round(usd, 8) });
      write(entry);
      return entry.day;
    });

    return (receipt: Receipt) =>
      alone(() => write(lineFor(day, { ...receipt, usd: round(receipt.usd, 8) })));
  }

  return { today, reserve };
}

/** The allowance of a life that this process does not live. */
export function allowanceAt(folder: string, calendar: Calendar, clock = Date.now): Allowance {
  const now = () => ({ at: calendar.iso(clock()), day: calendar.date(clock()) });
  return openAllowance({ folder, now });
}
