// The drafts that wait for the owner, each in full, and what became of the last few.
import type { Context } from '../../kernel.ts';
import { Fault } from '../../lib/fault.ts';
import { html } from '../../lib/html.ts';
import { cut, oneLine } from '../../lib/text.ts';
import { asText } from '../../lib/validate.ts';
import type { Decision, Draft } from '../../voice/state.ts';
import type { Kit } from './kit.ts';
import { empty } from './marks.ts';

const DECISIONS = 2;
const GIST_LENGTH = 70;

export function outbox(ctx: Context, kit: Kit) {
  const say = kit.say.outbox;

  /** Two forms, so that Enter after a reason can never approve. */
  function answers({ id }: Draft) {
    const which = html`<input type="hidden" name="id" value="${id}">`;

    return html`<form method="post" action="/approve">
        ${which}<button>${say.approve}</button><output></output>
      </form>
      <form method="post" action="/reject">
        ${which}
        <input name="reason" autocomplete="off" placeholder="${say.reason}"
          aria-label="${say.reason}">
        <button class="quiet">${say.reject}</button><output></output>
      </form>`;
  }

  const waiting = (draft: Draft) => html`<article class="draft" id="draft-${draft.id}">
    <small>${draft.title}</small>
    <blockquote>${draft.text}</blockquote>
    ${!ctx.time.simulated && answers(draft)}
  </article>`;

  const decided = ({ at, verdict, text, note }: Decision) => html`<li>
    ${cut(oneLine(`${text}`), GIST_LENGTH)}
    <small>${say.verdicts[verdict]} · ${kit.shortDate(at)}${note && ` · ${note}`}</small>
  </li>`;

  function render() {
    const drafts = ctx.outbox.pending();
    return html`${drafts.length > 0 ? drafts.map(waiting) : empty(say.empty)}
      <ul class="entries past">${ctx.outbox.decided(DECISIONS).reverse().map(decided)}</ul>`;
  }

  ctx.panel.cards.define({ name: 'outbox', title: say.title, render });

  for (const name of ['approve', 'reject']) {
    ctx.panel.routes.define({
      name,
      path: `/${name}`,
      method: 'POST',
      async handle({ body, ask }) {
        if (!asText(body.id)) throw new Fault('usage', 'Name the draft by its "id".');

        await ask(name, { id: asText(body.id), reason: asText(body.reason) });
        return '';
      },
    });
  }
}
