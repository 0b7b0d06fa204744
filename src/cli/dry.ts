// `hh dry`: the real loop on simulated time, and then what came of it.
import type { App } from '../boot.ts';
import { createCalendar, hoursOf, isDate } from '../lib/calendar.ts';
import { Fault } from '../lib/fault.ts';
import { dollars } from '../lib/format.ts';
import { DAY, HOUR, MINUTE } from '../lib/units.ts';
import { locate } from '../runtime/paths.ts';
import { findPersona, loadPersona } from '../runtime/persona.ts';
import { OWNER_KINDS } from '../simulation/owner.ts';
import { type Summary, summarise } from '../simulation/summary.ts';
import type { Input } from './commands.ts';
import { storyPrinter } from './lines.ts';
import { liveThrough } from './living.ts';
import { bootLife } from './open.ts';
import { outliveReader, show, table, warn } from './print.ts';
import { createProgressLine } from './progress.ts';
import { countOf } from './values.ts';

const MAX_DAYS = 36_500;
/** A longer story is left for `hh day --dry`. */
const MOST_DAYS_PRINTED = 7;
const LAST_NIGHT_MARGIN = 3 * HOUR;
const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/;

/** A start with no time is its waking time, and one with no offset is in its own zone. */
function startOf(given: unknown, home: string | undefined): number {
  const { timezone, rhythm } = loadPersona(findPersona(locate(home)).source, () => {});
  const calendar = createCalendar(timezone);

  const [, date = '', time, offset] = ISO.exec(`${given ?? calendar.date(Date.now())}`) ?? [];
  const wallClock = time
    ? Date.parse(`${date}T${time}${offset ?? 'Z'}`)
    : Date.parse(date) + hoursOf(rhythm.wake) * HOUR;
  if (!isDate(date) || Number.isNaN(wallClock)) {
    throw new Fault(
      'usage',
      `--start must be a time such as 2027-03-09T08:00:00Z, not "${given}".`,
    );
  }
  if (offset) return wallClock;

  const offsetAt = (at: number) => Date.parse(`${calendar.iso(at).slice(0, 19)}Z`) - at;
  return Math.round(wallClock - offsetAt(wallClock - offsetAt(wallClock)));
}

/** A life whose last night ends about then stops before waking, so that its last day is whole. */
function endOf({ clock }: App, planned: number): number {
  const isLastNight = clock.phase() === 'asleep' && clock.until() > planned - LAST_NIGHT_MARGIN;
  return isLastNight ? Math.min(planned, clock.until() - MINUTE) : planned;
}

function render(
  { seed, days, steps, acts, sleep, messages, drafts, usd, calls }: Summary,
  isReal: boolean,
): string {
  const mix = Object.entries(acts)
    .sort((a, b) => b[1] - a[1])
    .map(([act, count]) => `${act} ${count}`);
  const daily = (total: string, each: string) => (days >= 2 ? `${total}, or ${each} a day` : total);

  const rows = [
    [
      'lived',
      `${days < 2 ? `${(days * 24).toFixed(1)} hours` : `${Math.round(days)} days`}, with seed ${seed}`,
    ],
    ['sleep', sleep.nights === 0 ? 'none yet' : `${sleep.meanHours} hours a night`],
    ['steps', `${daily(`${steps}`, (steps / days).toFixed(1))}: ${mix.join(', ')}`],
    ['messages', `${messages.heard} heard, ${messages.said} said, ${messages.first} of them first`],
    ['drafts', `${drafts.written} written, ${drafts.approved} approved`],
    [
      isReal ? 'cost' : 'would cost',
      `${daily(dollars(usd), dollars(usd / days))}, in ${calls} call${calls === 1 ? '' : 's'}`,
    ],
  ];
  return `\n${table(rows)}\n\nLook closer with "hh day --dry", "hh mind --dry" or "hh chat --dry".`;
}

export async function run({ home, args, flags }: Input) {
  const steps = countOf(args[0], 'The number of steps');
  const days = countOf(flags.days, '--days', MAX_DAYS) ?? (steps ? Infinity : 1);
  const seed = `${flags.seed ?? Math.floor(Math.random() * 1e6)}`;
  const start = startOf(flags.start, home);
  const backend = flags.backend as string | undefined;
  const owner = OWNER_KINDS.find((kind) => kind === (flags.owner ?? 'quiet'));
  if (!owner) {
    throw new Fault('usage', `--owner must be ${OWNER_KINDS.join(', ')}; not "${flags.owner}".`);
  }

  outliveReader();
  const { ctx } = await bootLife({
    home,
    command: 'hh dry',
    simulation: { seed, start, backend, owner },
  });

  await liveThrough(ctx, async () => {
    if (!ctx.config.web.enabled && process.stderr.isTTY) {
      warn('web.enabled is false, so it does not read the simulated web either.');
    }

    const summary = summarise(ctx, seed);
    const progress = createProgressLine(`Living ${days} days`);
    if (!flags.json && (steps || days <= MOST_DAYS_PRINTED)) {
      ctx.on('story/line', storyPrinter(ctx.persona.locale));
    } else if (!steps) {
      ctx.on('life/wake', () => progress.update((ctx.time.now() - start) / (days * DAY)));
    }

    await ctx.life.live({ steps, until: () => endOf(ctx, start + days * DAY) });
    ctx.store.commit();
    progress.clear();
    show(flags.json, summary(), (result) =>
      render(result, backend !== undefined && backend !== 'offline'),
    );
  });
}
