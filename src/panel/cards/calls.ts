// The "calls" card: the last model calls. Each opens to its whole request and answer.
import type { Context } from '../../kernel.ts';
import { sha256 } from '../../lib/digest.ts';
import { html } from '../../lib/html.ts';
import { latestCalls } from '../../model/queries.ts';
import type { RecordedCall } from '../../model/state.ts';
import type { Helpers } from '../helpers/index.ts';
import { paged, placeholder, remarks } from '../helpers/markup.ts';
import type { Query, Visit } from '../types.ts';

const CALLS_SHOWN = 6;
const PATH = '/panel/call';

const idOf = ({ at, text, answer }: RecordedCall) => sha256(at + text + answer).slice(0, 10);

export function calls({ persona: { locale }, store, panel }: Context, { labels }: Helpers) {
  const say = locale.panel.calls;

  function renderCall(call: RecordedCall) {
    const { at, prompt, model, failure } = call;

    return html`<details class="note" id="call-${idOf(call)}" data-place data-src="${PATH}?id=${idOf(call)}">
      <summary>${prompt}${remarks(labels.moment(at), model, failure && say.parts.failure)}</summary>
      <div class="call" data-loaded></div>
    </details>`;
  }

  function render(query: Query) {
    const { shown, more } = paged(
      latestCalls(store).reverse(),
      query,
      'calls',
      CALLS_SHOWN,
      locale,
    );
    return shown.length > 0 ? [shown.map(renderCall), more] : placeholder(say.empty);
  }

  function showCall({ query }: Visit) {
    const call = latestCalls(store).find((one) => idOf(one) === query.id);
    if (!call) return placeholder(say.notFound);

    const { system, text, answer, failure } = call;
    const parts = { system, text, schema: JSON.stringify(call.schema, null, 1), answer, failure };

    return html`${Object.entries(parts).map(
      ([part, content]) =>
        content && html`<h3>${say.parts[part as keyof typeof parts]}</h3><pre>${content}</pre>`,
    )}`;
  }

  panel.cards.define({ name: 'calls', title: say.title, view: 'setup', render });
  panel.routes.define({ name: 'panel-call', path: PATH, handle: showCall });
}
