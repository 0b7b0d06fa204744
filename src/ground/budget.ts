// The day's two ceilings, in money and in calls. Whatever costs money reserves it here first.
import type { Context } from '../kernel.ts';
import { createCalendar } from '../lib/calendar.ts';
import { createDice } from '../lib/dice.ts';
import {
  type Call,
  callsSince,
  type Entry,
  LEDGER_FILE,
  type Ledger,
  openLedger,
  type Receipt,
  type Spend,
} from './ledger.ts';

export interface Budget {
  readonly ceiling: Spend;
  today(): Spend;
  /** The calls of this date and later, newest first. */
  since(date: string): Entry[];
  /** Reserves a call's worst case, or refuses. Returns the function that books its real cost. */
  reserve(call: Omit<Call, 'act'>, usd: number): (receipt: Receipt) => void;
  /** Names the act that the calls from now on are booked to. */
  chargeTo(act: string | undefined): void;
}

export interface BudgetOptions {
  /** The real life's state folder, where a simulation on a real model must book its calls too. */
  realState?: string;
}

declare module '../kernel.ts' {
  interface Services {
    budget: Budget;
  }
}

export const name = 'budget';
export const inject = ['config', 'persona', 'store', 'time', 'dice'];

function realLedger(folder: string, zone: string | undefined): Ledger {
  const calendar = createCalendar(zone);
  const now = () => ({ at: calendar.iso(Date.now()), day: calendar.date(Date.now()) });
  return openLedger({ folder, now, id: createDice(`${Math.random()}`).id });
}

export function apply(ctx: Context, { realState }: BudgetOptions = {}) {
  const { store, time } = ctx;
  const ceiling = { usd: ctx.config.engine.maxUsdPerDay, calls: ctx.config.engine.maxCallsPerDay };
  let act: string | undefined;

  const ledger = openLedger({
    folder: store.folder,
    now: () => ({ at: time.iso(), day: time.date() }),
    id: ctx.dice.id,
    buffer: time.simulated ? store.log<Entry>(LEDGER_FILE) : undefined,
  });
  const real = realState ? realLedger(realState, ctx.persona.timezone) : undefined;

  const budgetFor = (owner: Context): Budget => ({
    ceiling,
    today: ledger.today,
    since: (date) => callsSince(store.folder, date),

    reserve(call, usd) {
      // In a simulation only the engine's calls are real, and a free one takes nothing.
      const isReal = owner.name === 'engine' && usd > 0;
      const bookReal = isReal ? real?.reserve({ ...call, act: 'dry' }, usd, ceiling) : undefined;
      try {
        const book = ledger.reserve({ act, ...call }, usd, ceiling);
        return (receipt) => {
          bookReal?.(receipt);
          book(receipt);
        };
      } catch (error) {
        bookReal?.({ usd: 0, outcome: 'unsent' });
        throw error;
      }
    },

    chargeTo(name) {
      act = name;
    },
  });
  ctx.provide('budget', budgetFor);
}
