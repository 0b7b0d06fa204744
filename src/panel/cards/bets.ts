// How well it knows its own mind: the chances that it gave, against how often they came off.
import type { Context } from '../../kernel.ts';
import { html } from '../../lib/html.ts';
import type { Kit } from './kit.ts';
import { dot, empty, label, point } from './marks.ts';

/** A score on fewer says nothing. */
const FEWEST_BETS = 10;
const SIDE = 220;

export function bets(ctx: Context, kit: Kit) {
  const say = kit.say.bets;

  function render() {
    const { count, brier, constant, bands } = ctx.bets.score();
    if (count < FEWEST_BETS) return empty(say.empty);

    const marks = bands.map((band) => ({
      place: point(band.chance * SIDE, (1 - band.won) * SIDE),
      radius: 3 + 9 * Math.sqrt(band.count / count),
    }));

    return html`<svg class="calibration" viewBox="-26 -12 264 262" role="img"
        aria-label="${say.said} / ${say.was}">
        <path class="rule" d="M0,0V${SIDE}H${SIDE}"/>
        <path class="ideal" d="M0,${SIDE}L${SIDE},0"/>
        <path class="course" d="M${marks.map(({ place }) => place).join(' ')}"/>
        ${marks.map(({ place, radius }) => dot(place, radius))}
        ${label([SIDE / 2, SIDE + 17], `${say.said} →`)}
        <g transform="rotate(-90)">${label([-SIDE / 2, -16], `${say.was} →`)}</g>
      </svg>
      <p class="key">${say.score(count, brier, constant)}</p>`;
  }

  ctx.panel.cards.define({ name: 'bets', title: say.title, area: 'wide', render });
}
