// The "journal" card: the latest diary page, dreams and notes, up to the selected day.
import { noteNames, noteText } from '../../features/reading/queries.ts';
import { diaryOf } from '../../features/reflection/queries.ts';
import type { Context } from '../../kernel.ts';
import { addDays } from '../../lib/calendar.ts';
import { Fault } from '../../lib/fault.ts';
import { html } from '../../lib/html.ts';
import { storyOfDay } from '../../store/queries.ts';
import type { Helpers } from '../helpers/index.ts';
import { markdownTitle, renderMarkdown } from '../helpers/markdown.ts';
import { placeholder } from '../helpers/markup.ts';
import { RECENT_DAYS } from '../helpers/snapshot.ts';
import type { Query, Visit } from '../types.ts';

const NOTES_SHOWN = 5;
const DREAMS_SHOWN = 3;

const dateOfNote = (name: string) => name.slice(0, 10);

export function journal(ctx: Context, { labels, snapshot }: Helpers) {
  const { store } = ctx;
  const say = ctx.persona.locale.panel.journal;

  function renderDiary(lastDate: string) {
    for (let daysBack = 0; daysBack < RECENT_DAYS; daysBack++) {
      const date = addDays(lastDate, -daysBack);
      const text = diaryOf(store, date);
      if (!text) continue;

      return html`<div class="page"><h3>${labels.longDate(date)}</h3>${renderMarkdown(text)}</div>`;
    }
    return placeholder(say.empty);
  }

  function renderDreams(date: string) {
    const story = date === snapshot.today() ? snapshot.recentStory() : storyOfDay(ctx, date);
    const dreams = story
      .filter(({ kind }) => kind === 'dream')
      .slice(-DREAMS_SHOWN)
      .reverse()
      .map(({ at, text }) => html`<li>${text}<small>${labels.shortDate(at)}</small></li>`);
    if (dreams.length === 0) return undefined;

    return html`<div><h3>${say.dreams}</h3><ul class="entries dreams">${dreams}</ul></div>`;
  }

  function renderNote(name: string) {
    const title = markdownTitle(noteText(store, name)) ?? name;

    return html`<details class="note" id="note-${name}"
      data-src="/note?file=${encodeURIComponent(name)}">
      <summary>${title} <small>${labels.shortDate(dateOfNote(name))}</small></summary>
      <div data-loaded></div>
    </details>`;
  }

  function renderNotes(lastDate: string) {
    const names = noteNames(store)
      .filter((name) => dateOfNote(name) <= lastDate)
      .slice(-NOTES_SHOWN)
      .filter((name) => Date.parse(dateOfNote(name)))
      .reverse();
    if (names.length === 0) return undefined;

    return html`<div><h3>${say.notes}</h3>${names.map(renderNote)}</div>`;
  }

  function render(query: Query) {
    const date = snapshot.selectedDay(query);

    return html`${renderDiary(date)}
      <div class="pair">
        ${renderDreams(date)}
        ${renderNotes(date)}
      </div>`;
  }

  /** Reads only a name that the folder lists, so that no path can lead out of the folder. */
  function showNote({ query: { file = '' } }: Visit) {
    if (!noteNames(store).includes(file)) throw new Fault('absent', 'There is no such note.');
    return html`${renderMarkdown(noteText(store, file))}`;
  }

  ctx.panel.cards.define({ name: 'journal', title: say.title, area: 'wide', render });
  ctx.panel.routes.define({ name: 'note', path: '/note', handle: showNote });
}
