// The "journal" card: the diary page of the selected day, or the last before it, and the dreams.
import { diaryDates, diaryOf } from '../../features/reflection/queries.ts';
import type { Context } from '../../kernel.ts';
import { isDate } from '../../lib/calendar.ts';
import { html } from '../../lib/html.ts';
import { storyOfDay } from '../../store/queries.ts';
import { datePicker } from '../helpers/date-picker.ts';
import type { Helpers } from '../helpers/index.ts';
import { renderMarkdown } from '../helpers/markdown.ts';
import { placeholder } from '../helpers/markup.ts';
import type { Query } from '../types.ts';

const DREAMS_SHOWN = 3;

export function journal(ctx: Context, { labels, snapshot }: Helpers) {
  const { store } = ctx;
  const { locale } = ctx.persona;
  const say = locale.panel.journal;

  function renderDreams(date: string) {
    const story = date === snapshot.today() ? snapshot.recentStory() : storyOfDay(ctx, date);
    const dreams = story
      .filter(({ kind }) => kind === 'dream')
      .slice(-DREAMS_SHOWN)
      .reverse()
      .map(({ at, text }) => html`<li>${text}<small>${labels.shortDate(at)}</small></li>`);

    return (
      dreams.length > 0 && html`<h3>${say.dreams}</h3><ul class="entries dreams">${dreams}</ul>`
    );
  }

  function render(query: Query) {
    const dates = diaryDates(store).filter(isDate);
    const selected = snapshot.selectedDay(query);
    const date = dates.findLast((one) => one <= selected) ?? dates[0];
    if (!date) return [placeholder(say.empty), renderDreams(selected)];

    const today = snapshot.today();
    const isToday = selected === today;
    const isMissing = selected !== date && !isToday;
    const index = dates.indexOf(date);

    // Today may have no page yet. The page that is shown then counts as the latest.
    const pickerDates = {
      date: isToday ? date : selected,
      today: isToday ? date : today,
      earlier: dates[index - 1],
      later: dates[index + 1],
    };

    return html`${datePicker(pickerDates, say, labels.longDate(date))}
      ${isMissing && html`<p class="key">${say.nothingOn(labels.longDate(selected))}</p>`}
      <div class="page">${renderMarkdown(diaryOf(store, date) ?? '')}</div>
      ${renderDreams(selected)}`;
  }

  ctx.panel.cards.define({ name: 'journal', title: say.title, view: 'desk', area: 'main', render });
}
