// A 24-hour dial with noon at the top. The rim shows the night and today's story lines. The inside
// shows today's energy, and its forecast as a dotted line.
import type { Context } from '../../kernel.ts';
import { hoursBetween, hoursOf } from '../../lib/calendar.ts';
import { percent } from '../../lib/format.ts';
import { html } from '../../lib/html.ts';
import { DAY, MINUTE } from '../../lib/units.ts';
import { lastUpdateOf } from '../../loop/queries.ts';
import type { Helpers } from '../helpers/index.ts';
import { dot, type Point, point, smoothPath, textAt } from './svg.ts';

const RADIUS = { noEnergy: 44, fullEnergy: 92, rim: 100, ticks: 116, numerals: 119 };
const FORECAST_STEP_MS = 30 * MINUTE;

interface EnergySample {
  at: number;
  level: number;
}

function pointAt(hour: number, radius: number): Point {
  const angle = (hour / 24) * 2 * Math.PI;
  return point(-radius * Math.sin(angle), radius * Math.cos(angle));
}

/** The path command for the arc between two hours. If reversed, it runs from `to` back to `from`. */
function arc(from: number, to: number, radius: number, isReversed = false): string {
  const isLarge = hoursBetween(from, to) > 12;
  const end = pointAt(isReversed ? from : to, radius);
  return `A${radius},${radius} 0 ${Number(isLarge)} ${Number(!isReversed)} ${end}`;
}

/** The present night, or the coming one. */
function nightArc({ time, persona: { rhythm } }: Context, { snapshot }: Helpers) {
  const body = snapshot.body();
  const isAsleep = body?.phase === 'asleep';
  const from = body ? time.hour(isAsleep ? body.since : body.until) : hoursOf(rhythm.sleep);
  const to = isAsleep ? time.hour(body.until) : hoursOf(rhythm.wake);

  const path = `M${pointAt(from, RADIUS.rim)}${arc(from, to, RADIUS.rim)}`;
  return html`<path class="night" d="${path}"/>`;
}

function energyChart({ time, clock, energy }: Context, { snapshot }: Helpers, now: number) {
  const body = snapshot.body();
  const past = snapshot
    .todaysSteps()
    .map(({ at, energy }) => ({ at: Date.parse(at), level: energy }));
  const forecast: EnergySample[] = [];

  if (body?.phase === 'awake') {
    // Lack of money can keep energy below alertness. The forecast keeps the present ratio.
    const ratio = snapshot.isRunning() ? energy.level() / clock.alertness(now) : 1;
    const sampleAt = (at: number) => ({ at, level: ratio * clock.alertness(at) });

    past.push(sampleAt(now));
    for (let at = now; at < Math.min(body.until, now + DAY); at += FORECAST_STEP_MS) {
      forecast.push(sampleAt(at));
    }
  }

  const { noEnergy, fullEnergy } = RADIUS;
  const pointOf = ({ at, level }: EnergySample) =>
    pointAt(time.hour(at), noEnergy + (fullEnergy - noEnergy) * level);

  const from = time.hour(past[0]?.at ?? now);
  const to = time.hour(past.at(-1)?.at ?? now);
  const line = smoothPath(past.map(pointOf));
  const area = `${line}L${pointAt(to, noEnergy)}${arc(from, to, noEnergy, true)}Z`;

  return html`${line && html`<path class="swell" d="${area}"/>`}
    <path class="energy" d="${line}"/>
    <path class="energy ahead" d="${smoothPath(forecast.map(pointOf))}"/>`;
}

export function dial(ctx: Context, helpers: Helpers) {
  const { store, time } = ctx;
  const { labels, snapshot } = helpers;
  const say = ctx.persona.locale.panel.clock;

  const now = snapshot.shownTime();
  const hour = time.hour(now);
  const phase = snapshot.body()?.phase;
  const { energy = 1 } = lastUpdateOf(store) ?? {};
  const state = phase === 'awake' ? say.energy(percent(energy)) : say.asleep;

  const hours = Array.from({ length: 24 }, (_, one) => one);
  const ticks = hours
    .filter((one) => one % 6 > 0)
    .map((one) => dot(pointAt(one, RADIUS.ticks), 0.9));
  const numerals = [0, 6, 12, 18].map((one) => textAt(pointAt(one, RADIUS.numerals), one));
  const hand = `M${pointAt(hour, RADIUS.noEnergy)}L${pointAt(hour, RADIUS.rim)}`;

  const storyDots = snapshot.todaysStory().map(({ at, kind }) => {
    const place = pointAt(time.hour(Date.parse(at)), RADIUS.rim);
    return dot(place, 2.6, labels.colourClass(kind));
  });

  return html`<svg class="dial" viewBox="-130 -128 260 256" role="img"
    aria-label="${labels.clockTime(now)}, ${state}">
    <circle class="rim" r="${RADIUS.rim}"/><circle class="hub" r="${RADIUS.noEnergy}"/>
    ${nightArc(ctx, helpers)}${energyChart(ctx, helpers, now)}
    <g class="ticks">${ticks}</g>${numerals}<g class="doings">${storyDots}</g>
    <path class="hand" d="${hand}"/>
    ${dot(pointAt(hour, RADIUS.rim), 5.5, 'now')}
    ${textAt([0, -5], labels.clockTime(now), 'time')}${phase && textAt([0, 20], state)}
  </svg>`;
}
