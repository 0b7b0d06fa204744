// Its interests as a constellation. Topics take seats on a staggered grid, each as near as it can
// to those that it goes with, so no label covers another and nothing drifts between updates.

import type { Interest } from '../../features/reading/state.ts';
import type { Context } from '../../kernel.ts';
import { html } from '../../lib/html.ts';
import { round, sum, top } from '../../lib/math.ts';
import { cut } from '../../lib/text.ts';
import type { Kit } from './kit.ts';
import { empty, type Point, point } from './marks.ts';

const TOPICS = 15;
const [COLUMNS, ROWS] = [3, 7];
const LABEL_LENGTH = 22;
/** From this fatigue on, a topic is drawn hollow. */
const OVERDONE = 0.5;

/** In percent of the figure, and a little out of true, as stars are. */
const SEATS = Array.from({ length: COLUMNS * ROWS }, (_, seat) => {
  const row = Math.floor(seat / COLUMNS);
  const x = 13 + 29.5 * ((seat % COLUMNS) + (row % 2) / 2) + 2 * Math.sin(seat * 7);
  return point(x, 6 + 13.6 * row + 2 * Math.sin(seat * 5));
});
const MIDDLE: Point = [50, 47];

/** The figure is wider than it is high. */
const apart = (a: Point, b: Point) => Math.hypot(a[0] - b[0], (a[1] - b[1]) * 0.7);

const closeness = (a: Interest, b: Interest) =>
  Math.max(Number(a.links[b.topic]) || 0, Number(b.links[a.topic]) || 0);

function seat(topics: readonly Interest[]): Map<Interest, Point> {
  const seated = new Map<Interest, Point>();
  const free = new Set(SEATS);
  const friendsOf = (topic: Interest) => topics.filter((other) => closeness(topic, other) > 0);

  function place(topic: Interest) {
    if (seated.has(topic)) return;

    const near = [...seated].filter(([other]) => closeness(topic, other) > 0).map(([, at]) => at);
    const room = (at: Point) => Math.min(40, ...[...seated.values()].map((one) => apart(at, one)));

    // One with no friend seated starts a cluster of its own, where there is room.
    const [best = MIDDLE] = top(free, 1, (at) =>
      near.length > 0 ? -sum(near.map((one) => apart(at, one))) : room(at) - apart(at, MIDDLE) / 3,
    );
    seated.set(topic, best);
    free.delete(best);
    for (const friend of friendsOf(topic)) place(friend);
  }

  const byName = topics.toSorted((a, b) => a.topic.localeCompare(b.topic));
  for (const topic of top(byName, Infinity, (one) => friendsOf(one).length)) place(topic);
  return seated;
}

function star([{ topic, strength, fatigue }, [x, y]]: [Interest, Point]) {
  const radius = round(2 + 8 * strength ** 2, 1);

  return html`<g class="${fatigue >= OVERDONE && 'overdone'}">
    <title>${topic}</title>
    <circle cx="${x}%" cy="${y}%" r="${radius}"/>
    <text x="${x}%" y="${y}%" dy="${radius + 11}">${cut(topic, LABEL_LENGTH)}</text>
  </g>`;
}

export function interests(ctx: Context, kit: Kit) {
  const say = kit.say.interests;

  function render() {
    const topics = top(ctx.interests.all(), TOPICS, ({ strength }) => strength);
    if (topics.length === 0) return empty(say.empty);

    const seated = [...seat(topics)];
    const ties = seated.flatMap(([one, [x1, y1]], index) =>
      seated.slice(index + 1).map(([other, [x2, y2]]) => {
        const weight = round(closeness(one, other), 2);
        const ends = html`x1="${x1}%" y1="${y1}%" x2="${x2}%" y2="${y2}%"`;
        return weight > 0 && html`<line ${ends} opacity="${weight}"/>`;
      }),
    );

    const names = ctx.persona.locale.commands.mind.topics(topics.map(({ topic }) => topic));
    return html`<svg class="constellation" role="img" aria-label="${names}">
        ${ties}${seated.map(star)}
      </svg>
      <p class="key">${say.key}</p>`;
  }

  ctx.panel.cards.define({ name: 'interests', title: say.title, area: 'wide', render });
}
