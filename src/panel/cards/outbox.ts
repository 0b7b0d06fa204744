// The "outbox" card: the drafts that wait for approval, and the latest decisions.
import type { Context } from '../../kernel.ts';
import { Fault } from '../../lib/fault.ts';
import { html } from '../../lib/html.ts';
import { cut, oneLine } from '../../lib/text.ts';
import { asText } from '../../lib/validate.ts';
import { latestDecisions, pendingDrafts } from '../../voice/queries.ts';
import type { Decision, Draft } from '../../voice/state.ts';
import type { Helpers } from '../helpers/index.ts';
import { placeholder } from '../helpers/markup.ts';
import type { Route } from '../types.ts';

const DECISIONS_SHOWN = 2;
const MAX_EXCERPT_LENGTH = 70;

function decisionRoute(request: 'approve' | 'reject'): Route {
  return {
    name: request,
    path: `/${request}`,
    method: 'POST',

    async handle({ body, ask }) {
      const id = asText(body.id);
      if (!id) throw new Fault('usage', 'Name the draft by its "id".');

      await ask(request, { id, reason: asText(body.reason) });
      return '';
    },
  };
}

export function outbox({ persona, store, time, panel }: Context, { labels }: Helpers) {
  const say = persona.locale.panel.outbox;

  /** There are two forms, so that Enter in the reason field can never approve. */
  function renderForms({ id }: Draft) {
    const idField = html`<input type="hidden" name="id" value="${id}">`;

    return html`<form method="post" action="/approve">
        ${idField}<button>${say.approve}</button><output></output>
      </form>
      <form method="post" action="/reject">
        ${idField}
        <input name="reason" autocomplete="off" placeholder="${say.reason}"
          aria-label="${say.reason}">
        <button class="quiet">${say.reject}</button><output></output>
      </form>`;
  }

  const renderDraft = (draft: Draft) => html`<article class="draft" id="draft-${draft.id}">
    <small>${draft.title}</small>
    <blockquote>${draft.text}</blockquote>
    ${!time.simulated && renderForms(draft)}
  </article>`;

  const renderDecision = ({ at, verdict, text, note }: Decision) => html`<li>
    ${cut(oneLine(`${text}`), MAX_EXCERPT_LENGTH)}
    <small>${say.verdicts[verdict]} · ${labels.shortDate(at)}${note && ` · ${note}`}</small>
  </li>`;

  function render() {
    const drafts = pendingDrafts(store);
    const decisions = latestDecisions(store, DECISIONS_SHOWN).toReversed();

    return html`${drafts.length > 0 ? drafts.map(renderDraft) : placeholder(say.empty)}
      <ul class="entries past">${decisions.map(renderDecision)}</ul>`;
  }

  panel.cards.define({ name: 'outbox', title: say.title, render });
  panel.routes.define(decisionRoute('approve'));
  panel.routes.define(decisionRoute('reject'));
}
