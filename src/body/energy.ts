// Energy combines alertness with money. The agent's own share of the day's allowance is released as the
// waking hours pass. Talk may use the rest, and gets cheaper as it runs down. A part is kept for the dream.
import type { Context } from '../kernel.ts';
import { clamp } from '../lib/math.ts';
import type { Spend } from '../model/state.ts';
import type { Fatigue } from '../model/types.ts';

export interface Energy {
  /** From 0 to 1. */
  level(): number;
  /** Whether a step of this price can be paid from the money released so far. */
  affords(usd: number): boolean;
  /** Whether no step of this price can be paid for the rest of the day. */
  isSpent(usd: number): boolean;
  /** Whether a step that a person asked for can be paid, with some money left for the owner's answers. */
  affordsOnRequest(usd: number): boolean;
  /** Whether not even the cheapest answer can be paid. */
  isUsedUp(): boolean;
  /** How a prompt for speech saves money now. */
  fatigue(): Fatigue;
  /** Releases the whole day's allowance now, for `hh run --steps`. */
  releaseAll(): void;
}

declare module '../kernel.ts' {
  interface Services {
    energy: Energy;
  }
}

/** The share of each ceiling for the agent's own steps. Talk lowers it by a multiple of its own share. */
const OWN_SHARE = { most: 0.8, least: 0.12, perTalk: 1.5 };
/** Once this share of a ceiling is spent, the rest is for the owner's answers and the dream. */
const LAST_SHARE = 0.86;
/** The share that is released on waking. While this much is available, money does not lower energy. */
const HEAD_START = 0.15;
/** The share of alertness that remains as energy when no money is available. */
const ENERGY_WITHOUT_MONEY = 0.5;

/** Talk leaves the dream the price of this many usual calls, but no more than this share of a ceiling. */
const FOR_DREAM = { usualCalls: 3, usd: 0.1, calls: 0.01 };
/** A level of fatigue starts when talk, or everything together, has used this share of the money. */
const TIRES_AT = [
  { level: 2, talk: 0.48, total: 0.84 },
  { level: 1, talk: 0.16, total: 0.7 },
] as const;
/** The worst case of the cheapest answer, in usual calls of the fast model. */
const CHEAPEST_ANSWER_CALLS = 6;

export const name = 'energy';
export const inject = ['budget', 'engine', 'clock'];

export function apply(ctx: Context) {
  const { budget, engine, clock } = ctx;
  const { ceiling } = budget;
  let headStart = HEAD_START;

  const releasedShare = () => clamp(headStart + clock.wakingShare());
  const covers = (left: Spend, usd: number) => left.calls > 0 && (usd === 0 || left.usd >= usd);

  function leftOnRequest(spent = budget.today()): Spend {
    return {
      usd: LAST_SHARE * ceiling.usd - spent.usd,
      calls: LAST_SHARE * ceiling.calls - spent.calls,
    };
  }

  function leftForItself(released: number): Spend {
    const spent = budget.today();
    const talk = budget.talkToday();

    function left(unit: keyof Spend) {
      const { most, least, perTalk } = OWN_SHARE;
      const own = Math.max(least * ceiling[unit], most * ceiling[unit] - perTalk * talk[unit]);
      return Math.min(own * released - (spent[unit] - talk[unit]), leftOnRequest(spent)[unit]);
    }
    return { usd: left('usd'), calls: left('calls') };
  }

  function forDream(): Spend {
    return {
      usd: Math.min(FOR_DREAM.usd * ceiling.usd, FOR_DREAM.usualCalls * engine.usualCost('deep')),
      calls: Math.min(FOR_DREAM.usualCalls, Math.floor(FOR_DREAM.calls * ceiling.calls)),
    };
  }

  function fatigue(): Fatigue {
    const spent = budget.today().usd;
    const talk = budget.talkToday().usd;
    const reached = TIRES_AT.find(
      (start) => talk > start.talk * ceiling.usd || spent > start.total * ceiling.usd,
    );
    return { level: reached?.level ?? 0, keep: forDream() };
  }

  function isUsedUp(): boolean {
    const spent = budget.today();
    const kept = forDream();
    const left = (unit: keyof Spend) => ceiling[unit] - spent[unit] - kept[unit];
    const cheapest = CHEAPEST_ANSWER_CALLS * engine.usualCost('fast');
    return !covers({ usd: left('usd'), calls: left('calls') }, cheapest);
  }

  /** From 0 to 1. If nothing was spent, as on a free model, it is 1 whatever the ceiling. */
  function funds() {
    if (budget.today().usd === 0) return 1;
    return clamp(leftForItself(releasedShare()).usd / (ceiling.usd * HEAD_START));
  }

  ctx.provide('energy', () => ({
    level: () => clock.alertness() * (ENERGY_WITHOUT_MONEY + (1 - ENERGY_WITHOUT_MONEY) * funds()),
    affords: (usd) => covers(leftForItself(releasedShare()), usd),
    isSpent: (usd) => !covers(leftForItself(1), usd),
    affordsOnRequest: (usd) => covers(leftOnRequest(), usd),
    isUsedUp,
    fatigue,
    releaseAll() {
      headStart = 1;
    },
  }));
}
