// Formats the summary that `hh dry` prints at its end.
import { dollars } from '../../lib/format.ts';
import type { Summary } from '../../simulation/summary.ts';
import { table } from '../print.ts';

const HINT = 'Look closer with "hh day --dry", "hh mind --dry" or "hh chat --dry".';

export function renderSummary(summary: Summary, isCostReal: boolean): string {
  const { seed, days, steps, acts, sleep, messages, drafts, usd, calls } = summary;
  const { made, kept, dropped, open } = summary.intentions;
  const withDaily = (total: string, daily: string) =>
    days >= 2 ? `${total}, or ${daily} a day` : total;

  const duration = days < 2 ? `${(days * 24).toFixed(1)} hours` : `${Math.round(days)} days`;
  const cost = withDaily(dollars(usd), dollars(usd / days));
  const actCounts = Object.entries(acts)
    .sort(([, one], [, other]) => other - one)
    .map(([act, count]) => `${act} ${count}`);

  const rows = [
    ['lived', `${duration}, with seed ${seed}`],
    ['sleep', sleep.nights === 0 ? 'none yet' : `${sleep.meanHours} hours a night`],
    ['steps', `${withDaily(`${steps}`, (steps / days).toFixed(1))}: ${actCounts.join(', ')}`],
    [
      'messages',
      `${messages.heard} heard, ${messages.said} said, ${messages.first} of them unprompted`,
    ],
    [
      'intentions',
      made === 0 ? 'none' : `${made} made: ${kept} kept, ${dropped} dropped, ${open} open`,
    ],
    ['drafts', `${drafts.written} written, ${drafts.approved} approved`],
    [isCostReal ? 'cost' : 'would cost', `${cost}, in ${calls} call${calls === 1 ? '' : 's'}`],
  ];
  return `\n${table(rows)}\n\n${HINT}`;
}
