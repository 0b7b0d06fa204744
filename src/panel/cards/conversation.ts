// The end of the conversation, and a place to add to it.

import {
  isSaid,
  latestTranscript,
  personOf,
  type TranscriptLine,
} from '../../features/conversation/queries.ts';
import type { Context } from '../../kernel.ts';
import { type Audience, OWNER } from '../../lib/audience.ts';
import { clockTimeOf } from '../../lib/calendar.ts';
import { html } from '../../lib/html.ts';
import { asText } from '../../lib/validate.ts';
import { nameFor } from '../../locales/people.ts';
import type { Visit } from '../types.ts';
import type { Kit } from './kit.ts';
import { empty } from './marks.ts';

/** `hh chat` has the rest. */
const LINES = 30;

export function conversation(ctx: Context, kit: Kit) {
  const { store, time } = ctx;
  const { name, locale } = ctx.persona;
  const say = kit.say.talk;

  const nameOf = (person: Audience) => nameFor(OWNER, person, locale);

  function bubble(line: TranscriptLine) {
    const isIts = isSaid(line);
    const person = personOf(line);
    const speaker = isIts
      ? name + (person === OWNER ? '' : ` → ${nameOf(person)}`)
      : nameOf(person);

    return html`<li id="said-${line.id}" class="${isIts ? 'its' : 'theirs'}">
      <p>${line.text}</p>
      <small>${speaker} · ${kit.shortDate(line.at)} ${clockTimeOf(line.at)}</small>
    </li>`;
  }

  function whyNoAnswer() {
    if (time.simulated || !ctx.conversation.waiting().some(({ from }) => from === OWNER)) return;
    if (!store.writer()) return say.waitingForRun;
    return ctx.clock.phase() === 'asleep' ? say.waitingForMorning : say.waiting;
  }

  const form = html`<form id="compose" method="post" action="/say">
    <textarea id="message" name="text" rows="1" required
      placeholder="${say.prompt(name)}" aria-label="${say.prompt(name)}"></textarea>
    <button>${say.send}</button>
    <output></output>
  </form>`;

  function render() {
    const lines = latestTranscript(store, LINES);
    const thread = html`<div class="thread" role="log" tabindex="0" aria-label="${say.title}">
      <ol>${lines.map(bubble)}</ol>
    </div>`;

    return html`${lines.length > 0 ? thread : empty(say.empty(name))}
      <p id="unanswered" class="key">${time.simulated ? say.readOnly : whyNoAnswer()}</p>
      ${!time.simulated && form}`;
  }

  function handle({ body }: Visit) {
    ctx.conversation.hear({ from: OWNER, text: asText(body.text), via: 'cli' });
    return '';
  }

  ctx.panel.cards.define({ name: 'conversation', title: say.title, render });
  ctx.panel.routes.define({ name: 'say', path: '/say', method: 'POST', handle });
}
