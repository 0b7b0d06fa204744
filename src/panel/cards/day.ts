// The "day" card: a day's story as a timeline, in parts that can be collapsed.
import type { Context } from '../../kernel.ts';
import { addDays, clockTimeOf } from '../../lib/calendar.ts';
import { sha256 } from '../../lib/digest.ts';
import { html } from '../../lib/html.ts';
import { cut, oneLine } from '../../lib/text.ts';
import type { Locale } from '../../locales/types.ts';
import { storyOfDay } from '../../store/queries.ts';
import type { StoryLine } from '../../store/state.ts';
import { datePicker } from '../helpers/date-picker.ts';
import { highlightBet } from '../helpers/highlight-bet.ts';
import type { Helpers } from '../helpers/index.ts';
import { placeholder } from '../helpers/markup.ts';
import type { Query } from '../types.ts';

interface PartOfDay {
  name: keyof Locale['panel']['day']['parts'];
  lines: StoryLine[];
}

/** Today's parts start collapsed, except those that contain this many of the last lines. */
const MIN_VISIBLE_LINES = 10;
/** A collapsed part shows a dot for each line, up to this many. */
const MAX_DOTS = 24;
/** The lines of these kinds quote a message, which the conversation shows whole. */
const MESSAGE_KINDS = ['heard', 'reply'];
const MAX_MESSAGE_LENGTH = 200;

function partNameAt(at: string): PartOfDay['name'] {
  const time = clockTimeOf(at);
  if (time < '04:00' || time >= '22:00') return 'night';
  if (time < '12:00') return 'morning';
  return time < '18:00' ? 'afternoon' : 'evening';
}

function splitIntoParts(lines: readonly StoryLine[]): PartOfDay[] {
  const parts: PartOfDay[] = [];

  for (const line of lines) {
    const name = partNameAt(line.at);
    if (parts.at(-1)?.name !== name) parts.push({ name, lines: [] });
    parts.at(-1)?.lines.push(line);
  }
  return parts;
}

export function day(ctx: Context, { labels, snapshot }: Helpers) {
  const words = ctx.persona.locale.story;
  const say = ctx.persona.locale.panel.day;

  /** A line that a step added can be opened, to show that step. */
  function renderLine({ at, kind, text, label, step }: StoryLine, date: string) {
    const shown = MESSAGE_KINDS.includes(kind) ? cut(oneLine(text), MAX_MESSAGE_LENGTH) : text;
    const content = html`<time datetime="${at}">${clockTimeOf(at)}</time>
      <b>${label ?? words.labels[kind] ?? kind}</b>
      <span class="told">${highlightBet(shown, words)}</span>`;

    const line = step
      ? html`<details id="why-${step}" data-place="day=${date}" data-src="/why?${new URLSearchParams({ step, at }).toString()}">
          <summary class="line">${content}</summary>
          <div class="why" data-loaded></div>
        </details>`
      : html`<div class="line">${content}</div>`;

    const id = step ?? sha256(at + kind + text).slice(0, 10);
    return html`<li id="line-${id}" class="${labels.colourClass(kind)} kind-${kind}">${line}</li>`;
  }

  function renderPart({ name, lines }: PartOfDay, date: string, isOpen: boolean) {
    const dots = lines
      .slice(0, MAX_DOTS)
      .map(({ kind }) => html`<i class="${labels.colourClass(kind)}"></i>`);

    return html`<details class="part" id="part-${lines[0]?.at}" ${isOpen && 'open'}>
      <summary>
        <span>${say.parts[name]}</span>
        <span class="beads">${dots}</span>
        <small>${say.lineCount(lines.length)}</small>
      </summary>
      <ol>${lines.map((line) => renderLine(line, date))}</ol>
    </details>`;
  }

  function renderHeading(date: string) {
    const today = snapshot.today();
    const dates = {
      date,
      today,
      earlier: addDays(date, -1),
      later: date < today ? addDays(date, 1) : undefined,
    };
    return datePicker(
      dates,
      say,
      html`${labels.weekday(date)} <span>${labels.longDate(date)}</span>`,
    );
  }

  /** Shown until the life is born. Only the lines of waking and sleep have a time. */
  function renderSampleDay() {
    const times: Record<string, string> = ctx.persona.rhythm;
    const lines = Object.entries(say.sampleDay).map(
      ([kind, text]) => html`<li class="line ${labels.colourClass(kind)}">
        <time>${times[kind]}</time>
        <b>${words.labels[kind]}</b>
        <span class="told bet">${text}</span>
      </li>`,
    );
    return html`${placeholder(say.unborn)}<div class="part foretold"><ol>${lines}</ol></div>`;
  }

  function render(query: Query) {
    if (!snapshot.body()) return renderSampleDay();

    const date = snapshot.selectedDay(query);
    const isToday = date === snapshot.today();
    const lines = isToday ? snapshot.todaysStory() : storyOfDay(ctx, date);

    const visible = new Set(isToday ? lines.slice(-MIN_VISIBLE_LINES) : lines);
    const isOpen = (part: PartOfDay) => part.lines.some((line) => visible.has(line));

    return html`${renderHeading(date)}
      ${splitIntoParts(lines).map((part) => renderPart(part, date, isOpen(part)))}
      ${lines.length > 0 ? html`<p class="key">${say.hint}</p>` : placeholder(say.empty)}`;
  }

  ctx.panel.cards.define({ name: 'day', title: say.title, area: 'main', render });
}
