// The "clock" card: the dial of today, the next bedtime or waking, and the recent nights.
import type { Context } from '../../kernel.ts';
import { html } from '../../lib/html.ts';
import { round } from '../../lib/math.ts';
import { actogram } from '../figures/actogram.ts';
import { dial } from '../figures/dial.ts';
import type { Helpers } from '../helpers/index.ts';

/** A smaller sleep debt is not mentioned. */
const MIN_DEBT_HOURS = 0.5;

export function clock(ctx: Context, helpers: Helpers) {
  const { rhythm, locale } = ctx.persona;
  const say = locale.panel.clock;

  function caption(): string {
    const body = helpers.snapshot.body();
    if (!body || !helpers.snapshot.isRunning()) return say.usualHours(rhythm.wake, rhythm.sleep);

    const until = helpers.labels.clockTime(body.until);
    const next = body.phase === 'awake' ? say.bedtime(until) : say.wakeTime(until);
    const debt = body.sleepDebt >= MIN_DEBT_HOURS ? say.debt(round(body.sleepDebt, 1)) : '';
    return locale.story.join([next, debt]);
  }

  const render = () => html`${dial(ctx, helpers)}<p class="caption">${caption()}</p>
    ${actogram(ctx, helpers)}`;

  ctx.panel.cards.define({ name: 'clock', title: say.title, render });
}
