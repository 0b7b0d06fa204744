// The "money" card: today's spending against the ceiling, and the last week's by day and by act.
import type { Context } from '../../kernel.ts';
import { addDays } from '../../lib/calendar.ts';
import { dollars } from '../../lib/format.ts';
import { html } from '../../lib/html.ts';
import { round, top } from '../../lib/math.ts';
import { costReport } from '../../model/queries.ts';
import type { Helpers } from '../helpers/index.ts';
import { barChart, meter, placeholder } from '../helpers/markup.ts';

type CostReport = ReturnType<typeof costReport>;

const DAYS_SHOWN = 7;
const ACTS_SHOWN = 5;

export function money(ctx: Context, { labels, snapshot }: Helpers) {
  const { config, store, time } = ctx;
  const say = ctx.persona.locale.panel.money;

  function renderByDay({ since, byDay }: CostReport) {
    const dates = Array.from({ length: DAYS_SHOWN }, (_, index) => addDays(since, index));
    const costOn = (date: string) => byDay[date]?.usd ?? 0;
    const highest = Math.max(...dates.map(costOn));

    const columns = dates.map((date) => {
      const height = round((100 * costOn(date)) / highest, 1);
      return html`<li>
        <small>${costOn(date).toFixed(2)}</small>
        <svg aria-hidden="true">
          <rect y="${round(100 - height, 1)}%" width="100%" height="${height}%" rx="3"/>
        </svg>
        <small>${labels.shortWeekday(date)}</small>
      </li>`;
    });
    return html`<div><h3>${say.byDay(DAYS_SHOWN)}</h3><ol class="columns">${columns}</ol></div>`;
  }

  /** The report lists the calls that belong to no act under "other". */
  function renderByAct({ usd: total, byAct }: CostReport) {
    const costliest = top(Object.entries(byAct), ACTS_SHOWN, ([, { usd }]) => usd);
    const bars = costliest.map(([act, { usd }]) => ({
      label: act === 'other' ? say.other : labels.act(act),
      share: usd / total,
      value: dollars(usd),
      classes: labels.colourClass(act),
    }));
    return html`<div><h3>${say.byAct}</h3>${barChart(bars)}</div>`;
  }

  function render() {
    const { maxUsdPerDay, maxCallsPerDay } = config.engine;
    const { today } = snapshot.status();
    const report = costReport(store, addDays(time.date(), 1 - DAYS_SHOWN));

    return html`<div class="keep">
      <div>
        <p class="sum"><b>${dollars(today.usd)}</b> ${say.ofCeiling(dollars(maxUsdPerDay))}</p>
        ${meter(today.spentUntil ? 1 : today.usd / maxUsdPerDay || 0)}
        <p class="key">${say.calls(today.calls, maxCallsPerDay)}</p>
        ${today.spentUntil && html`<p class="error">${ctx.persona.locale.commands.status.spentUntil(today.spentUntil)}</p>`}
      </div>
      ${report.usd > 0 ? [renderByDay(report), renderByAct(report)] : placeholder(say.empty)}
    </div>`;
  }

  ctx.panel.cards.define({ name: 'money', title: say.title, view: 'setup', area: 'top', render });
}
