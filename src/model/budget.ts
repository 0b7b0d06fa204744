// The day's two ceilings, in money and in calls. Whatever costs money reserves it here first.
import type { Context } from '../kernel.ts';
import { createCalendar } from '../lib/calendar.ts';
import { randomId } from '../lib/dice.ts';
import { Fault } from '../lib/fault.ts';
import { allowanceAt, openAllowance } from './allowance.ts';
import {
  type Call,
  callsSince,
  type Entry,
  ledgerLog,
  type Purse,
  type Receipt,
  type Spend,
} from './state.ts';

export interface Budget {
  readonly ceiling: Spend;
  today(): Spend;
  /** @internal What this process has spent. */
  sinceBoot(): Spend;
  /** The calls of this date and later, newest first. */
  since(date: string): Entry[];
  /** Reserves a call's worst case, or refuses. Returns the function that books its real cost. */
  reserve(call: Omit<Call, 'act'>, usd: number): (receipt: Receipt) => void;
  /** @internal Names the act that the calls from now on are booked to. */
  chargeTo(act: string | undefined): void;
}

export interface BudgetOptions {
  /** The real life's state folder, where a simulation on a real model must book its calls too. */
  realState?: string;
  /** Spends from this allowance instead of the life's. */
  purse?: Purse;
}

declare module '../kernel.ts' {
  interface Services {
    budget: Budget;
  }
}

/** A round of growth is one process, and may make this many calls. */
const CALLS_A_ROUND = 80;

export const name = 'budget';
export const inject = ['config', 'persona', 'store', 'time', 'dice'];

export function apply(ctx: Context, { realState, purse }: BudgetOptions = {}) {
  const { store, time } = ctx;
  const { engine, growth } = ctx.config;
  const ceiling = purse
    ? { usd: growth.maxUsdPerDay, calls: Infinity }
    : { usd: engine.maxUsdPerDay, calls: engine.maxCallsPerDay };
  const sinceBoot = { usd: 0, calls: 0 };
  let act: string | undefined = purse;

  const allowance = openAllowance({
    folder: store.folder,
    now: () => ({ at: time.iso(), day: time.date() }),
    purse,
    buffer: time.simulated && !store.readOnly ? ledgerLog(store) : undefined,
  });
  const real = realState ? allowanceAt(realState, createCalendar(ctx.persona.timezone)) : undefined;

  const budgetFor = (owner: Context): Budget => ({
    ceiling,
    today: allowance.today,
    sinceBoot: () => ({ ...sinceBoot }),
    since: (date) => callsSince(ledgerLog(store).backwards(), date),

    reserve(call, usd) {
      if (purse && sinceBoot.calls >= CALLS_A_ROUND) {
        throw new Fault('budget', `It reached its limit of ${CALLS_A_ROUND} model calls.`);
      }

      // In a simulation only the engine's calls are real, and a free one takes nothing.
      const isReal = owner.name === 'engine' && usd > 0;
      const bookReal = isReal
        ? real?.reserve(randomId(), { ...call, act: 'dry' }, usd, ceiling)
        : undefined;
      try {
        const book = allowance.reserve(ctx.dice.id(), { act, ...call }, usd, ceiling);
        sinceBoot.calls++;

        return (receipt) => {
          sinceBoot.usd += receipt.usd;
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
