// The loop: it catches up with the clock, takes a step if one is due, and waits.
import { watch } from 'node:fs';
import type { Context, Undo } from '../kernel.ts';
import { HOUR, MINUTE } from '../lib/units.ts';
import { checkActs } from './acts.ts';
import { createBackground } from './background.ts';
import type { Choice } from './chooser.ts';
import { createDay } from './day.ts';
import { pauseOnDiskFault } from './disk-pause.ts';
import { usualGap } from './pace.ts';
import { createScheduler } from './scheduler.ts';

export interface Span {
  /** Stops after this many steps. */
  steps?: number;
  /** The time to stop. It is called again after each step. */
  until?(): number;
}

export interface Life {
  /** Runs the loop at its natural pace, until the span ends or `ctx.time.stop()` is called. */
  live(span?: Span): Promise<void>;
  /** Takes this many steps without waiting. It wakes the agent if it is asleep. */
  runSteps(steps: number): Promise<void>;
  /** Starts background work when the loop starts, but never in a simulation. It may return an undo. */
  whileLiving(work: () => Undo | void): Undo;
  /** The candidates that a draw would have now. */
  odds(): Promise<Choice['candidates']>;
  /** Ends the loop's present wait, so that it checks again what is due. */
  interruptWait(): void;
  /** Reports each act whose drive does not exist. */
  checkActs(): void;
}

export interface LifeOptions {
  /** Nothing outside this process can reach the life: no background work, requests or polling. */
  isIsolated?: boolean;
}

declare module '../kernel.ts' {
  interface Services {
    life: Life;
  }
  interface Events {
    /** No act is running, and none starts until the listeners finish. It never fires in a simulation. */
    'life/between'(payload: undefined): unknown;
  }
}

/** The longest wait. Timers stop while a laptop sleeps, and a file watcher can miss a change. */
const POLL_MS = MINUTE;

/** Each of these events may make something due earlier than planned. */
const INTERRUPTS = ['message/heard', 'message/said', 'outbox/added', 'outbox/decided'] as const;

export const name = 'life';
export const inject = [
  ...['config', 'persona', 'store', 'time', 'dice', 'net', 'story', 'trace', 'health', 'requests'],
  ...['budget', 'engine', 'clock', 'drives', 'mood', 'energy', 'outlets', 'acts'],
];

export function apply(ctx: Context, { isIsolated = false }: LifeOptions = {}) {
  const { store, time, clock, health } = ctx;
  const day = createDay(ctx);
  const scheduler = createScheduler(ctx);
  const background = createBackground(ctx);
  const maxWaitMs = isIsolated ? Infinity : POLL_MS;
  let interrupter = new AbortController();

  const interruptWait = () => interrupter.abort();

  function start() {
    store.claim();
    store.verify();
    // A problem that still exists will be reported again.
    for (const subject of Object.keys(health.problems())) health.clear(subject);

    checkActs(ctx);
    if (!isIsolated) background.startAll();
  }

  function watchMailboxes(): Undo {
    const isWatched = (name: string | null) =>
      store.files.some((one) => one.kind === 'mailbox' && one.interruptsWait && one.file === name);

    const watcher = watch(store.folder, (_, name) => isWatched(name) && interruptWait());
    watcher.on('error', () => watcher.close());
    return () => watcher.close();
  }

  async function wait(until: number) {
    if (!time.stopping.aborted && !interrupter.signal.aborted) {
      await time.sleep(Math.min(maxWaitMs, until - time.now()), interrupter.signal);
    }
    // It is reset after the wait, so that an interrupt during a step is not lost.
    if (interrupter.signal.aborted) interrupter = new AbortController();
  }

  const nextAt = () =>
    clock.phase() === 'awake' ? Math.min(scheduler.nextAt(), clock.until()) : clock.until();

  /** False for a bedtime that passed while the daemon was off. */
  function isBedtime() {
    const late = time.now() - clock.until();
    return clock.phase() === 'awake' && late >= 0 && late < HOUR;
  }

  /** Serves requests and sends queued messages. It runs whether the agent is awake or asleep. */
  async function betweenSteps() {
    if (isIsolated || time.stopping.aborted) return;

    for (const damage of store.damages()) health.report(damage, damage);
    await ctx.requests.serve();
    await ctx.parallel('life/between', undefined);
    await ctx.outlets.deliver();
  }

  /** Commits the step, and yields so that signals are handled even if no step ever waits. */
  async function finishStep() {
    store.flush();
    await new Promise(setImmediate);
  }

  async function live({ steps = Infinity, until = () => Infinity }: Span = {}) {
    let taken = 0;

    async function waitOrStep() {
      await betweenSteps();
      if (time.now() < nextAt() && !day.wasClockSetBack()) {
        return wait(Math.min(nextAt(), ctx.outlets.nextAt(), until()));
      }

      if (isBedtime()) await scheduler.runBeforeBed();
      await day.catchUp();
      if (clock.phase() === 'awake' && time.now() >= scheduler.nextAt()) {
        await scheduler.step(time.now());
        taken++;
      }
      await finishStep();
    }

    start();
    const stopWatching = background.whileLiving(ctx, watchMailboxes);
    await pauseOnDiskFault(ctx, day.catchUp);
    while (taken < steps && time.now() < until() && !time.stopping.aborted) {
      await pauseOnDiskFault(ctx, waitOrStep);
    }

    await betweenSteps();
    day.passToNow();
    await stopWatching();
  }

  async function runSteps(steps: number) {
    start();
    ctx.energy.releaseAll();
    await day.catchUp();
    await day.wakeEarly();

    for (let taken = 0; taken < steps && !time.stopping.aborted; taken++) {
      await betweenSteps();
      if (taken > 0) day.passHours(usualGap(clock.dayHours) / HOUR);
      await scheduler.step(time.now() + MINUTE);
      await finishStep();
    }
    await betweenSteps();
  }

  ctx.on('life/sleep', scheduler.runNight);
  for (const event of INTERRUPTS) ctx.on(event, interruptWait);
  time.stopping.addEventListener('abort', interruptWait);

  ctx.provide('life', (owner) => ({
    live,
    runSteps,
    interruptWait,
    odds: scheduler.odds,
    checkActs: () => checkActs(ctx),
    whileLiving: (work) => background.whileLiving(owner, work),
  }));
}
