// What `run` and `dry` share: checking that a life can start, and stopping it cleanly.
import { setTimeout as delay } from 'node:timers/promises';
import type { App } from '../boot.ts';
import { Fault } from '../lib/fault.ts';
import { SECOND } from '../lib/units.ts';
import { warn } from './print.ts';

/** How long a step may take to notice that it must stop. */
const GRACE = SECOND;

/** Runs `live` to its end or until a signal, then shuts the life down. */
export async function liveThrough(ctx: App, live: () => Promise<void>): Promise<void> {
  try {
    if (!ctx.life) {
      throw new Fault(
        'setup',
        'It cannot live while its "life" plugin is not loaded. See "hh plugins".',
      );
    }

    const missing = ctx.engine.lacks();
    if (missing) throw new Fault('setup', missing);

    if (ctx.config.web.enabled && ctx.world && !ctx.world.canSkim() && !ctx.world.canSearch()) {
      warn(
        'It has no sense and no search, so it will find nothing to read. Add feeds with the "rss" plugin.',
      );
    }

    ctx.on('health/problem', ({ message }) => warn(message));

    const interrupted = new Promise((resolve) =>
      process.on('SIGINT', resolve).on('SIGTERM', resolve),
    );
    await Promise.race([live(), interrupted.then(ctx.time.stop).then(() => delay(GRACE))]);
  } finally {
    await ctx.dispose();
  }
}
