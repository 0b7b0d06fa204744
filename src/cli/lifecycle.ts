// Starts and stops a life for `hh run` and `hh dry`.

import { setTimeout as delay } from 'node:timers/promises';
import type { App } from '../boot.ts';
import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { SECOND } from '../lib/units.ts';
import { warn } from './print.ts';

/** How long a step may take to stop after a signal. */
const STOP_TIMEOUT_MS = SECOND;

const NO_LIFE_PLUGIN = t`It cannot live while its "life" plugin is not loaded. See "hh plugins".`;
const NOTHING_TO_READ = t`It has no sense and no search, so it will find nothing to read. Add feeds with "hh follow".`;

/** Resolves at the first SIGINT or SIGTERM. After this call, those signals do not end the process. */
export function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}

function checkCanStart({ life, engine, config, world, time }: App) {
  if (!life) throw new Fault('setup', NO_LIFE_PLUGIN);

  const missing = engine.lacks();
  if (missing) throw new Fault('setup', missing);

  // A simulation adds a site of its own.
  const wantsToRead = config.web.enabled && !time.simulated;
  if (wantsToRead && world && !world.canSkim() && !world.canSearch()) warn(NOTHING_TO_READ);
}

/** Runs `live` until it ends or a signal arrives, and then disposes of the life. */
export async function runUntilStopped(ctx: App, live: () => Promise<void>): Promise<void> {
  try {
    checkCanStart(ctx);
    ctx.on('health/problem', ({ message }) => warn(message));

    const stopped = stopSignal()
      .then(ctx.time.stop)
      .then(() => delay(STOP_TIMEOUT_MS));
    await Promise.race([live(), stopped]);
  } finally {
    await ctx.dispose();
  }
}
