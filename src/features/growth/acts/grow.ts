// The act that starts a round, as a process of its own, when something calls for one.
import type { Context } from '../../../kernel.ts';
import { CLI } from '../../../lib/package.ts';
import { HOUR } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Journal } from '../journal.ts';
import { unmetDrives } from '../signs.ts';
import { WORDS } from '../words.ts';

const LEAST_GAP = 8 * HOUR;
/** A standing trouble, or a need that stays unmet, calls again only after this long. */
const NAGGING_GAP = 7 * 24 * HOUR;
/** This many lessons since the last round call for another. */
const ENOUGH_LESSONS = 3;

export function grow(ctx: Context, journal: Journal): Act {
  const { time } = ctx;
  const say = ctx.persona.pick(WORDS);
  const self = ctx.store.doc('self.json', { grewAt: '' });

  function calling(): keyof typeof say.calling | undefined {
    const starts = [self.get().grewAt, journal.lastStart()];
    const last = Math.max(...starts.map((at) => Date.parse(at) || 0));
    const since = time.now() - last;
    if (since < LEAST_GAP) return undefined;

    const learned = ctx.lessons.all('self').filter(({ at }) => Date.parse(at) > last);
    const isFailing = Object.keys(ctx.health.problems()).some((subject) =>
      subject.startsWith('act '),
    );

    if (journal.openWishes().length > 0) return 'wish';
    if (learned.length >= ENOUGH_LESSONS) return 'lessons';
    if (since < NAGGING_GAP) return undefined;
    if (isFailing) return 'failure';
    return unmetDrives(ctx).length > 0 ? 'need' : undefined;
  }

  async function run(): Promise<Outcome> {
    const cause = calling() ?? 'wish';
    const { spawn } = await import('node:child_process');

    self.update((state) => (state.grewAt = time.iso()));
    ctx.store.flush();

    // It is this program, and needs the same keys. It outlives a restart of the life.
    const args = [CLI, 'evolve', '--home', ctx.config.paths.home];
    const round = spawn(process.execPath, args, { stdio: 'ignore', detached: true });
    round.on('error', (error) =>
      ctx.health.report('growth', `A round could not start: ${error.message}`),
    );
    round.unref();

    return {
      ok: true,
      note: `process ${round.pid}`,
      story: say.calling[cause],
      satisfies: { depth: 0.5 },
    };
  }

  return {
    name: 'grow',
    label: say.label,
    drive: 'depth',
    affordance: () => (calling() ? 1 : 0),
    run,
  };
}
