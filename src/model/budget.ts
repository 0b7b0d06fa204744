// The day's two ceilings, in money and in calls. Whatever costs money reserves it here first.

import { AsyncLocalStorage } from 'node:async_hooks';
import type { Context } from '../kernel.ts';
import { randomId } from '../lib/dice.ts';
import { Fault } from '../lib/fault.ts';
import { round } from '../lib/math.ts';
import { t } from '../lib/translate.ts';
import { type LedgerView, openAllowance } from './allowance.ts';
import { callsSince } from './queries.ts';
import type { AllowanceName, Call, LedgerEntry, Receipt, Spend } from './state.ts';

/** Adds up the cost of one piece of work. */
export interface Meter extends Spend {
  /** The act that the ledger books its calls to. */
  act?: string;
  /** A person waits for the work. */
  isTalk?: boolean;
}

export interface Budget {
  readonly ceiling: Spend;
  today(): Spend;
  /** The part of `today` that went on work that a person waited for. */
  talkToday(): Spend;
  /** Whether a call has its worst case reserved, most of which will be free again when it ends. */
  hasCallsInFlight(): boolean;
  /** The act that a call would now be booked to. */
  currentAct(): string | undefined;
  /** What this process has spent. */
  sinceBoot(): Spend;
  /** The calls of this date and later, newest first. */
  since(date: string): LedgerEntry[];
  /**
   * Reserves a call's worst case, or throws if less than `keep` would be left of a ceiling. Returns the
   * function that books its real cost.
   */
  reserve(call: Omit<Call, 'act'>, usd: number, keep?: Spend): (receipt: Receipt) => void;
  /** Runs `work`, and adds each call that it makes to `meter`. Meters can nest and can overlap in time. */
  track<T>(meter: Meter, work: () => T): T;
}

export interface BudgetOptions {
  /** The real life's ledger. A simulation that calls a real model books its calls there too. */
  realLedger?: LedgerView;
  /** Spends from this allowance instead of the life's own. */
  allowance?: AllowanceName;
}

declare module '../kernel.ts' {
  interface Services {
    budget: Budget;
  }
  interface Events {
    /** A call is about to be checked against the ceiling, which a listener may still change. */
    'budget/reserving'(payload: undefined): void;
    /** A ceiling rose or a price changed, so a call that was refused today may fit now. */
    'budget/eased'(payload: undefined): void;
  }
}

/** The limit for a process that spends from growth's allowance. Each round is one process. */
const MAX_CALLS_PER_ROUND = 80;

export const name = 'budget';
export const inject = ['config', 'store', 'time', 'dice'];

export function apply(ctx: Context, { realLedger, allowance: allowanceName }: BudgetOptions = {}) {
  const { engine, growth } = ctx.config;
  const ceiling = allowanceName
    ? { usd: growth.maxUsdPerDay, calls: Infinity }
    : { usd: engine.maxUsdPerDay, calls: engine.maxCallsPerDay };

  const allowance = openAllowance(ctx, allowanceName);
  const realAllowance = realLedger && openAllowance(realLedger);
  const sinceBoot = { usd: 0, calls: 0 };
  const inFlight = new Set<string>();
  /** The meters of the running work, innermost first. They follow it across every `await`. */
  const meters = new AsyncLocalStorage<readonly Meter[]>();
  ctx.effect(() => () => meters.disable());

  const currentAct = () => meters.getStore()?.find((meter) => meter.act)?.act ?? allowanceName;

  function reserve(call: Omit<Call, 'act'>, usd: number, keep?: Spend) {
    if (allowanceName && sinceBoot.calls >= MAX_CALLS_PER_ROUND) {
      throw new Fault('budget', t`It reached its limit of ${MAX_CALLS_PER_ROUND} model calls.`);
    }

    ctx.emit('budget/reserving', undefined);
    const running = meters.getStore() ?? [];
    const act = currentAct();
    const isTalk = running.some((meter) => meter.isTalk) || undefined;
    const id = ctx.dice.id();
    const book = allowance.reserve(id, { act, isTalk, ...call }, usd, { ceiling, keep });
    for (const meter of [sinceBoot, ...running]) meter.calls++;
    inFlight.add(id);

    return (receipt: Receipt) => {
      inFlight.delete(id);
      sinceBoot.usd += receipt.usd;
      for (const meter of running) meter.usd += round(receipt.usd, 8);
      book(receipt);
    };
  }

  /** In a simulation only the engine's calls are real, and a free one needs no reservation. */
  function reserveForEngine(call: Omit<Call, 'act'>, usd: number, keep?: Spend) {
    if (!realAllowance || usd <= 0) return reserve(call, usd, keep);

    const bookReal = realAllowance.reserve(randomId(), { ...call, act: 'dry' }, usd, { ceiling });
    try {
      const book = reserve(call, usd, keep);
      return (receipt: Receipt) => {
        bookReal(receipt);
        book(receipt);
      };
    } catch (error) {
      bookReal({ usd: 0, outcome: 'unsent' });
      throw error;
    }
  }

  ctx.provide('budget', (owner) => ({
    ceiling,
    currentAct,
    today: allowance.today,
    talkToday: allowance.talkToday,
    hasCallsInFlight: () => inFlight.size > 0,
    sinceBoot: () => ({ ...sinceBoot }),
    since: (date) => callsSince(ctx.store, date),
    reserve: owner.name === 'engine' ? reserveForEngine : reserve,
    track: (meter, work) => meters.run([meter, ...(meters.getStore() ?? [])], work),
  }));
}
