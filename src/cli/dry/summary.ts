// Formats the summary that `hh dry` prints at its end.

import { dollars } from '../../lib/format.ts';
import { t } from '../../lib/translate.ts';
import type { Summary } from '../../simulation/summary.ts';
import { table } from '../print.ts';

const HINT = t`Look closer with "hh day --dry", "hh mind --dry" or "hh chat --dry".`;

export function renderSummary(summary: Summary, isCostReal: boolean): string {
  const { seed, days, steps, acts, sleep, messages, drafts, usd, calls } = summary;
  const { made, kept, dropped, open } = summary.intentions;
  const withDaily = (total: string, daily: string) =>
    days >= 2 ? t`${total}, or ${daily} a day` : total;

  const duration = days < 2 ? t`${(days * 24).toFixed(1)} hours` : t`${Math.round(days)} days`;
  const cost = withDaily(dollars(usd), dollars(usd / days));
  const actCounts = Object.entries(acts)
    .sort(([, one], [, other]) => other - one)
    .map(([act, count]) => `${act} ${count}`);

  const rows = [
    [t`lived`, t`${duration}, with seed ${seed}`],
    [t`sleep`, sleep.nights === 0 ? t`none yet` : t`${sleep.meanHours} hours a night`],
    [t`steps`, `${withDaily(`${steps}`, (steps / days).toFixed(1))}: ${actCounts.join(', ')}`],
    [
      t`messages`,
      t`${messages.heard} heard, ${messages.said} said, ${messages.first} of them unprompted`,
    ],
    [
      t`intentions`,
      made === 0 ? t`none` : t`${made} made: ${kept} kept, ${dropped} dropped, ${open} open`,
    ],
    [t`drafts`, t`${drafts.written} written, ${drafts.approved} approved`],
    [
      isCostReal ? t`cost` : t`would cost`,
      calls === 1 ? t`${cost}, in 1 call` : t`${cost}, in ${calls} calls`,
    ],
  ];
  return `\n${table(rows)}\n\n${HINT}`;
}
