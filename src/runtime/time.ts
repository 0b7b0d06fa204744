// The door for time and dice. Nothing else that drives a life reads a clock or draws a random
// number, so a simulation can replace both, and a seed gives the same life again.
import { setTimeout as delay } from 'node:timers/promises';
import type { Context } from '../kernel.ts';
import { createCalendar } from '../lib/calendar.ts';
import { createStallDetector } from '../lib/deadline.ts';
import { createDice, type Dice } from '../lib/dice.ts';
import { SECOND } from '../lib/units.ts';

/** The real clock, or a simulation's. */
export interface TimeSource {
  readonly simulated: boolean;
  readonly seed: string;
  /** How long a plugin's promise may make no progress before it counts as stuck. */
  readonly stuckAfterMs: number;
  now(): number;
  /** Resolves after `ms`, or as soon as the signal aborts. */
  sleep(ms: number, signal: AbortSignal): Promise<void>;
}

export interface TimeOptions {
  source?: TimeSource;
  /** By plugin name, the stream of dice that it shares with others. The default is its own. */
  diceStreams?: Readonly<Record<string, string>>;
}

export interface Time {
  /** Whether this is a simulated life. */
  readonly simulated: boolean;
  /** Aborts when the life is told to stop. Model calls, requests and sends all end on it. */
  readonly stopping: AbortSignal;
  stop(): void;
  now(): number;
  /** Resolves after `ms`, or as soon as `signal` aborts. The default signal is `stopping`. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
  /** Marks a wait that has its own time-out, such as a model call. Nothing counts as stuck meanwhile. */
  working<T>(work: Promise<T>): Promise<T>;
  /** Waits for a plugin's code. Rejects with a "stuck" fault if nothing makes progress for a while. */
  unlessStuck<T>(what: string, work: T | Promise<T>): Promise<T>;
  /** ISO 8601 in the persona's zone. The default time is now, as it is for `date` and `hour`. */
  iso(at?: number): string;
  /** The calendar day, as YYYY-MM-DD. */
  date(at?: number): string;
  /** The time of day in hours, from 0 up to 24. */
  hour(at?: number): number;
}

declare module '../kernel.ts' {
  interface Services {
    time: Time;
    dice: Dice;
  }
}

const realTime = (): TimeSource => ({
  simulated: false,
  seed: `${Date.now()}/${Math.random()}`,
  stuckAfterMs: 30 * SECOND,
  now: () => Date.now(),
  sleep: (ms, signal) => delay(Math.max(0, ms), undefined, { signal }).catch(() => {}),
});

export const name = 'time';
export const inject = ['persona'];

export function apply(ctx: Context, { source = realTime(), diceStreams = {} }: TimeOptions = {}) {
  const calendar = createCalendar(ctx.persona.timezone);
  const stopper = new AbortController();
  ctx.effect(() => () => stopper.abort());

  const time: Time = {
    simulated: source.simulated,
    stopping: stopper.signal,
    stop: () => stopper.abort(),
    now: source.now,
    sleep: (ms, signal = stopper.signal) => source.sleep(ms, signal),
    ...createStallDetector(source.stuckAfterMs),
    iso: (at = source.now()) => calendar.iso(at),
    date: (at = source.now()) => calendar.date(at),
    hour: (at = source.now()) => calendar.hour(at),
  };
  ctx.provide('time', () => time);

  // With separate streams, adding a plugin does not change the rolls of the others.
  const streams = new Map<string, Dice>();
  ctx.provide('dice', (owner) => {
    const stream = Object.hasOwn(diceStreams, owner.name) ? diceStreams[owner.name] : owner.name;
    const seed = `${source.seed}/${stream}`;
    const dice = streams.get(seed) ?? createDice(seed);
    streams.set(seed, dice);
    return dice;
  });
}
