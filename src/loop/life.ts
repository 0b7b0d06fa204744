// The loop. The agent takes its own steps one at a time. An act that falls due meanwhile, such as a
// reply, starts beside the step in flight, so neither waits for the other.
import type { Context, Undo } from '../kernel.ts';
import { HOUR, MINUTE } from '../lib/units.ts';
import { type Act, checkActs } from './acts.ts';
import { createBackground } from './background.ts';
import type { Choice } from './chooser.ts';
import { createDay } from './day.ts';
import { pauseOnDiskFault } from './disk-pause.ts';
import { createDueActs } from './due.ts';
import { usualGap } from './pace.ts';
import { createRunner } from './runner.ts';
import { createScheduler } from './scheduler.ts';
import { createTasks } from './tasks.ts';
import { createWaiter } from './waiter.ts';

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
  /** @internal Runs these acts while they are due, until `isDone`. It starts nothing else, and sends nothing. */
  runOnly(names: readonly string[], isDone: () => boolean): Promise<void>;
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
  /** Nothing outside this process can reach the life: there is no background work or polling. */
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
/** The agent's own next step waits this long for a reply in flight, and then starts beside it. */
const PRECEDENCE_MS = MINUTE;

export const name = 'life';
export const inject = [
  ...['config', 'persona', 'store', 'time', 'dice', 'net', 'story', 'trace', 'health', 'requests'],
  ...['budget', 'engine', 'clock', 'drives', 'mood', 'energy', 'outlets', 'acts'],
];

export function apply(ctx: Context, { isIsolated = false }: LifeOptions = {}) {
  const { store, time, clock, health } = ctx;
  const day = createDay(ctx);
  const runner = createRunner(ctx);
  const dueActs = createDueActs(ctx, runner, day);
  const scheduler = createScheduler(ctx, runner);
  const background = createBackground(ctx);
  const waiter = createWaiter(ctx, isIsolated ? Infinity : POLL_MS);
  const ownTasks = createTasks(waiter.interrupt);
  const dueTasks = createTasks(waiter.interrupt);

  /** When the due acts in flight began. */
  let dueSince = 0;
  let reportedDamages: string[] = [];
  let postponesNight = false;

  const isIdle = () => ownTasks.isIdle() && dueTasks.isIdle();
  const finishTasks = () => Promise.all([ownTasks.finish(), dueTasks.finish()]).then(() => {});

  /** Returns the function that stops watching for other processes. */
  function prepare(): Undo {
    store.claim();
    store.verify();
    // A problem that still exists will be reported again.
    for (const subject of Object.keys(health.problems())) health.clear(subject);

    checkActs(ctx);
    ctx.outlets.checkChannels?.();
    if (!isIsolated) background.startAll();
    return background.whileLiving(ctx, waiter.watchMailboxes);
  }

  /** An erasure can move or remove a damaged line, so a report that no longer holds is cleared. */
  function reportDamages() {
    const damages = store.damages();
    for (const damage of reportedDamages) if (!damages.includes(damage)) health.clear(damage);
    for (const damage of damages) health.report(damage, damage);
    reportedDamages = damages;
  }

  /** Serves requests if no act is running, and sends queued messages. It runs in sleep too. */
  async function betweenSteps() {
    // This lets signals be handled, and lets an act that has just sent a message finish its commit.
    await new Promise(setImmediate);
    ownTasks.rethrow();
    dueTasks.rethrow();
    if (time.stopping.aborted) return;
    if (isIsolated) return ctx.requests.serve();

    if (isIdle()) {
      reportDamages();
      await ctx.requests.serve();
      await ctx.parallel('life/between', undefined);
    }
    await ctx.outlets.deliver();
  }

  /** An isolated life waits for the work, because its clock moves whenever the loop waits for a time. */
  async function start(tasks: typeof ownTasks, work: Promise<unknown>) {
    const committed = work.then(store.flush);
    return isIsolated ? committed : tasks.start(committed);
  }

  function startDue(act: Act) {
    if (dueTasks.isIdle()) dueSince = time.now();
    return start(dueTasks, dueActs.run(act));
  }

  async function resume() {
    await day.catchUp();
    await scheduler.runPostponedNight();
  }

  async function changePhase() {
    if (day.isBedtime()) await dueActs.runBeforeBed();
    await day.catchUp();
  }

  /** When the agent next takes a step of its own, wakes or falls asleep. */
  function nextOwnAt(): number {
    if (!ownTasks.isIdle()) return Infinity;

    const stepAt = clock.phase() === 'awake' ? scheduler.nextAt() : Infinity;
    const planned = day.isOutOfDate() ? 0 : Math.min(stepAt, clock.until());
    return dueTasks.isIdle() ? planned : Math.max(planned, dueSince + PRECEDENCE_MS);
  }

  async function live({ steps = Infinity, until = () => Infinity }: Span = {}) {
    let taken = 0;

    async function startOrWait() {
      await betweenSteps();
      if (time.stopping.aborted) return;

      const due = dueActs.next();
      if (due && due.at <= time.now()) {
        taken++;
        day.passToNow();
        return startDue(due.act);
      }

      const ownAt = nextOwnAt();
      if (time.now() < ownAt) {
        return waiter.wait(Math.min(ownAt, due?.at ?? Infinity, ctx.outlets.nextAt(), until()));
      }
      if (day.isOutOfDate()) return start(ownTasks, changePhase());

      taken++;
      day.passToNow();
      return start(ownTasks, scheduler.step());
    }

    const stopWatching = prepare();
    await pauseOnDiskFault(ctx, () => start(ownTasks, resume()));
    while (taken < steps && time.now() < until() && !time.stopping.aborted) {
      await pauseOnDiskFault(ctx, startOrWait);
    }

    await pauseOnDiskFault(ctx, finishTasks);
    await betweenSteps();
    day.passToNow();
    await stopWatching();
  }

  /** Waits for the step in flight, and starts each act that falls due meanwhile. */
  async function attendToDueActs() {
    for (;;) {
      await betweenSteps();
      if (ownTasks.isIdle() || time.stopping.aborted) return finishTasks();

      const due = dueActs.next();
      if (due && due.at <= time.now()) await startDue(due.act);
      else await waiter.wait(Math.min(due?.at ?? Infinity, ctx.outlets.nextAt()));
    }
  }

  async function runSteps(steps: number) {
    const stopWatching = prepare();
    ctx.energy.releaseAll();
    await resume();
    await day.wakeEarly();
    await betweenSteps();

    for (let taken = 0; taken < steps && !time.stopping.aborted; taken++) {
      if (taken > 0) day.passHours(usualGap(clock.dayHours) / HOUR);

      const act = dueActs.imminent();
      await start(ownTasks, act ? dueActs.run(act) : scheduler.step());
      await attendToDueActs();
    }

    await betweenSteps();
    await stopWatching();
  }

  async function runOnly(names: readonly string[], isDone: () => boolean) {
    store.claim();
    store.verify();
    postponesNight = true;
    await day.catchUp().finally(() => (postponesNight = false));
    store.flush();

    while (!time.stopping.aborted && !isDone()) {
      const due = dueActs.next(names);
      if (!due || due.at > time.now()) break;

      await dueActs.run(due.act);
      store.flush();
    }
  }

  ctx.on('life/sleep', () => (postponesNight ? scheduler.postponeNight() : scheduler.runNight()));

  ctx.provide('life', (owner) => ({
    live,
    runSteps,
    runOnly,
    interruptWait: waiter.interrupt,
    odds: scheduler.odds,
    checkActs: () => checkActs(ctx),
    whileLiving: (work) => background.whileLiving(owner, work),
  }));
}
