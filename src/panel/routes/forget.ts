// The routes that forget a record: the preview of all that would go, and the erasure.
import type { Context } from '../../kernel.ts';
import { html } from '../../lib/html.ts';
import { cut, oneLine } from '../../lib/text.ts';
import { asText } from '../../lib/validate.ts';
import type { Helpers } from '../helpers/index.ts';
import type { Visit } from '../types.ts';

const MAX_TEXT_LENGTH = 160;

export function forget({ persona, store, panel }: Context, { actions }: Helpers) {
  const say = persona.locale.panel.forget;
  const entry = (text: string, label: string) =>
    html`<li>${cut(oneLine(text), MAX_TEXT_LENGTH)}<small>${label}</small></li>`;

  function preview({ query: { id = '' } }: Visit) {
    const { records, passages, untouched } = store.planErasure({ id });
    const elsewhere = [...passages()].flatMap(([file, found]) =>
      [...new Set(found)].map((passage) => entry(passage, file)),
    );

    return html`<div class="forgetting">
      <p>${say.warning}</p>
      <ul class="entries">${records.map(({ kind, text }) => entry(text, say.kinds[kind] ?? kind))}</ul>
      ${elsewhere.length > 0 && html`<p>${say.passages}</p><ul class="entries">${elsewhere}</ul>`}
      <p class="key">${untouched.map(say.untouched)} ${say.limits}</p>
      ${actions.form('/forget', say.confirm, { id })}
    </div>`;
  }

  async function erase({ body, ask }: Visit) {
    await ask('forget', { id: asText(body.id) });
    return say.done;
  }

  panel.routes.define({ name: 'forget-preview', path: '/forget', handle: preview });
  panel.routes.define({ name: 'forget', path: '/forget', method: 'POST', handle: erase });
}
