// The route behind an opened belief: its evidence, rivals and reversals.
import { beliefById, beliefsAgainst, trustIn } from '../../features/beliefs/queries.ts';
import type { Belief, Evidence, Reversal } from '../../features/beliefs/state.ts';
import type { Context } from '../../kernel.ts';
import { percent } from '../../lib/format.ts';
import { html, link } from '../../lib/html.ts';
import { top } from '../../lib/math.ts';
import type { Helpers } from '../helpers/index.ts';
import { placeholder } from '../helpers/markup.ts';
import type { Visit } from '../types.ts';

export function beliefDetails({ persona, store, panel }: Context, { labels, actions }: Helpers) {
  const { why } = persona.locale.commands;
  const say = persona.locale.panel.beliefs;

  function renderEvidence({ at, url, site, quote }: Evidence) {
    const trust = why.trusted(percent(trustIn(store, site)));

    return html`<blockquote>
      ${quote}
      <small>
        ${link(url, site)} · ${trust} · ${labels.shortDate(at)}
      </small>
    </blockquote>`;
  }

  const renderRival = ({ claim, confidence, evidence }: Belief) => html`<h3>${say.against}</h3>
    <p>${claim} <small>${percent(confidence)}</small></p>
    ${evidence.map(renderEvidence)}`;

  const renderReversal = ({ at, held, cause }: Reversal) =>
    html`<p><small>${labels.shortDate(at)}</small> ${why.reversal(held, why.causes[cause])}</p>`;

  function showBelief({ query }: Visit) {
    const belief = beliefById(store, query.id ?? '');
    if (!belief) return placeholder(say.notFound);

    const { id, evidence, rivals, reversals } = belief;
    const against = top(beliefsAgainst(store, belief), Infinity, (one) => -rivals.indexOf(one.id));

    return html`${evidence.map(renderEvidence)}
      ${against.map(renderRival)}
      ${reversals.length > 0 && html`<h3>${why.reversals}</h3>${reversals.map(renderReversal)}`}
      ${actions.forget(id)}`;
  }

  panel.routes.define({ name: 'belief', path: '/belief', handle: showBelief });
}
