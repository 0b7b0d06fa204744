// Its diary, notes and dreams, up to the day that the reader has turned to.

import type { Context } from '../../kernel.ts';
import { parseHttpUrl } from '../../lib/address.ts';
import { addDays } from '../../lib/calendar.ts';
import { Fault } from '../../lib/fault.ts';
import { html, link } from '../../lib/html.ts';
import type { StoryLine } from '../../store/state.ts';
import type { Query, Visit } from '../types.ts';
import { type Kit, RECENT_DAYS } from './kit.ts';
import { empty } from './marks.ts';

const NOTES = 5;
const DREAMS = 3;

/** The little Markdown that it writes, less the title: headings, paragraphs, numbered sources. */
function prose(markdown: string) {
  const lines = markdown.split('\n').filter((line) => line.trim() && !line.startsWith('# '));

  return lines.map((line) => {
    const [, number, address = ''] = /^(\d+)\. <(\S+)>$/.exec(line) ?? [];
    const source = parseHttpUrl(address);

    if (source) return html`<small>${number}. ${link(source.href, source.hostname)}</small> `;
    return line.startsWith('## ') ? html`<h4>${line.slice(3)}</h4>` : html`<p>${line}</p>`;
  });
}

export function journal(ctx: Context, kit: Kit) {
  const { store } = ctx;
  const say = kit.say.journal;

  function diary(upTo: string) {
    for (let back = 0; back < RECENT_DAYS; back++) {
      const date = addDays(upTo, -back);
      const text = store.read(`journal/${date}.md`);
      if (text) return html`<div class="page"><h3>${kit.longDate(date)}</h3>${prose(text)}</div>`;
    }
    return empty(say.empty);
  }

  function note(file: string) {
    const title = /^# (.*)/.exec(store.read(`notes/${file}`) ?? '')?.[1] ?? file;

    return html`<details class="note" id="note-${file}"
      data-src="/note?file=${encodeURIComponent(file)}">
      <summary>${title} <small>${kit.shortDate(file)}</small></summary>
      <div data-loaded></div>
    </details>`;
  }

  const dream = ({ at, text }: StoryLine) =>
    html`<li>${text}<small>${kit.shortDate(at)}</small></li>`;

  function render(query: Query) {
    const date = kit.dayOf(query);
    const lines = date === kit.today() ? kit.recentStory() : ctx.story.ofDay(date);
    const dreams = lines.filter(({ kind }) => kind === 'dream').slice(-DREAMS);
    const notes = store
      .list('notes')
      .filter((file) => file.slice(0, 10) <= date)
      .slice(-NOTES)
      .filter((file) => Date.parse(file.slice(0, 10)));

    const dreamt = html`<ul class="entries dreams">${dreams.reverse().map(dream)}</ul>`;
    return html`${diary(date)}
      <div class="pair">
        ${dreams.length > 0 && html`<div><h3>${say.dreams}</h3>${dreamt}</div>`}
        ${notes.length > 0 && html`<div><h3>${say.notes}</h3>${notes.reverse().map(note)}</div>`}
      </div>`;
  }

  /** Only a name that the folder lists is read, so no path leads out of it. */
  function handle({ query: { file = '' } }: Visit) {
    if (!store.list('notes').includes(file)) throw new Fault('absent', 'There is no such note.');
    return html`${prose(store.read(`notes/${file}`) ?? '')}`;
  }

  ctx.panel.cards.define({ name: 'journal', title: say.title, area: 'wide', render });
  ctx.panel.routes.define({ name: 'note', path: '/note', handle });
}
