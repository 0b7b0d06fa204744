// What opens under a belief: who said so and in what words, what speaks against it, when it changed
// its mind, and the way to have it forgotten, which first shows what would go.

import type { Belief, Evidence, Reversal } from '../../features/beliefs/state.ts';
import type { Context } from '../../kernel.ts';
import { percent } from '../../lib/format.ts';
import { html, link } from '../../lib/html.ts';
import { asText } from '../../lib/validate.ts';
import type { Visit } from '../types.ts';
import type { Kit } from './kit.ts';
import { empty } from './marks.ts';

export function grounds(ctx: Context, kit: Kit) {
  const { why } = ctx.persona.locale.commands;
  const { routes } = ctx.panel;
  const say = kit.say.beliefs;

  const quoted = ({ at, url, site, quote }: Evidence) => html`<blockquote>
    ${quote}
    <small>
      ${link(url, site)} · ${why.trusted(percent(ctx.sources.trustOf(site)))} · ${kit.shortDate(at)}
    </small>
  </blockquote>`;

  const rival = ({ claim, confidence, evidence }: Belief) => html`<h3>${say.against}</h3>
    <p>${claim} <small>${percent(confidence)}</small></p>
    ${evidence.map(quoted)}`;

  const reversal = ({ at, held, cause }: Reversal) =>
    html`<p><small>${kit.shortDate(at)}</small> ${why.reversal(held, why.causes[cause])}</p>`;

  function show({ query }: Visit) {
    const belief = ctx.beliefs.get(query.id ?? '');
    if (!belief) return empty(say.gone);

    const { id, evidence, rivals, reversals } = belief;
    const forgetting = html`<details class="more" data-src="/forget?id=${encodeURIComponent(id)}">
      <summary>${say.forget}</summary>
      <div data-loaded></div>
    </details>`;

    return html`${evidence.map(quoted)}
      ${rivals.flatMap((other) => ctx.beliefs.get(other) ?? []).map(rival)}
      ${reversals.length > 0 && html`<h3>${why.reversals}</h3>${reversals.map(reversal)}`}
      ${!ctx.time.simulated && forgetting}`;
  }

  function preview({ query: { id = '' } }: Visit) {
    const going = ctx.store.erase(id, { preview: true });

    return html`<form method="post" action="/forget" class="forgetting">
      <p>${say.wouldGo}</p>
      <ul>${going.map(({ text }) => html`<li>${text}</li>`)}</ul>
      <input type="hidden" name="id" value="${id}">
      <button>${say.confirm}</button><output></output>
    </form>`;
  }

  async function forget({ body, ask }: Visit) {
    await ask('forget', { id: asText(body.id) });
    return '';
  }

  routes.define({ name: 'belief', path: '/belief', handle: show });
  routes.define({ name: 'forget-preview', path: '/forget', handle: preview });
  routes.define({ name: 'forget', path: '/forget', method: 'POST', handle: forget });
}
