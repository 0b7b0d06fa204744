// A day's allowance, kept in the ledger. Any process may spend from it, and none can exceed it.

import { join } from 'node:path';
import { Fault } from '../lib/fault.ts';
import { withDiskFaults } from '../lib/files.ts';
import { round } from '../lib/math.ts';
import { t } from '../lib/translate.ts';
import { HOUR, SECOND } from '../lib/units.ts';
import type { LifeView } from '../store/types.ts';
import { budgetDay, costOf } from './queries.ts';
import {
  type AllowanceName,
  type Call,
  CLOCK_BEHIND,
  LEDGER,
  LEDGER_LOCK,
  type LedgerEntry,
  type Receipt,
  type Spend,
} from './state.ts';

export interface Allowance {
  today(): Spend;
  /** The part of `today` that went on talk. */
  talkToday(): Spend;
  /**
   * Reserves a call's worst case, or throws if less than `keep` would be left of the ceiling. Returns the
   * function that books its real cost.
   */
  reserve(id: string, call: Call, usd: number, limits: Limits): (receipt: Receipt) => void;
}

export interface Limits {
  ceiling: Spend;
  keep?: Spend;
}

export type LedgerView = Pick<LifeView, 'store' | 'time'>;

const LOCK_TIMEOUT_MS = 5 * SECOND;

/** Opens the life's own allowance, or the one with this name. */
export function openAllowance({ store, time }: LedgerView, name?: AllowanceName): Allowance {
  const ledger = store.open(LEDGER);
  /** Today's calls by id, as of this calendar date and this size of the ledger. */
  let cache = { date: '', size: -1, expiresAt: 0, day: '', calls: new Map<string, LedgerEntry>() };

  const sharedSize = () => (ledger.isShared ? ledger.size() : 0);

  function readDay(now: number, date: string) {
    // Nobody else writes to a ledger that is not shared, so each new day starts empty.
    if (!ledger.isShared) return { day: date, expiresAt: Infinity, calls: new Map() };

    const { day, calls, endsAt, isNewlyBehind } = budgetDay({ store, time });
    if (isNewlyBehind && store.isWriter()) store.write(CLOCK_BEHIND.file, `${day} ${now}\n`);

    const own = calls.filter(({ purse }) => purse === name);
    return {
      day,
      expiresAt: day === date ? Infinity : Math.min(endsAt, now + HOUR),
      calls: new Map(own.map((call) => [call.id, call])),
    };
  }

  /** Reads the ledger again if the date has changed or another process has written to it. */
  function current() {
    const now = time.now();
    const date = time.date(now);
    const size = sharedSize();

    if (cache.date !== date || cache.size !== size || now >= cache.expiresAt) {
      cache = { date, size, ...readDay(now, date) };
    }
    return cache;
  }

  function spentOn(isCounted: (call: LedgerEntry) => unknown): Spend {
    const spent = { usd: 0, calls: 0 };

    for (const call of current().calls.values()) {
      if (!isCounted(call)) continue;
      spent.usd += costOf(call);
      spent.calls++;
    }
    return spent;
  }

  const today = () => spentOn(() => true);

  function write(entry: LedgerEntry) {
    const { day, calls } = current();
    ledger.post(entry);
    cache.size = sharedSize();
    if (entry.day === day) calls.set(entry.id, entry);
  }

  function withLock<T>(work: () => T): T {
    if (!ledger.isShared) return work();

    return withDiskFaults(join(store.folder, LEDGER.file), () => {
      const lock = store.lock(LEDGER_LOCK, 'the ledger', LOCK_TIMEOUT_MS);
      try {
        return work();
      } finally {
        lock.release();
      }
    });
  }

  function checkCeiling(usd: number, { ceiling, keep = { usd: 0, calls: 0 } }: Limits) {
    const spent = today();

    if (spent.calls + keep.calls >= ceiling.calls) {
      const message = t`Today's ${ceiling.calls} calls are used up (engine.maxCallsPerDay).`;
      throw new Fault('budget', message);
    }
    if (usd > 0 && spent.usd + usd + keep.usd > ceiling.usd) {
      const key = `${name ?? 'engine'}.maxUsdPerDay`;
      throw new Fault(
        'budget',
        t`This call could pass today's ceiling of ${`$${ceiling.usd}`} (${key}).`,
      );
    }
  }

  function reserve(id: string, call: Call, usd: number, limits: Limits) {
    const entryFor = (day: string, cost: Partial<LedgerEntry>): LedgerEntry => ({
      at: time.iso(time.now()),
      day,
      id,
      ...call,
      purse: name,
      ...cost,
    });

    const { day } = withLock(() => {
      checkCeiling(usd, limits);
      const entry = entryFor(current().day, { reserved: round(usd, 8) });
      write(entry);
      return entry;
    });

    return (receipt: Receipt) =>
      withLock(() => write(entryFor(day, { ...receipt, usd: round(receipt.usd, 8) })));
  }

  return { today, talkToday: () => spentOn(({ isTalk }) => isTalk), reserve };
}
