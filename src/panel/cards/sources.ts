// The "sources" card: the most read sites, the most trusted first.
import { sourcesByReads } from '../../features/beliefs/queries.ts';
import type { Source } from '../../features/beliefs/state.ts';
import type { Context } from '../../kernel.ts';
import { percent } from '../../lib/format.ts';
import { html } from '../../lib/html.ts';
import { top } from '../../lib/math.ts';
import { meter, placeholder } from '../helpers/markup.ts';

const SITES_SHOWN = 6;

export function sources({ persona, store, panel }: Context) {
  const say = persona.locale.panel.sources;

  const renderSource = ({ site, trust, reads, worth }: Source) => html`<li>
    <span>${site}</span><small>${percent(trust)}</small>
    ${meter(trust)}
    <small>${say.record(reads, percent(worth))}</small>
  </li>`;

  function render() {
    const mostRead = sourcesByReads(store).slice(0, SITES_SHOWN);
    if (mostRead.length === 0) return placeholder(say.empty);

    const byTrust = top(mostRead, Infinity, ({ trust }) => trust);
    return html`<ul class="sites">${byTrust.map(renderSource)}</ul>`;
  }

  panel.cards.define({ name: 'sources', title: say.title, view: 'mind', area: 'wide', render });
}
