// The watchdog's thread. It counts its own ticks and reads no clock: a sleeping computer or SIGSTOP
// stops it together with the daemon, so neither looks like a stall.
import { writeSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { workerData } from 'node:worker_threads';
import type { WatchdogData } from '../watchdog.ts';

/** Unless a plugin is seen to be the cause, the daemon gets this many times the limit. */
const PATIENCE = 10;

const { paths, missed, tickMs, limit } = workerData as WatchdogData;

/** `process.stderr` would go through the blocked thread. */
function announce(message: string) {
  try {
    writeSync(2, `hh: ${message}\n`);
  } catch {
    // Nobody reads the output.
  }
}

/** The daemon's signal handlers cannot run, so only SIGKILL ends it. The state is safe against that. */
function kill(message: string) {
  announce(message);
  process.kill(process.pid, 'SIGKILL');
}

async function examine(ticks: number) {
  const isOverdue = ticks >= PATIENCE * limit;
  const isStillStalled = () => Atomics.load(missed, 0) >= ticks;

  try {
    // It is loaded only now, so that an idle watchdog stays small.
    const { findCause, recordStall } = await import('./verdict.ts');
    const cause = await findCause(paths, tickMs, isOverdue);
    if (cause && isStillStalled()) kill(recordStall(paths, cause, ticks * tickMs));
  } catch (error) {
    if (isOverdue && isStillStalled()) kill(`The daemon stalled. The cause is unknown: ${error}`);
  }
}

for (;;) {
  await delay(tickMs);

  const ticks = Atomics.add(missed, 0, 1) + 1;
  if (ticks % limit === 0) await examine(ticks);
}
