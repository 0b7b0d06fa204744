// What a simulated agent learns in three months. The control is the same seeds on the same day with
// learning off. Day 3 is only the starting point, since beliefs also improve with learning off.
import { mean, sum } from '../../dist/src/lib/math.js';
import { liveAndMeasure } from '../support/learning.js';
import { printTable } from './measure.js';

const SEEDS = Array.from({ length: 10 }, (_, index) => `bench-${index + 1}`);
const DAYS = 90;

const SHARES = {
  late: `beliefs that are true, day ${DAYS}`,
  confident: `confident beliefs that are true, day ${DAYS}`,
  early: 'beliefs that are true at the start, day 3',
  reversed: 'changed truths that were reversed',
  liarFirst: "the false source's share of reading, first fortnight",
  liarLast: 'the same, last fortnight',
};

function pooled(lives, figure) {
  const [count, total] = [0, 1].map((part) => sum(lives.map((life) => life[figure][part])));
  return total === 0 ? 'none' : `${((100 * count) / total).toFixed(1)}% of ${total}`;
}

export async function run() {
  const groups = [];
  for (const disable of [[], ['learning:surprise']]) {
    const lives = [];
    for (const seed of SEEDS) lives.push(await liveAndMeasure(seed, DAYS, disable));
    groups.push(lives);
  }

  const row = (label, figureOf) => [label, ...groups.map(figureOf)];
  const meanOf = (key) => (lives) => mean(lives.map(({ bets }) => bets[key])).toFixed(3);
  const beats = (lives) => lives.filter(({ bets }) => bets.brier < bets.constant).length;

  printTable(
    [`${SEEDS.length} lives of ${DAYS} days`, 'learning on', 'learning off (control)'],
    [
      ...Object.entries(SHARES).map(([key, label]) => row(label, (lives) => pooled(lives, key))),
      row('Brier score, last month', meanOf('brier')),
      row('the same for the best constant guess', meanOf('constant')),
      row('lives whose bets beat that guess', beats),
    ],
  );

  const [on, off] = groups.map((lives) => pooled(lives, 'late'));
  console.log(`\nTrue beliefs on day ${DAYS}: ${on} with learning on, ${off} with learning off.`);
}
