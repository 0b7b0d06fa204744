// The loop: it catches up with the clock, takes a step if one is due, and waits.
import { watch } from 'node:fs';
import type { Context, Undo } from '../kernel.ts';
import { HOUR, MINUTE } from '../lib/units.ts';
import { checkActs } from './acts.ts';
import { createBackground } from './background.ts';
import type { Choice } from './chooser.ts';
import { createDay } from './day.ts';
import { createPause } from './disk-pause.ts';
import { usualGap } from './pace.ts';
import { createAgenda } from './scheduler.ts';

export interface Span {
  /** Stops after this many steps. */
  steps?: number;
  /** When to stop. It is asked again after each step. */
  until?(): number;
}

export interface Life {
  /** Lives at its own pace, to the end of the span or until `ctx.time.stop()`. */
  live(span?: Span): Promise<void>;
  /** Takes this many steps at once, woken if need be. */
  hurry(steps: number): Promise<void>;
  /** Runs background work once it lives, and never in a simulation. The work may return an undo. */
  whileLiving(work: () => Undo | void): Undo;
  /** The candidates of a draw, if one were made now. */
  odds(): Promise<Choice['candidates']>;
  /** Ends the wait that it is in, so that it looks again at what is due. */
  stir(): void;
  /** @internal Reports each act that serves no drive there is. */
  checkActs(): void;
}

declare module '../kernel.ts' {
  interface Services {
    life: Life;
  }
  interface Events {
    /** No act is running, and none will until the listeners have finished. Never in a simulation. */
    'life/between'(payload: undefined): unknown;
  }
}

/** Timers stand still while a laptop sleeps, and a watch can miss a change: it looks this often. */
const POLL = MINUTE;

/** Each of these may give it something to do sooner than it had thought. */
const STIRRING = ['message/heard', 'message/said', 'outbox/added', 'outbox/decided'] as const;

export const name = 'life';
export const inject = [
  ...['config', 'persona', 'store', 'time', 'dice', 'net', 'budget', 'story', 'trace', 'health'],
  ...['requests', 'clock', 'drives', 'mood', 'energy', 'memory', 'engine'],
  ...['conversation', 'outlets', 'acts'],
];

export function apply(ctx: Context) {
  const { store, time, clock, health } = ctx;
  const day = createDay(ctx);
  const agenda = createAgenda(ctx, day.self);
  const background = createBackground(ctx);
  const pausing = createPause(ctx);
  let alarm = new AbortController();

  function begin() {
    store.claim();
    store.verify();
    // Whatever is still wrong will be found again.
    for (const subject of Object.keys(health.problems())) health.clear(subject);

    checkActs(ctx);
    if (!time.simulated) background.begin();
  }

  function wakeOnMessages(): Undo {
    const files: unknown[] = [ctx.conversation.inboxFile, ctx.requests.file];
    const watcher = watch(store.folder, (_, file) => files.includes(file) && alarm.abort());
    watcher.on('error', () => watcher.close());
    return () => watcher.close();
  }

  async function wait(until: number) {
    const longest = time.simulated ? Infinity : POLL;
    if (!time.stopping.aborted && !alarm.signal.aborted) {
      await time.sleep(Math.min(longest, until - time.now()), alarm.signal);
    }
    // Only now, so that a stir which came while it was busy is not lost.
    if (alarm.signal.aborted) alarm = new AbortController();
  }

  const nextAt = () =>
    clock.phase() === 'awake' ? Math.min(agenda.nextAt(), clock.until()) : clock.until();

  /** Not a bedtime that it was away for. */
  function isBedtime() {
    const late = time.now() - clock.until();
    return clock.phase() === 'awake' && late >= 0 && late < HOUR;
  }

  /** What is done between steps, awake or asleep. */
  async function chores() {
    if (time.simulated || time.stopping.aborted) return;

    for (const damage of store.damages()) health.report(damage, damage);
    await ctx.requests.serve();
    await ctx.parallel('life/between', undefined);
    await ctx.outlets.deliver();
  }

  async function live({ steps = Infinity, until = () => Infinity }: Span = {}) {
    let taken = 0;

    /** Waits, or else takes what is due. */
    async function turn() {
      await chores();
      if (time.now() < nextAt() && !day.isClockBehind()) {
        return wait(Math.min(nextAt(), ctx.outlets.nextAt(), until()));
      }

      if (isBedtime()) await agenda.lastThings();
      await day.catchUp();
      if (clock.phase() === 'awake' && time.now() >= agenda.nextAt()) {
        await agenda.step(time.now());
        taken++;
      }
      await settle();
    }

    begin();
    const stopWatching = background.whileLiving(ctx, wakeOnMessages);
    await pausing(day.catchUp);
    while (taken < steps && time.now() < until() && !time.stopping.aborted) await pausing(turn);

    await chores();
    day.passToNow();
    await stopWatching();
  }

  /** Puts a step on the disk, and lets a signal in: a life of free steps never waits on its own. */
  async function settle() {
    store.flush();
    await new Promise(setImmediate);
  }

  async function hurry(steps: number) {
    begin();
    ctx.energy.releaseAll();
    await day.catchUp();
    await day.rouse();

    for (let taken = 0; taken < steps && !time.stopping.aborted; taken++) {
      await chores();
      if (taken > 0) day.pass(usualGap(clock.dayHours) / HOUR);
      await agenda.step(time.now() + MINUTE);
      await settle();
    }
    await chores();
  }

  ctx.on('life/sleep', agenda.night);
  for (const event of STIRRING) ctx.on(event, () => alarm.abort());
  time.stopping.addEventListener('abort', () => alarm.abort());
  ctx.provide('life', (owner) => ({
    live,
    hurry,
    checkActs: () => checkActs(ctx),
    odds: agenda.odds,
    stir: () => alarm.abort(),
    whileLiving: (work) => background.whileLiving(owner, work),
  }));
}
