// The picture in the page's header: a house under the sky of the persona's local time. The chimney
// smokes while the daemon runs, and the window is lit while the agent is awake.
import { hoursBetween } from '../../lib/calendar.ts';
import { html } from '../../lib/html.ts';
import { dot, point } from './svg.ts';

interface AgentState {
  isRunning: boolean;
  isAwake: boolean;
}

/** They are the same all year, because a persona has a time zone but no latitude. */
const SUNRISE_HOUR = 6;
const SUNSET_HOUR = 20;

/** Each CSS class of the sky, with the hour at which it ends. */
const SKY_END_HOURS = { night: 5, dawn: 8.5, day: 17, dusk: 20.5 };

const STAR_COUNT = 46;

export const skyClassAt = (hour: number) =>
  Object.entries(SKY_END_HOURS).find(([, end]) => hour < end)?.[0] ?? 'night';

function sunOrMoon(hour: number) {
  const isDay = hour >= SUNRISE_HOUR && hour < SUNSET_HOUR;
  const [rise, set] = isDay ? [SUNRISE_HOUR, SUNSET_HOUR] : [SUNSET_HOUR, SUNRISE_HOUR];
  const progress = hoursBetween(rise, hour) / hoursBetween(rise, set);
  const centre = point(70 + 390 * progress, 205 - 150 * Math.sin(Math.PI * progress) ** 0.7);

  const disc = isDay
    ? html`<circle class="halo" r="62"/><circle class="halo" r="42"/><circle r="26"/>`
    : html`<circle class="halo" r="40"/><path d="M-2-20A20 20 0 1 0 19 6 17 17 0 0 1-2-20Z"/>`;
  return html`<g class="orb" transform="translate(${centre.join(' ')})">${disc}</g>`;
}

/** The positions come from a formula and not from dice, so that they are the same in each update. */
const STARS = Array.from({ length: STAR_COUNT }, (_, n) =>
  dot(
    point((n * n * 137 + n * 311) % 1440, 8 + ((n * n * 29 + n * 53) % 190)),
    0.6 + (n % 3) * 0.3,
  ),
);

export function landscape(hour: number, { isRunning, isAwake }: AgentState) {
  const smoke = html`<path class="smoke" d="M327 160c-7-9 7-13 1-22s8-13 5-22"/>`;

  return html`<div class="scene" aria-hidden="true">
    <svg class="stars" viewBox="0 0 1440 300" preserveAspectRatio="xMidYMin slice">${STARS}</svg>
    <svg class="plot" viewBox="0 0 520 300">${sunOrMoon(hour)}</svg>
    <svg class="hills" viewBox="0 0 1440 120" preserveAspectRatio="none">
      <path class="far" d="M0 84C200 62 380 96 620 74S900 8 1090 26s250 6 350-18V120H0Z"/>
      <path class="middle" d="M0 100C260 84 420 108 680 92S960 52 1140 62s210-4 300-14V120H0Z"/>
    </svg>
    <svg class="plot" viewBox="0 0 520 300">
      <path class="near" d="M-60 300C90 292 170 226 300 224S480 270 640 300Z"/>
      ${isRunning && smoke}
      <g class="house">
        <path d="M270 232v-40h-7l39-32 20 16v-11h10v19l9 8h-7v40Z"/>
        <path d="M373 236v-20h3v21ZM400 243v-14h2.5v15Z"/>
        <ellipse cx="374.5" cy="200" rx="14" ry="23"/>
        <ellipse cx="401" cy="219" rx="9" ry="15"/>
      </g>
      <path class="window ${isAwake && 'lit'}"
        d="M291 194h10v10h-10ZM303 194h10v10h-10ZM291 206h10v10h-10ZM303 206h10v10h-10Z"/>
    </svg>
    <svg class="hills" viewBox="0 0 1440 120" preserveAspectRatio="none">
      <path class="ground" d="M0 112C300 102 520 118 800 110s440-16 640-6V122H0Z"/>
    </svg>
  </div>`;
}
