// The questions that press on it, the hardest first, and the last that it settled if there is room.

import type { Thread } from '../../features/beliefs/state.ts';
import type { Context } from '../../kernel.ts';
import { html } from '../../lib/html.ts';
import { top } from '../../lib/math.ts';
import type { Kit } from './kit.ts';
import { empty, meter } from './marks.ts';

const IN_VIEW = 3;

export function questions(ctx: Context, kit: Kit) {
  const { threads } = ctx;
  const say = kit.say.questions;

  function pressing(thread: Thread) {
    const { at, question, ponders, missing } = thread;
    const age = [say.since(kit.shortDate(at)), ponders > 0 && say.tries(ponders)].filter(Boolean);

    return html`<li class="tone-coherence">
      ${question}
      ${missing && missing !== question && html`<small>${say.missing(missing)}</small>`}
      <small class="pressure">${meter(threads.pressure(thread))}${age.join(' · ')}</small>
    </li>`;
  }

  const settled = ({ at, endedAt = at, question, answer }: Thread) => html`<li>
    ${question} <em>${answer}</em>
    <small>${say.settled(kit.shortDate(endedAt))}</small>
  </li>`;

  function render() {
    const open = threads.open().map(pressing);
    const rest = open.splice(IN_VIEW);
    const closed = threads.all().filter(({ status }) => status === 'closed');
    const last = top(closed, IN_VIEW - open.length, ({ at, endedAt = at }) => Date.parse(endedAt));

    const more = html`<details class="more">
      <summary>${say.more(rest.length)}</summary><ul class="entries">${rest}</ul>
    </details>`;

    return html`${open.length > 0 ? html`<ul class="entries">${open}</ul>` : empty(say.empty)}
      ${rest.length > 0 && more}
      <ul class="entries past">${last.map(settled)}</ul>`;
  }

  ctx.panel.cards.define({ name: 'questions', title: say.title, render });
}
