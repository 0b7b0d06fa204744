// The routes behind an opened belief: its evidence, rivals and reversals, and forgetting it.
import { beliefById, beliefsAgainst, trustIn } from '../../features/beliefs/queries.ts';
import type { Belief, Evidence, Reversal } from '../../features/beliefs/state.ts';
import type { Context } from '../../kernel.ts';
import { percent } from '../../lib/format.ts';
import { html, link } from '../../lib/html.ts';
import { top } from '../../lib/math.ts';
import { asText } from '../../lib/validate.ts';
import type { Helpers } from '../helpers/index.ts';
import { placeholder } from '../helpers/markup.ts';
import type { Visit } from '../types.ts';

export function beliefDetails({ persona, store, time, panel }: Context, { labels }: Helpers) {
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
    const forgetLink = html`<details class="more" data-src="/forget?id=${encodeURIComponent(id)}">
      <summary>${say.forget}</summary>
      <div data-loaded></div>
    </details>`;

    return html`${evidence.map(renderEvidence)}
      ${against.map(renderRival)}
      ${reversals.length > 0 && html`<h3>${why.reversals}</h3>${reversals.map(renderReversal)}`}
      ${!time.simulated && forgetLink}`;
  }

  /** Lists what would be erased, and asks for confirmation. */
  function previewForget({ query: { id = '' } }: Visit) {
    const records = store.erase(id, { preview: true });

    return html`<form method="post" action="/forget" class="forgetting">
      <p>${say.forgetWarning}</p>
      <ul>${records.map(({ text }) => html`<li>${text}</li>`)}</ul>
      <input type="hidden" name="id" value="${id}">
      <button>${say.confirm}</button><output></output>
    </form>`;
  }

  async function forget({ body, ask }: Visit) {
    await ask('forget', { id: asText(body.id) });
    return '';
  }

  panel.routes.define({ name: 'belief', path: '/belief', handle: showBelief });
  panel.routes.define({ name: 'forget-preview', path: '/forget', handle: previewForget });
  panel.routes.define({ name: 'forget', path: '/forget', method: 'POST', handle: forget });
}
