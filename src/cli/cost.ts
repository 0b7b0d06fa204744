// `hh cost`: what was spent, by day, act and model.

import { addDays } from '../lib/calendar.ts';
import { dollars } from '../lib/format.ts';
import { t } from '../lib/translate.ts';
import { costReport } from '../model/queries.ts';
import type { Spend } from '../model/state.ts';
import type { Input } from './commands.ts';
import { openFiles } from './open.ts';
import { show, table, warn } from './print.ts';
import { countOf } from './values.ts';

function section(heading: string, spends: Record<string, Spend>): string[][] {
  const rows = Object.entries(spends).map(([name, { usd, calls }]) => [
    `  ${name}`,
    dollars(usd),
    `${calls}`,
  ]);
  return [['', '', ''], [heading, t`cost`, t`calls`], ...rows];
}

export function run(input: Input) {
  const days = countOf(input.flags.days, '--days', 36_500) ?? 7;
  const { config, store, time } = openFiles(input, warn);
  const report = costReport(store, addDays(time.date(time.now()), 1 - days));

  show(input.flags.json, report, ({ since, usd, calls, byDay, byAct, byModel }) => {
    const forGrowth = byAct.growth
      ? t`, and ${dollars(config.growth.maxUsdPerDay)} more for growth`
      : '';
    const ceiling = t`${dollars(config.engine.maxUsdPerDay)} a day${forGrowth}`;
    const total = t`${dollars(usd)} since ${since}, with a ceiling of ${ceiling}.`;
    const rows = [
      ...section(t`day`, byDay),
      ...section(t`act`, byAct),
      ...section(t`model`, byModel),
    ];
    return calls === 0 ? total : `${total}\n${table(rows)}`;
  });
}
