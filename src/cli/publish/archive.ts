// Divides dated entries into pages by week or by month, so that a page stays small and an entry's link stays the same.
import { html } from '../../lib/html.ts';
import { DAY } from '../../lib/units.ts';
import type { Entries, Entry } from './entries.ts';
import type { Page } from './frame.ts';
import { beliefPageOf, pageOf } from './names.ts';
import type { Site } from './site.ts';

export type Kind = keyof Entries;

/** The first day of its page: a Monday for a reading, and otherwise the first of the month. */
function periodOf(kind: Kind, { at }: Entry): string {
  const day = new Date(Date.parse(at.slice(0, 10)) || 0);
  const daysIn = kind === 'readings' ? (day.getUTCDay() + 6) % 7 : day.getUTCDate() - 1;
  return new Date(day.getTime() - daysIn * DAY).toISOString().slice(0, 10);
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export const linkOf = (kind: Kind, entry: Entry) =>
  `${pageOf(kind, periodOf(kind, entry))}#${entry.id}`;

/** `beliefs` has the ids of those that have a page. */
export function createArchive(site: Site, beliefs: ReadonlySet<string>) {
  const { say } = site;

  function article(kind: Kind, entry: Entry) {
    const { id, at, title, isUntitled, body, belief = '' } = entry;

    return html`<article id="${id}" class="${kind}">
      <p class="small">
        <a href="${linkOf(kind, entry)}"><time datetime="${at.slice(0, 10)}">${site.day(at)}</time></a>
        ${beliefs.has(belief) && html` · <a href="${beliefPageOf(belief)}">${say.toEvidence}</a>`}
      </p>
      ${!isUntitled && html`<h3>${title}</h3>`}${body}
    </article>`;
  }

  /** A page for each period, and the section's own page, which has the latest and lists them all. */
  function pages(kind: Kind, entries: readonly Entry[]): Page[] {
    const { title, about, none } = say.sections[kind];
    const groups = groupBy(entries, (entry) => periodOf(kind, entry));
    const periods = [...groups.keys()].sort().reverse();
    const isWeekly = kind === 'readings';

    const nameOf = (period: string) => (isWeekly ? say.week(site.day(period)) : site.month(period));
    const linkTo = (period: string | undefined, text: string) =>
      period && html`<a href="${pageOf(kind, period)}">${text}</a>`;

    const listOf = (period: string, index: number) => html`
      <h2>${nameOf(period)}</h2>
      ${groups.get(period)?.map((entry) => article(kind, entry))}
      <p class="pager">
        ${linkTo(periods[index - 1], say.newer)}
        <a href="${pageOf(kind)}#archive">${say.archive}</a>
        ${linkTo(periods[index + 1], say.older)}
      </p>`;

    const rows = [
      ...groupBy(periods, (period) => (isWeekly ? site.month(period) : period.slice(0, 4))),
    ].map(
      ([heading, some]) => html`<dt>${heading}</dt>
        <dd>${some.map((period) => linkTo(period, isWeekly ? site.shortDay(period) : site.month(period)))}</dd>`,
    );
    const latest =
      periods[0] &&
      html`${listOf(periods[0], 0)}<h2 id="archive">${say.archive}</h2><dl>${rows}</dl>`;

    return [
      {
        file: pageOf(kind),
        section: kind,
        title,
        body: html`<p class="about">${about}</p>${latest ?? html`<p>${none}</p>`}`,
      },
      ...periods.map((period, index) => ({
        file: pageOf(kind, period),
        section: kind,
        title,
        part: nameOf(period),
        body: listOf(period, index),
      })),
    ];
  }

  return { article, pages };
}
