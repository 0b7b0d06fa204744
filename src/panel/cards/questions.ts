// The "questions" card: the open questions by pressure, and the latest answers if there is room.
import {
  latestClosedQuestions,
  openQuestions,
  pressureOf,
} from '../../features/beliefs/queries.ts';
import type { Thread } from '../../features/beliefs/state.ts';
import type { Context } from '../../kernel.ts';
import { html } from '../../lib/html.ts';
import type { Helpers } from '../helpers/index.ts';
import { meter, placeholder } from '../helpers/markup.ts';

/** Further open questions are collapsed. */
const QUESTIONS_SHOWN = 3;

export function questions({ persona, store, time, panel }: Context, { labels }: Helpers) {
  const say = persona.locale.panel.questions;

  function renderOpen(thread: Thread) {
    const { at, question, ponders, missing } = thread;
    const facts = [say.since(labels.shortDate(at)), ponders > 0 && say.ponders(ponders)];
    const pressure = meter(pressureOf(thread, time.now()));

    return html`<li class="tone-coherence">
      ${question}
      ${missing && missing !== question && html`<small>${say.missing(missing)}</small>`}
      <small class="pressure">${pressure}${facts.filter(Boolean).join(' · ')}</small>
    </li>`;
  }

  const renderClosed = ({ at, endedAt = at, question, answer }: Thread) => html`<li>
    ${question} <em>${answer}</em>
    <small>${say.closed(labels.shortDate(endedAt))}</small>
  </li>`;

  function render() {
    const open = openQuestions(store, time.now()).map(renderOpen);
    const shown = open.slice(0, QUESTIONS_SHOWN);
    const collapsed = open.slice(QUESTIONS_SHOWN);
    const closed = latestClosedQuestions(store, QUESTIONS_SHOWN - shown.length);

    const more = html`<details class="more">
      <summary>${say.more(collapsed.length)}</summary><ul class="entries">${collapsed}</ul>
    </details>`;

    return html`${shown.length > 0 ? html`<ul class="entries">${shown}</ul>` : placeholder(say.empty)}
      ${collapsed.length > 0 && more}
      <ul class="entries past">${closed.map(renderClosed)}</ul>`;
  }

  panel.cards.define({ name: 'questions', title: say.title, view: 'mind', render });
}
