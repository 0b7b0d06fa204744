// The "conversation" card: the last lines of the transcript, and a form to send a message.
import {
  isSaid,
  latestTranscript,
  personOf,
  type TranscriptLine,
  transcriptText,
  waitingMessages,
} from '../../features/conversation/queries.ts';
import type { Context } from '../../kernel.ts';
import { OWNER } from '../../lib/audience.ts';
import { clockTimeOf } from '../../lib/calendar.ts';
import { html } from '../../lib/html.ts';
import { asText } from '../../lib/validate.ts';
import { nameFor } from '../../locales/people.ts';
import type { Helpers } from '../helpers/index.ts';
import { placeholder } from '../helpers/markup.ts';
import type { Visit } from '../types.ts';

/** `hh chat` shows the rest. */
const LINES_SHOWN = 30;

export function conversation(ctx: Context, { labels, snapshot }: Helpers) {
  const { store, time } = ctx;
  const { name, locale } = ctx.persona;
  const say = locale.panel.conversation;

  function speakerOf(line: TranscriptLine): string {
    const person = personOf(line);
    const personName = nameFor(OWNER, person, locale);

    if (!isSaid(line)) return personName;
    return person === OWNER ? name : `${name} → ${personName}`;
  }

  function renderLine(line: TranscriptLine) {
    return html`<li id="said-${line.id}" class="${isSaid(line) ? 'its' : 'theirs'}">
      <p>${isSaid(line) ? line.text : transcriptText(line, locale)}</p>
      <small>${speakerOf(line)} · ${labels.shortDate(line.at)} ${clockTimeOf(line.at)}</small>
    </li>`;
  }

  /** Why the owner has no answer, if a message is waiting or none can be sent. */
  function notice(): string | undefined {
    if (time.simulated) return say.readOnly;
    if (!waitingMessages(store).some(({ from }) => from === OWNER)) return undefined;
    if (!snapshot.isRunning()) return say.waitingForRun;
    return snapshot.body()?.phase === 'asleep' ? say.waitingForMorning : say.waiting;
  }

  const form = html`<form id="compose" method="post" action="/say">
    <textarea id="message" name="text" rows="1" required
      placeholder="${say.placeholder(name)}" aria-label="${say.placeholder(name)}"></textarea>
    <button>${say.send}</button>
    <output></output>
  </form>`;

  function render() {
    const lines = latestTranscript(store, LINES_SHOWN);
    const transcript = html`<div class="thread" role="log" tabindex="0" aria-label="${say.title}">
      <ol>${lines.map(renderLine)}</ol>
    </div>`;

    return html`${lines.length > 0 ? transcript : placeholder(say.empty(name))}
      <p id="unanswered" class="key">${notice()}</p>
      ${!time.simulated && form}`;
  }

  function sendMessage({ body }: Visit) {
    ctx.conversation.hear({ from: OWNER, text: asText(body.text), via: 'cli' });
    return '';
  }

  ctx.panel.cards.define({ name: 'conversation', title: say.title, render });
  ctx.panel.routes.define({ name: 'say', path: '/say', method: 'POST', handle: sendMessage });
}
