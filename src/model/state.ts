// What every paid call cost. A call has two lines with one id: `reserved`, its worst case, written
// before it is sent, and `usd`, written after. With no second line the worst case stands.
import { round, sum } from '../lib/math.ts';
import type { Store } from '../store/store.ts';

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

export const LEDGER_FILE = 'ledger.jsonl';

export const ledgerLog = (store: Store) => store.log<Entry>(LEDGER_FILE);
export const costOf = (entry: Entry) => entry.usd ?? entry.reserved ?? 0;

export function spendOf(calls: Entry[]): Spend {
  return { usd: round(sum(calls.map(costOf)), 6), calls: calls.length };
}

/** Of entries that come newest first, the last word on each call of `firstDay` or later. */
export function callsSince(entries: Iterable<Entry>, firstDay: string): Entry[] {
  const calls = new Map<string, Entry>();

  for (const entry of entries) {
    // A call may be booked after the next day has begun, but none is reserved then.
    if (entry.day < firstDay && entry.usd === undefined) break;
    if (entry.day >= firstDay && !calls.has(entry.id)) calls.set(entry.id, entry);
  }
  return [...calls.values()];
}
