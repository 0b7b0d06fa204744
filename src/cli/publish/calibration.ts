// The page on how well the bets have gone: a chart, and its numbers as a table.
import { type BetScore, MIN_SCORED_BETS } from '../../features/reading/queries.ts';
import { percent } from '../../lib/format.ts';
import { html } from '../../lib/html.ts';
import { round } from '../../lib/math.ts';
import type { Page } from './frame.ts';
import { pageOf } from './names.ts';
import type { Site } from './site.ts';

/** The plot is a square of 100 units. A dot's area grows with its share of the bets. */
function chart({ bands, count: total }: BetScore, { say }: Site) {
  const dots = bands.map(({ chance, won, count }) => {
    const radius = round(1 + 4 * Math.sqrt(count / total), 1);
    return html`<circle cx="${Math.round(chance * 100)}" cy="${Math.round(100 - won * 100)}" r="${radius}"/>`;
  });

  return html`<svg viewBox="-16 -7 124 123" role="img" aria-label="${say.chart}">
    <rect width="100" height="100"/><path d="M0 100 100 0"/>${dots}
    <text x="-5" y="106">0</text><text x="100" y="106">100%</text><text x="-8" y="2">100%</text>
    <text x="50" y="110">${say.columns.chance}</text>
    <text transform="rotate(-90)" x="-50" y="-7">${say.columns.won}</text>
  </svg>`;
}

function scoreOf(score: BetScore, site: Site) {
  const { say } = site;
  const headings = Object.values(say.columns).map(
    (heading) => html`<th scope="col">${heading}</th>`,
  );
  const rows = score.bands.map(
    ({ chance, won, count }) =>
      html`<tr><td>${percent(chance)}</td><td>${percent(won)}</td><td>${count}</td></tr>`,
  );

  return html`<p>${say.score(score.count, score.brier, score.constant)}</p>
    <figure>${chart(score, site)}<figcaption class="small">${say.chart}</figcaption></figure>
    <table><thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table>`;
}

export function calibrationPage(score: BetScore, site: Site): Page {
  const { title, about, none } = site.say.sections.calibration;
  const body = html`<p class="about">${about}</p>
    ${score.count >= MIN_SCORED_BETS ? scoreOf(score, site) : html`<p>${none}</p>`}`;
  return { file: pageOf('calibration'), section: 'calibration', title, body };
}
