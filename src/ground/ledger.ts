// What every paid call cost. A call has two lines with one id: `reserved`, its worst case, written
// before it is sent, and `usd`, written after. With no second line the worst case stands.
import { join } from 'node:path';
import { Fault } from '../lib/fault.ts';
import { round, sum } from '../lib/math.ts';
import { SECOND } from '../lib/units.ts';
import { takeLock } from './lock.ts';
import { appendLines, backwards, sizeOf, toLine } from './log-file.ts';

export type Purse = 'growth';

export interface Call {
  act?: string;
  prompt?: string;
  model: string;
  /** Set where it counts against an allowance other than the life's. */
  purse?: Purse;
}

export interface Entry extends Call {
  at: string;
  id: string;
  /** The calendar day whose allowance it counts against. */
  day: string;
  reserved?: number;
  usd?: number;
  input?: number;
  output?: number;
  /** "ok", or the kind of failure. */
  outcome?: string;
}

export type Receipt = Required<Pick<Entry, 'usd' | 'outcome'>> & Pick<Entry, 'input' | 'output'>;

export interface Spend {
  usd: number;
  calls: number;
}

export interface Ledger {
  today(): Spend;
  /** Reserves a call's worst case, or refuses. Returns the function that books its real cost. */
  reserve(call: Call, usd: number, ceiling: Spend): (receipt: Receipt) => void;
}

export interface LedgerOptions {
  folder: string;
  now(): { at: string; day: string };
  id(): string;
  purse?: Purse;
  /** Set in a simulation, which alone writes its ledger and need not wait for the disk. */
  buffer?: { append(entry: Entry): void };
}

export const LEDGER_FILE = 'ledger.jsonl';
const LOCK_PATIENCE_MS = 5 * SECOND;

const costOf = (entry: Entry) => entry.usd ?? entry.reserved ?? 0;

export function spendOf(calls: Entry[]): Spend {
  return { usd: round(sum(calls.map(costOf)), 6), calls: calls.length };
}

/** The last word on each call of `firstDay` or later, newest first. */
export function callsSince(folder: string, firstDay: string): Entry[] {
  const calls = new Map<string, Entry>();

  for (const entry of backwards<Entry>(join(folder, LEDGER_FILE))) {
    // A call may be booked after the next day has begun, but none is reserved then.
    if (entry.day < firstDay && entry.usd === undefined) break;
    if (entry.day >= firstDay && !calls.has(entry.id)) calls.set(entry.id, entry);
  }
  return [...calls.values()];
}

export function openLedger({ folder, now, id, purse, buffer }: LedgerOptions): Ledger {
  const path = join(folder, LEDGER_FILE);
  let known = { day: '', size: 0, costs: new Map<string, number>() };

  /** Reads today's calls again if the day has turned or another process has spent. */
  function costsToday() {
    const { day } = now();
    const size = buffer ? 0 : sizeOf(path);

    if (known.day !== day || known.size !== size) {
      const own = callsSince(folder, day).filter((entry) => entry.purse === purse);
      const costs = new Map(own.map((entry) => [entry.id, costOf(entry)]));
      known = { day, size, costs };
    }
    return known.costs;
  }

  function today(): Spend {
    const costs = costsToday();
    return { usd: sum([...costs.values()]), calls: costs.size };
  }

  function write(entry: Entry) {
    const costs = costsToday();
    if (buffer) {
      buffer.append(entry);
    } else {
      appendLines(path, toLine(entry), true);
      known.size = sizeOf(path);
    }
    if (entry.day >= known.day) costs.set(entry.id, costOf(entry));
  }

  function alone(work: () => void) {
    const lock = buffer
      ? undefined
      : takeLock(join(folder, 'ledger.lock'), 'the ledger', LOCK_PATIENCE_MS);
    try {
      work();
    } finally {
      lock?.release();
    }
  }

  function reserve(call: Call, usd: number, ceiling: Spend) {
    const entry = { ...now(), id: id(), ...call, purse };

    alone(() => {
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
      write({ ...entry, reserved: round(usd, 8) });
    });

    return (receipt: Receipt) =>
      alone(() => write({ ...entry, at: now().at, ...receipt, usd: round(receipt.usd, 8) }));
  }

  return { today, reserve };
}
