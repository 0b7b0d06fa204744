// `hh cost`: what was spent, by day, act and model.

import { addDays } from '../lib/calendar.ts';
import { dollars } from '../lib/figures.ts';
import { callsSince, type Entry, ledgerLog, type Spend, spendOf } from '../model/state.ts';
import type { Input } from './commands.ts';
import { show, table } from './print.ts';
import { countOf } from './values.ts';
import { openView } from './view.ts';

function by(key: 'day' | 'act' | 'model', calls: Entry[]): Record<string, Spend> {
  const nameOf = (call: Entry) => call[key] ?? 'other';
  const names = [...new Set(calls.map(nameOf))].sort();
  return Object.fromEntries(
    names.map((name) => [name, spendOf(calls.filter((call) => nameOf(call) === name))]),
  );
}

function section(heading: string, spends: Record<string, Spend>): string[][] {
  const rows = Object.entries(spends).map(([name, { usd, calls }]) => [
    `  ${name}`,
    dollars(usd),
    `${calls}`,
  ]);
  return [['', '', ''], [heading, 'cost', 'calls'], ...rows];
}

export function run(input: Input) {
  const days = countOf(input.flags.days, '--days', 36_500) ?? 7;
  const { config, store, calendar, now } = openView(input);
  const since = addDays(calendar.date(now()), 1 - days);
  const calls = callsSince(ledgerLog(store).backwards(), since);

  const cost = {
    since,
    ...spendOf(calls),
    byDay: by('day', calls),
    byAct: by('act', calls),
    byModel: by('model', calls),
  };

  show(input.flags.json, cost, ({ usd, byDay, byAct, byModel }) => {
    const forGrowth = byAct.growth
      ? `, and ${dollars(config.growth.maxUsdPerDay)} more for growth`
      : '';
    const ceiling = `${dollars(config.engine.maxUsdPerDay)} a day${forGrowth}`;
    const total = `${dollars(usd)} since ${since}, with a ceiling of ${ceiling}.`;
    const rows = [...section('day', byDay), ...section('act', byAct), ...section('model', byModel)];
    return calls.length === 0 ? total : `${total}\n${table(rows)}`;
  });
}
