// How hard each need presses, a plugin's too, and what that is likely to make it do.
import type { Context } from '../../kernel.ts';
import { percent } from '../../lib/format.ts';
import { html } from '../../lib/html.ts';
import { top } from '../../lib/math.ts';
import type { Kit } from './kit.ts';
import { bars } from './marks.ts';

const LIKELIEST = 3;

export function drives(ctx: Context, kit: Kit) {
  const say = kit.say.drives;

  async function render() {
    const levels = ctx.drives.all().map(({ name }) => ({
      label: kit.driveName(name),
      share: ctx.drives.level(name),
      classes: `tone-${name}`,
    }));

    const likely = top(await ctx.life.odds(), LIKELIEST, ({ odds }) => odds).map(
      ({ act, odds }) => html`<li class="${kit.toneOf(act)}">
        ${kit.actName(act)} <small>${percent(odds)}</small>
      </li>`,
    );

    return html`${bars(levels)}
      <h3>${ctx.clock.phase() === 'awake' ? say.next : say.onWaking}</h3>
      <ul class="likely">${likely}</ul>`;
  }

  ctx.panel.cards.define({ name: 'drives', title: say.title, render });
}
