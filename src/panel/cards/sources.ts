// The sites that it has read most, in the order of its trust.

import type { Source } from '../../features/beliefs/state.ts';
import type { Context } from '../../kernel.ts';
import { percent } from '../../lib/format.ts';
import { html } from '../../lib/html.ts';
import { top } from '../../lib/math.ts';
import type { Kit } from './kit.ts';
import { empty, meter } from './marks.ts';

const SITES = 6;

export function sources(ctx: Context, kit: Kit) {
  const say = kit.say.sources;

  const entry = ({ site, trust, reads, worth }: Source) => html`<li>
    <span>${site}</span><small>${percent(trust)}</small>
    ${meter(trust)}
    <small>${say.record(reads, percent(worth))}</small>
  </li>`;

  function render() {
    const familiar = top(ctx.sources.all(), SITES, ({ reads }) => reads);
    if (familiar.length === 0) return empty(say.empty);

    return html`<ul class="sites">${top(familiar, SITES, ({ trust }) => trust).map(entry)}</ul>`;
  }

  ctx.panel.cards.define({ name: 'sources', title: say.title, area: 'wide', render });
}
