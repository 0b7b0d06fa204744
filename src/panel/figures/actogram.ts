// The last weeks' sleep, a row for each night, so that a drifting bedtime shows as a ragged edge.
import type { Context } from '../../kernel.ts';
import { clockTimeOf, hoursBetween, hoursOf } from '../../lib/calendar.ts';
import { html } from '../../lib/html.ts';
import { round } from '../../lib/math.ts';
import { DAY, HOUR } from '../../lib/units.ts';
import type { Kit } from './kit.ts';
import { label, point } from './marks.ts';

const HOUR_WIDTH = 11;
const ROW_HEIGHT = 5;
/** A longer one is time when the daemon was not running. */
const LONGEST_SLEEP = 16 * HOUR;

function sleepsOf({ clock }: Context, kit: Kit) {
  const turns = kit.recentStory().filter(({ kind }) => kind === 'sleep' || kind === 'wake');

  return turns.flatMap(({ kind, at }, index) => {
    const next = turns[index + 1];
    const from = Date.parse(at);
    const to = next ? Date.parse(next.at) : Math.min(kit.moment(), clock.until());
    return kind === 'sleep' && to - from <= LONGEST_SLEEP ? [{ from, to }] : [];
  });
}

export function actogram(ctx: Context, kit: Kit) {
  const { time, persona } = ctx;
  const sleeps = sleepsOf(ctx, kit);
  const [first] = sleeps;
  if (!first) return undefined;

  // A row starts in the middle of its waking day, so that even a night owl's night is in one piece.
  const start = Math.round(hoursOf(persona.rhythm.wake) + ctx.clock.dayHours / 2) % 24;
  const xOf = (hour: number) => round(hoursBetween(start, hour) * HOUR_WIDTH, 1);
  const dayOf = (at: number) => Date.parse(time.date(at - start * HOUR)) / DAY;
  const rowOf = (at: number) => dayOf(at) - dayOf(first.from);

  const nights = rowOf(sleeps.at(-1)?.from ?? first.from) + 1;
  const height = nights * ROW_HEIGHT;
  const hours = [0, 6, 12, 18].filter((hour) => hour !== start);

  const rows = sleeps.map(({ from, to }) => {
    const span = [from, to].map((at) => clockTimeOf(time.iso(at))).join('–');
    return html`<rect x="${xOf(time.hour(from))}" y="${rowOf(from) * ROW_HEIGHT}" rx="1.5"
      width="${round(((to - from) / HOUR) * HOUR_WIDTH, 1)}" height="3">
      <title>${kit.shortDate(time.iso(from))} ${span}</title>
    </rect>`;
  });

  const title = kit.say.clock.nights(nights);
  return html`<h3>${title}</h3>
    <svg class="actogram" viewBox="0 0 ${24 * HOUR_WIDTH} ${height + 16}" role="img"
      aria-label="${title}">
      <path class="rule" d="${hours.map((hour) => `M${xOf(hour)},0v${height}`)}"/>
      ${rows}${hours.map((hour) => label(point(xOf(hour), height + 10), hour))}
    </svg>`;
}
