// The story of a day, as a timeline. The part that it is living lies open, and the rest is folded.

import type { Context } from '../../kernel.ts';
import { addDays, clockTimeOf } from '../../lib/calendar.ts';
import { sha256 } from '../../lib/digest.ts';
import { html } from '../../lib/html.ts';
import type { StoryLine } from '../../store/state.ts';
import type { Query } from '../types.ts';
import { foretold } from './foretold.ts';
import type { Kit } from './kit.ts';
import { empty } from './marks.ts';
import { telling } from './telling.ts';

type Part = { name: keyof Kit['say']['day']['parts']; lines: StoryLine[] };

/** Today opens on at least this many of its last lines. */
const LINES_IN_VIEW = 10;
/** A folded part shows a bead for each line, up to this many. */
const MAX_BEADS = 24;

function partAt(at: string): Part['name'] {
  const time = clockTimeOf(at);
  if (time < '04:00' || time >= '22:00') return 'night';
  if (time < '12:00') return 'morning';
  return time < '18:00' ? 'afternoon' : 'evening';
}

function partsOf(lines: readonly StoryLine[]): Part[] {
  const parts: Part[] = [];
  for (const line of lines) {
    const name = partAt(line.at);
    if (parts.at(-1)?.name !== name) parts.push({ name, lines: [] });
    parts.at(-1)?.lines.push(line);
  }
  return parts;
}

export function day(ctx: Context, kit: Kit) {
  const words = ctx.persona.locale.story;
  const say = kit.say.day;

  function entry({ at, kind, text, label, step }: StoryLine) {
    const told = html`<time datetime="${at}">${clockTimeOf(at)}</time>
      <b>${label ?? words.labels[kind] ?? kind}</b>
      <span class="told">${telling(text, words)}</span>`;

    const line = step
      ? html`<details data-src="/why?${`${new URLSearchParams({ step, at })}`}">
          <summary class="line">${told}</summary>
          <div class="why" data-loaded></div>
        </details>`
      : html`<div class="line">${told}</div>`;

    const id = step ?? sha256(at + kind + text).slice(0, 10);
    return html`<li id="line-${id}" class="${kit.toneOf(kind)} kind-${kind}">${line}</li>`;
  }

  function part({ name, lines }: Part, isOpen: boolean) {
    const beads = lines.slice(0, MAX_BEADS).map(({ kind }) => kit.toneOf(kind));

    return html`<details class="part" id="part-${lines[0]?.at}" ${isOpen && 'open'}>
      <summary>
        <span>${say.parts[name]}</span>
        <span class="beads">${beads.map((tone) => html`<i class="${tone}"></i>`)}</span>
        <small>${say.moments(lines.length)}</small>
      </summary>
      <ol>${lines.map(entry)}</ol>
    </details>`;
  }

  function heading(date: string) {
    const isPast = date < kit.today();
    const next = addDays(date, 1);
    const later = html`<a id="later" href="?day=${next < kit.today() && next}"
      aria-label="${say.later}">›</a>`;

    return html`<div class="date">
      <h3>${kit.weekday(date)} <span>${kit.longDate(date)}</span></h3>
      <nav aria-label="${say.pick}">
        ${isPast && html`<a id="latest" class="latest" href="?day=">${say.latest}</a>`}
        <a id="earlier" href="?day=${addDays(date, -1)}" aria-label="${say.earlier}">‹</a>
        <form method="get">
          <input type="date" name="day" value="${date}" max="${kit.today()}"
            aria-label="${say.pick}">
        </form>
        ${isPast ? later : html`<span aria-hidden="true">›</span>`}
      </nav>
    </div>`;
  }

  function render(query: Query) {
    if (!ctx.clock.phase()) return foretold(ctx, kit);

    const date = kit.dayOf(query);
    const isToday = date === kit.today();
    const lines = isToday ? kit.todaysStory() : ctx.story.ofDay(date);
    const inView = new Set(isToday ? lines.slice(-LINES_IN_VIEW) : lines);
    const isOpen = (one: Part) => one.lines.some((line) => inView.has(line));

    return html`${heading(date)}
      ${partsOf(lines).map((one) => part(one, isOpen(one)))}
      ${lines.length > 0 ? html`<p class="key">${say.hint}</p>` : empty(say.blank)}`;
  }

  ctx.panel.cards.define({ name: 'day', title: say.title, area: 'main', render });
}
