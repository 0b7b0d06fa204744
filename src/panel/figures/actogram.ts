// An actogram: a chart of the recent sleeps, with one row for each night.
import { sleepsIn } from '../../body/queries.ts';
import type { Context } from '../../kernel.ts';
import { hoursBetween, hoursOf } from '../../lib/calendar.ts';
import { html } from '../../lib/html.ts';
import { round } from '../../lib/math.ts';
import { DAY, HOUR } from '../../lib/units.ts';
import type { Helpers } from '../helpers/index.ts';
import { point, textAt } from './svg.ts';

const HOUR_WIDTH = 11;
const ROW_HEIGHT = 5;

/** Undefined before the first sleep. */
export function actogram({ time, persona, clock }: Context, { labels, snapshot }: Helpers) {
  const lastSleepEnd = Math.min(snapshot.shownTime(), snapshot.body()?.until ?? Infinity);
  const sleeps = sleepsIn(snapshot.recentStory(), lastSleepEnd);
  const [first] = sleeps;
  if (!first) return undefined;

  // A row starts in the middle of the waking day, so that no night is split over two rows.
  const startHour = Math.round(hoursOf(persona.rhythm.wake) + clock.dayHours / 2) % 24;
  const xOf = (hour: number) => round(hoursBetween(startHour, hour) * HOUR_WIDTH, 1);
  const dayOf = (at: number) => Date.parse(time.date(at - startHour * HOUR)) / DAY;
  const rowOf = (at: number) => dayOf(at) - dayOf(first.from);

  const bars = sleeps.map(({ from, to }) => {
    const times = [from, to].map(labels.clockTime).join('–');
    return html`<rect x="${xOf(time.hour(from))}" y="${rowOf(from) * ROW_HEIGHT}" rx="1.5"
      width="${round(((to - from) / HOUR) * HOUR_WIDTH, 1)}" height="3">
      <title>${labels.shortDate(time.iso(from))} ${times}</title>
    </rect>`;
  });

  const nights = rowOf(sleeps.at(-1)?.from ?? first.from) + 1;
  const height = nights * ROW_HEIGHT;
  const gridHours = [0, 6, 12, 18].filter((hour) => hour !== startHour);
  const title = persona.locale.panel.clock.nights(nights);

  return html`<h3>${title}</h3>
    <svg class="actogram" viewBox="0 0 ${24 * HOUR_WIDTH} ${height + 16}" role="img"
      aria-label="${title}">
      <path class="rule" d="${gridHours.map((hour) => `M${xOf(hour)},0v${height}`)}"/>
      ${bars}${gridHours.map((hour) => textAt(point(xOf(hour), height + 10), hour))}
    </svg>`;
}
