// The door for time and chance. Nothing else that drives the life reads a clock or rolls a die,
// so a simulation can swap both, and a seed gives the same life again.
import { setTimeout as delay } from 'node:timers/promises';
import type { Context } from '../kernel.ts';
import { createCalendar } from '../lib/calendar.ts';
import { createStallDetector } from '../lib/deadline.ts';
import { createDice, type Dice } from '../lib/dice.ts';
import { SECOND } from '../lib/units.ts';

/** What stands behind the door. */
export interface TimeSource {
  readonly simulated: boolean;
  readonly seed: string;
  now(): number;
  /** Resolves after `ms`, or as soon as the signal aborts. */
  sleep(ms: number, signal: AbortSignal): Promise<void>;
}

export interface Time {
  readonly simulated: boolean;
  /** Aborts when the life is told to stop. Every door honours it. */
  readonly stopping: AbortSignal;
  stop(): void;
  now(): number;
  /** Resolves after `ms`, or as soon as `signal` aborts, which by default is `stopping`. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
  /** Marks a wait that has a deadline of its own, such as for a model. Nothing is stuck meanwhile. */
  working<T>(work: Promise<T>): Promise<T>;
  /** Other people's code may never finish: this rejects once nothing has been at work for a while. */
  unlessStuck<T>(what: string, work: T | Promise<T>): Promise<T>;
  /** ISO 8601 in the persona's zone. Like `date` and `hour`, it means now unless told. */
  iso(at?: number): string;
  date(at?: number): string;
  hour(at?: number): number;
}

declare module '../kernel.ts' {
  interface Services {
    time: Time;
    dice: Dice;
  }
}

/** A simulation has no world to wait for. */
const PATIENCE = { real: 30 * SECOND, simulated: 3 * SECOND };

export const name = 'time';
export const inject = ['persona'];

const realTime = (): TimeSource => ({
  simulated: false,
  seed: `${Date.now()}/${Math.random()}`,
  now: () => Date.now(),
  sleep: (ms, signal) => delay(Math.max(0, ms), undefined, { signal }).catch(() => {}),
});

export function apply(ctx: Context, source: TimeSource = realTime()) {
  const calendar = createCalendar(ctx.persona.timezone);
  const stopper = new AbortController();
  ctx.effect(() => () => stopper.abort());

  const time: Time = {
    simulated: source.simulated,
    stopping: stopper.signal,
    stop: () => stopper.abort(),
    now: source.now,
    sleep: (ms, signal = stopper.signal) => source.sleep(ms, signal),
    ...createStallDetector(source.simulated ? PATIENCE.simulated : PATIENCE.real),
    iso: (at = source.now()) => calendar.iso(at),
    date: (at = source.now()) => calendar.date(at),
    hour: (at = source.now()) => calendar.hour(at),
  };
  ctx.provide('time', () => time);

  // Each plugin rolls its own dice, so adding one does not change the luck of the others.
  const dice = new Map<string, Dice>();
  ctx.provide('dice', (owner) => {
    const own = dice.get(owner.name) ?? createDice(`${source.seed}/${owner.name}`);
    dice.set(owner.name, own);
    return own;
  });
}
