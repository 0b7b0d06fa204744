// `hh dry`: runs the real loop on simulated time, and prints a summary.

import type { App } from '../boot.ts';
import { t } from '../lib/translate.ts';
import { DAY, HOUR, MINUTE } from '../lib/units.ts';
import { addStandIns } from '../simulation/stand-ins.ts';
import { summarise } from '../simulation/summary.ts';
import type { Input } from './commands.ts';
import { parseOptions } from './dry/options.ts';
import { renderSummary } from './dry/summary.ts';
import { runUntilStopped } from './lifecycle.ts';
import { storyPrinter } from './lines.ts';
import { bootLife } from './open.ts';
import { ignoreClosedOutput, show, warn } from './print.ts';
import { createProgressLine } from './progress.ts';

/** A longer story is not printed. `hh day --dry` shows it. */
const MAX_DAYS_PRINTED = 7;
/** A night that ends this close to the planned end, or after it, is the last one. */
const LAST_NIGHT_MARGIN_MS = 3 * HOUR;

/** In the last night, the simulation ends just before waking, so that its last day is a complete one. */
function endTime({ clock }: App, plannedEnd: number): number {
  const isLastNight =
    clock.phase() === 'asleep' && clock.until() > plannedEnd - LAST_NIGHT_MARGIN_MS;
  return isLastNight ? Math.min(plannedEnd, clock.until() - MINUTE) : plannedEnd;
}

export async function run(input: Input) {
  const { home, flags } = input;
  const { steps, days, simulation } = parseOptions(input);
  const { seed, start, backend } = simulation;

  ignoreClosedOutput();
  const { ctx } = await bootLife({ home, command: 'hh dry', simulation });

  await runUntilStopped(ctx, async () => {
    if (!ctx.config.web.enabled && process.stderr.isTTY) {
      warn(t`web.enabled is false, so it does not read the simulated web either.`);
    }

    addStandIns(ctx);
    const getSummary = summarise(ctx, seed);
    const progress = createProgressLine(t`Living ${days} days`);

    if (!flags.json && (steps || days <= MAX_DAYS_PRINTED)) {
      ctx.on('story/line', storyPrinter(ctx.persona.locale));
    } else if (!steps) {
      ctx.on('life/wake', () => progress.update((ctx.time.now() - start) / (days * DAY)));
    }

    await ctx.life.live({ steps, until: () => endTime(ctx, start + days * DAY) });
    ctx.store.commit();
    progress.clear();

    const isCostReal = backend !== undefined && backend !== 'offline';
    show(flags.json, getSummary(), (summary) => renderSummary(summary, isCostReal));
  });
}
