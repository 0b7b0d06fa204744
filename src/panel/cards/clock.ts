// The body clock as a dial of 24 hours, with noon at the top. The night and the day's doings lie
// on the rim, and energy swells inside it: as it was, and dotted as it is likely to be.
import type { Context } from '../../kernel.ts';
import { clockTimeOf, hoursBetween, hoursOf } from '../../lib/calendar.ts';
import { percent } from '../../lib/format.ts';
import { html } from '../../lib/html.ts';
import { round } from '../../lib/math.ts';
import { DAY, MINUTE } from '../../lib/units.ts';
import { actogram } from './actogram.ts';
import type { Kit } from './kit.ts';
import { curve, dot, label, type Point, point } from './marks.ts';

/** Radii: of no energy, of full energy, of the rim and of the numerals. */
const HUB = 44;
const FULL = 92;
const RIM = 100;
const NUMERALS = 119;

const FORECAST_STEP = 30 * MINUTE;
/** In hours. A smaller debt is not worth a sentence. */
const NOTICEABLE_DEBT = 0.5;

function polar(hour: number, radius: number): Point {
  const angle = (hour / 24) * 2 * Math.PI;
  return point(-radius * Math.sin(angle), radius * Math.cos(angle));
}

/** The path's command that goes on round the dial, from one hour to another. */
function arc(from: number, to: number, radius: number, isBack = false): string {
  const isLong = hoursBetween(from, to) > 12;
  const end = polar(isBack ? from : to, radius);
  return `A${radius},${radius} 0 ${Number(isLong)} ${Number(!isBack)} ${end}`;
}

export function clock(ctx: Context, kit: Kit) {
  const { time, persona, clock: body } = ctx;
  const say = kit.say.clock;
  const timeOf = (at: number) => clockTimeOf(time.iso(at));
  const energyAt = (at: number, level: number) => polar(time.hour(at), HUB + (FULL - HUB) * level);

  function night() {
    const phase = body.phase();
    const bed = phase === 'asleep' ? body.since() : body.until();
    const from = phase ? time.hour(bed) : hoursOf(persona.rhythm.sleep);
    const to = phase === 'asleep' ? time.hour(body.until()) : hoursOf(persona.rhythm.wake);
    return html`<path class="night" d="M${`${polar(from, RIM)}`}${arc(from, to, RIM)}"/>`;
  }

  function energy(now: number) {
    const past = kit.todaysSteps().map((step) => ({ at: Date.parse(step.at), level: step.energy }));
    const ahead: Point[] = [];

    if (body.phase() === 'awake') {
      // Money may hold its energy under its alertness, and the forecast goes on from there.
      const held = kit.isLiving() ? ctx.energy.level() / body.alertness(now) : 1;
      past.push({ at: now, level: held * body.alertness(now) });

      for (let at = now; at < Math.min(body.until(), now + DAY); at += FORECAST_STEP) {
        ahead.push(energyAt(at, held * body.alertness(at)));
      }
    }

    const [from, to] = [past[0], past.at(-1)].map((one) => time.hour(one?.at ?? now));
    const line = curve(past.map(({ at, level }) => energyAt(at, level)));
    const back = `L${polar(to ?? 0, HUB)}${arc(from ?? 0, to ?? 0, HUB, true)}Z`;

    return html`${line && html`<path class="swell" d="${line}${back}"/>`}
      <path class="energy" d="${line}"/>
      <path class="energy ahead" d="${curve(ahead)}"/>`;
  }

  function dial(now: number) {
    const hour = time.hour(now);
    const numerals = [0, 6, 12, 18].map((one) => label(polar(one, NUMERALS), one));
    const ticks = Array.from({ length: 24 }, (_, one) => one % 6 > 0 && dot(polar(one, 116), 0.9));
    const doings = kit
      .todaysStory()
      .map(({ at, kind }) => dot(polar(time.hour(Date.parse(at)), RIM), 2.6, kit.toneOf(kind)));
    const state =
      body.phase() === 'awake' ? say.energy(percent(kit.self.get().energy)) : say.asleep;

    return html`<svg class="dial" viewBox="-130 -128 260 256" role="img"
      aria-label="${timeOf(now)}, ${state}">
      <circle class="rim" r="${RIM}"/><circle class="hub" r="${HUB}"/>
      ${night()}${energy(now)}
      <g class="ticks">${ticks}</g>${numerals}<g class="doings">${doings}</g>
      <path class="hand" d="M${`${polar(hour, HUB)}L${polar(hour, RIM)}`}"/>
      ${dot(polar(hour, RIM), 5.5, 'now')}
      ${label([0, -5], timeOf(now), 'time')}${body.phase() && label([0, 16], state)}
    </svg>`;
  }

  function outlook(): string {
    if (!body.phase()) return say.hours(persona.rhythm.wake, persona.rhythm.sleep);

    const { sleepDebt } = kit.self.get();
    const next = (body.phase() === 'awake' ? say.bed : say.up)(timeOf(body.until()));
    const debt = sleepDebt >= NOTICEABLE_DEBT ? say.debt(round(sleepDebt, 1)) : '';
    return persona.locale.story.join([next, debt]);
  }

  ctx.panel.cards.define({
    name: 'clock',
    title: say.title,
    render: () => html`${dial(kit.moment())}<p class="caption">${outlook()}</p>
      ${actogram(ctx, kit)}`,
  });
}
