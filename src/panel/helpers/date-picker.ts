// A heading with a field for the date, and links to the pages before and after it.
import { type Content, html } from '../../lib/html.ts';

interface Dates {
  date: string;
  today: string;
  earlier?: string;
  later?: string;
}

type Words = Record<'pick' | 'earlier' | 'later' | 'latest', string>;

export function datePicker({ date, today, earlier, later }: Dates, say: Words, heading: Content) {
  // An empty `day` means today, so that a page that stays open moves on with the days.
  function arrow(id: 'earlier' | 'later', to: string | undefined, sign: string) {
    if (!to) return html`<span aria-hidden="true"></span>`;
    return html`<a data-step="${id}" href="?day=${to < today && to}" aria-label="${say[id]}">${sign}</a>`;
  }

  return html`<div class="date">
    <h3>${heading}</h3>
    <nav aria-label="${say.pick}">
      ${date < today ? html`<a class="latest" href="?day=">${say.latest}</a>` : html`<i></i>`}
      <span>${arrow('earlier', earlier, '‹')}</span>
      <form method="get">
        <input type="date" name="day" value="${date}" max="${today}" aria-label="${say.pick}">
      </form>
      <span>${arrow('later', later, '›')}</span>
    </nav>
  </div>`;
}
