// What its thinking costs: today against the ceiling, by day, and by act.

import type { Context } from '../../kernel.ts';
import { addDays } from '../../lib/calendar.ts';
import { dollars } from '../../lib/format.ts';
import { html } from '../../lib/html.ts';
import { round, sum, top } from '../../lib/math.ts';
import type { LedgerEntry } from '../../model/state.ts';
import type { Kit } from './kit.ts';
import { bars, empty, meter } from './marks.ts';

const DAYS = 7;
const DEAREST_ACTS = 5;

/** A call that was never booked stands at its worst case. */
const costOf = (calls: readonly LedgerEntry[]) =>
  sum(calls.map((one) => one.usd ?? one.reserved ?? 0));

export function money(ctx: Context, kit: Kit) {
  const { budget, time } = ctx;
  const say = kit.say.money;

  function byDay(calls: readonly LedgerEntry[], days: readonly string[]) {
    const costs = days.map((day) => costOf(calls.filter((call) => call.day === day)));
    const most = Math.max(...costs);

    const columns = costs.map((usd, index) => {
      const height = round((100 * usd) / most, 1);
      return html`<li>
        <small>${dollars(usd)}</small>
        <svg aria-hidden="true">
          <rect y="${round(100 - height, 1)}%" width="100%" height="${height}%" rx="3"/>
        </svg>
        <small>${kit.shortDate(days[index] ?? '')}</small>
      </li>`;
    });
    return html`<div><h3>${say.byDay(DAYS)}</h3><ol class="columns">${columns}</ol></div>`;
  }

  function byAct(calls: readonly LedgerEntry[]) {
    const rows = [...new Set(calls.map(({ act }) => act))].map((act) => {
      const usd = costOf(calls.filter((call) => call.act === act));
      return {
        label: act ? kit.actName(act) : say.other,
        share: usd / costOf(calls),
        figure: dollars(usd),
        classes: kit.toneOf(act ?? ''),
      };
    });
    const dearest = top(rows, DEAREST_ACTS, ({ share }) => share);
    return html`<div><h3>${say.byAct}</h3>${bars(dearest)}</div>`;
  }

  function render() {
    const days = Array.from({ length: DAYS }, (_, day) => addDays(time.date(), day + 1 - DAYS));
    const calls = budget.since(days[0] ?? time.date());
    const { ceiling } = budget;
    const today = budget.today();

    return html`<div class="keep">
      <div>
        <p class="sum"><b>${dollars(today.usd)}</b> ${say.today(dollars(ceiling.usd))}</p>
        ${meter(today.usd / ceiling.usd || 0)}
        <p class="key">${say.calls(today.calls, ceiling.calls)}</p>
      </div>
      ${costOf(calls) > 0 ? [byDay(calls, days), byAct(calls)] : empty(say.empty)}
    </div>`;
  }

  ctx.panel.cards.define({ name: 'money', title: say.title, area: 'wide', render });
}
