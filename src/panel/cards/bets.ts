// The "bets" card: a calibration chart of the chances that the agent gave, against the share won.
import { betScore, MIN_SCORED_BETS, settledBets } from '../../features/reading/queries.ts';
import type { Context } from '../../kernel.ts';
import { html } from '../../lib/html.ts';
import { dot, point, textAt } from '../figures/svg.ts';
import { placeholder } from '../helpers/markup.ts';

const AXIS_LENGTH = 220;

export function bets({ persona, store, panel }: Context) {
  const say = persona.locale.panel.bets;

  function render() {
    const { count, brier, constant, bands } = betScore(settledBets(store));
    if (count < MIN_SCORED_BETS) return placeholder(say.empty);

    const dots = bands.map((band) => ({
      centre: point(band.chance * AXIS_LENGTH, (1 - band.won) * AXIS_LENGTH),
      radius: 3 + 9 * Math.sqrt(band.count / count),
    }));

    return html`<svg class="calibration" viewBox="-26 -12 264 262" role="img"
        aria-label="${say.chanceAxis} / ${say.wonAxis}">
        <path class="rule" d="M0,0V${AXIS_LENGTH}H${AXIS_LENGTH}"/>
        <path class="ideal" d="M0,${AXIS_LENGTH}L${AXIS_LENGTH},0"/>
        <path class="course" d="M${dots.map(({ centre }) => centre).join(' ')}"/>
        ${dots.map(({ centre, radius }) => dot(centre, radius))}
        ${textAt([AXIS_LENGTH / 2, AXIS_LENGTH + 17], `${say.chanceAxis} →`)}
        <g transform="rotate(-90)">${textAt([-AXIS_LENGTH / 2, -16], `${say.wonAxis} →`)}</g>
      </svg>
      <p class="key">${say.score(count, brier, constant)}</p>`;
  }

  panel.cards.define({ name: 'bets', title: say.title, view: 'mind', area: 'wide', render });
}
