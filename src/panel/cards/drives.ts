// The "drives" card: the level of every drive, and the likeliest next acts.
import type { Context } from '../../kernel.ts';
import { percent } from '../../lib/format.ts';
import { html } from '../../lib/html.ts';
import { top } from '../../lib/math.ts';
import type { Helpers } from '../helpers/index.ts';
import { barChart } from '../helpers/markup.ts';

const ACTS_SHOWN = 3;

export function drives(ctx: Context, { labels, snapshot }: Helpers) {
  const say = ctx.persona.locale.panel.drives;

  async function render() {
    const body = snapshot.body();
    const levels = ctx.drives.all().map(({ name, start }) => ({
      label: labels.drive(name),
      share: body?.drives[name] ?? start,
      classes: `tone-${name}`,
    }));

    // The odds hold only for now. By the next waking they will be quite different.
    if (!snapshot.isAwake()) return barChart(levels);

    const likeliest = top(await ctx.life.odds(), ACTS_SHOWN, ({ odds }) => odds).map(
      ({ act, odds }) => html`<li class="${labels.colourClass(act)}">
        ${labels.act(act)} <small>${percent(odds)}</small>
      </li>`,
    );

    return html`${barChart(levels)}
      <h3>${say.next}</h3>
      <ul class="likely">${likeliest}</ul>`;
  }

  ctx.panel.cards.define({ name: 'drives', title: say.title, render });
}
