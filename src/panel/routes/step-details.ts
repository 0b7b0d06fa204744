// The route behind an opened story line: the step's candidates, its bet and the outcome.
import { readingOf } from '../../features/reading/queries.ts';
import type { Context } from '../../kernel.ts';
import { parseHttpUrl } from '../../lib/address.ts';
import { dollars, percent } from '../../lib/format.ts';
import { html, link } from '../../lib/html.ts';
import { drawOf, stepOfStoryLine } from '../../loop/queries.ts';
import type { TracedStep } from '../../loop/step.ts';
import type { Helpers } from '../helpers/index.ts';
import { barChart, placeholder } from '../helpers/markup.ts';
import type { Visit } from '../types.ts';

/** A smaller surprise is shown as none. */
const MIN_SURPRISE = 0.2;

function kindOfSurprise(surprise: number) {
  if (Math.abs(surprise) < MIN_SURPRISE) return 'none';
  return surprise > 0 ? 'better' : 'worse';
}

export function stepDetails({ persona, store, panel }: Context, { labels }: Helpers) {
  const { verdicts } = persona.locale.story;
  const say = persona.locale.panel.step;

  function renderDraw(step: TracedStep) {
    const draw = drawOf(step);
    if (!draw) return html`<p>${say.notDrawn}</p>`;

    const heading = say.drawn(labels.drive(draw.drive), percent(draw.level));
    const bars = draw.candidates.map(({ act, odds }) => ({
      label: labels.act(act),
      share: odds,
      classes: act === step.act ? 'chosen' : 'passed',
    }));
    return html`<p>${heading}</p>${barChart(bars)}`;
  }

  function renderBet(step: TracedStep) {
    const { bet, verdict, worth = 0, surprise = 0 } = readingOf(step) ?? {};
    if (!bet) return undefined;

    const outcome = `${say.worth(percent(worth))} · ${say.surprises[kindOfSurprise(surprise)]}`;
    return html`<dl>
      <dt>${say.bet}</dt>
      <dd>${bet.expect}<small>${say.chance(percent(bet.chance))}</small></dd>
      <dt>${say.outcome}</dt>
      <dd>${verdict && verdicts[verdict]}<small>${outcome}</small></dd>
    </dl>`;
  }

  function handle({ query }: Visit) {
    const step = stepOfStoryLine(store, query.step ?? '', query.at ?? '');
    if (!step) return placeholder(say.notFound);

    const page = parseHttpUrl(step.note ?? '');
    return html`${renderDraw(step)}${renderBet(step)}
      <p class="key">
        ${say.energyAndCost(percent(step.energy), dollars(step.cost))}
        ${page && html`· ${link(page.href, page.hostname)}`}
      </p>`;
  }

  panel.routes.define({ name: 'why', path: '/why', handle });
}
