// `hh run --watchdog`: starts a thread that ends the process if its event loop stops turning, so that
// the service manager starts it again.

import { Worker } from 'node:worker_threads';
import { messageOf } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { SECOND } from '../lib/units.ts';
import { locate, type Paths } from '../runtime/paths.ts';
import { warn } from './print.ts';

export interface WatchdogData {
  paths: Paths;
  /** Its one element counts the thread's ticks since the event loop last turned. */
  missed: Int32Array;
  tickMs: number;
  /** How many missed ticks make a stall. */
  limit: number;
}

const TICKS_IN_LIMIT = 8;

export function startWatchdog(home: string | undefined, seconds: number) {
  const tickMs = (seconds * SECOND) / TICKS_IN_LIMIT;
  const missed = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const workerData: WatchdogData = { paths: locate(home), missed, tickMs, limit: TICKS_IN_LIMIT };

  setInterval(() => Atomics.store(missed, 0, 0), tickMs).unref();
  new Worker(new URL('./watchdog/thread.js', import.meta.url), { workerData })
    .on('error', (error) => warn(t`The watchdog has stopped: ${messageOf(error)}`))
    .unref();
}
