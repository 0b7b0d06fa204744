// The "conversation" card: the thread with the owner or with a guest, and the box for a message.
import {
  allPeople,
  appNameOf,
  fullText,
  isSaid,
  REDO,
  type TranscriptLine,
  transcriptWith,
  waitingMessages,
  whyNoAnswer,
} from '../../features/conversation/queries.ts';
import type { Context } from '../../kernel.ts';
import { type Audience, OWNER } from '../../lib/audience.ts';
import { clockTimeOf } from '../../lib/calendar.ts';
import { type Content, html, withLinks } from '../../lib/html.ts';
import { clamp } from '../../lib/math.ts';
import { cut } from '../../lib/text.ts';
import { nameFor } from '../../locales/people.ts';
import type { Attachment, Heard } from '../../voice/messages.ts';
import type { Helpers } from '../helpers/index.ts';
import { placeholder } from '../helpers/markup.ts';
import { MAX_FILE_BYTES } from '../routes/say.ts';
import type { Query } from '../types.ts';

/** How many lines are shown at first and added at each scroll, and the most. `hh chat` shows all. */
const LINES = { perPage: 40, max: 10_000 };
const MAX_EXCERPT_LENGTH = 300;

export function conversation(ctx: Context, { labels, snapshot, actions }: Helpers) {
  const { store, time } = ctx;
  const { name, locale } = ctx.persona;
  const say = locale.panel.conversation;

  const redoPath = actions.define(REDO, async ({ id, text }, { ask }) => {
    // `id` lets `actions.controls` find this request while it waits.
    await ask(REDO, { id, message: id, text, via: 'cli' });
    return '';
  });

  function renderAttachment({ kind, name, text = '', failure, cause }: Attachment) {
    const words = locale.story.message;
    const what = name ?? words.kinds[kind];

    return html`<span class="attachment">
      <b>${failure ? words.notTakenIn(what) : what}</b> ${cut(cause ?? text, MAX_EXCERPT_LENGTH)}
    </span>`;
  }

  function renderWords(line: TranscriptLine): Content {
    if (isSaid(line)) return withLinks(line.text);

    const { attachments = [], ...message } = line;
    return [
      attachments.map(renderAttachment),
      withLinks(fullText(message, locale, MAX_EXCERPT_LENGTH)),
    ];
  }

  function renderLine(line: TranscriptLine, index: number, lines: TranscriptLine[]) {
    const date = line.at.slice(0, 10);
    const startsDay = !lines[index - 1]?.at.startsWith(date);

    return html`${startsDay && html`<li class="new-day" id="day-${date}">${labels.longDate(date)}</li>`}
      <li id="said-${line.id}" class="${isSaid(line) ? 'its' : 'theirs'}">
        <p>${isSaid(line) && html`<span class="unseen">${name}: </span>`}${renderWords(line)}</p>
        <small>${clockTimeOf(line.at)}</small>
      </li>`;
  }

  /** Both erase the last answer, so "again" is offered only if another can come. */
  function renderRedo(lines: TranscriptLine[], canAnswer: boolean) {
    const message = lines.findLast((line): line is Heard => !isSaid(line));
    const last = lines.at(-1);
    const isAnswered = message && last && isSaid(last) && last.replyTo?.includes(message.id);
    if (!message || (!isAnswered && last !== message)) return undefined;

    const { id, text } = message;
    const fields = html`<textarea name="text" required aria-label="${say.edit}">${text}</textarea>`;

    return html`<li id="redo-${id}">${actions.controls(
      id,
      isAnswered && canAnswer && actions.form(redoPath, say.again, { id, isQuiet: true }),
      actions.folded(say.edit, actions.form(redoPath, say.send, { id, fields, isEditing: true })),
    )}</li>`;
  }

  const composer = html`<form id="compose" method="post" action="/say">
    <label class="attach" title="${say.attach}">
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M12 5v14M5 12h14"/></svg>
      <input type="file" name="files" multiple class="unseen" aria-label="${say.attach}"
        data-max-bytes="${MAX_FILE_BYTES}" data-too-large="${say.tooLarge(MAX_FILE_BYTES / 1e6)}">
    </label>
    <textarea id="message" name="text" rows="1" enterkeyhint="send"
      placeholder="${say.placeholder(name)}" aria-label="${say.placeholder(name)}"></textarea>
    <button>${say.send}</button>
    <span id="chosen" data-loaded></span>
    <output></output>
  </form>`;

  function renderTabs(people: readonly Audience[], current: Audience) {
    const tabs = people.map(
      (person) => html`<a href="?${new URLSearchParams({ with: person, lines: '' }).toString()}"
        aria-current="${`${person === current}`}">${nameFor(OWNER, person, locale, appNameOf(store, person))}</a>`,
    );
    return people.length > 1 && html`<div class="tabs">${tabs}</div>`;
  }

  function render(query: Query) {
    const people = [...new Set([OWNER, ...allPeople(store).map(({ id }) => id)])];
    const person = people.find((one) => one === query.with) ?? OWNER;
    const canWrite = person === OWNER && !time.simulated;

    const count = clamp(Math.round(Number(query.lines)) || 0, LINES.perPage, LINES.max);
    const found = transcriptWith(store, person, count + 1);
    const lines = found.slice(-count);
    const earlier = html`<li id="earlier-${count}" class="new-day">
      <a href="?lines=${count + LINES.perPage}" data-auto>${say.earlier}</a>
    </li>`;

    const isWaiting = canWrite && waitingMessages(store).some(({ from }) => from === OWNER);
    const delay = canWrite && whyNoAnswer(ctx, OWNER, locale);
    const typing = html`<li id="typing" class="its"><p><i></i><i></i><i></i><span class="unseen">${say.typing(name)}</span></p></li>`;

    return html`<p class="partner"><strong>${name}</strong> ${snapshot.stateText()}</p>
      ${renderTabs(people, person)}
      <div class="thread" role="log" tabindex="0" aria-label="${say.title}">
        <ol>
          ${found.length > count && count < LINES.max && earlier}
          ${lines.map(renderLine)}
          ${isWaiting && !delay ? typing : canWrite && renderRedo(lines, !delay)}
        </ol>
        ${lines.length === 0 && placeholder(say.empty(name))}
      </div>
      <p id="unanswered" role="status">${time.simulated ? say.readOnly : isWaiting && delay}</p>
      ${canWrite && composer}`;
  }

  ctx.panel.cards.define({
    name: 'conversation',
    title: say.title,
    view: 'talk',
    area: 'top',
    render,
  });
}
