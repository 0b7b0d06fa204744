// How many of its beliefs are true after it has read a web that was drawn at random, beside a plain vote over
// the same pages. The mechanisms were developed on other seeds than these.
import { sum } from '../../dist/src/lib/math.js';
import { DAYS, drawWorld } from '../support/worlds/draw.js';
import { readWorld } from '../support/worlds/live.js';
import { printTable } from './measure.js';

const WORLDS = 40;

const share = ([count, total]) => count / total;
const percent = (value) => `${(100 * value).toFixed(1)}%`;

function pooled(lives, figure) {
  const [count, total] = [0, 1].map((part) => sum(lives.map((life) => life[figure][part])));
  return `${percent(count / total)} of ${total}`;
}

function worst(lives, figure) {
  return percent(Math.min(...lives.map((life) => share(life[figure]))));
}

export async function run() {
  const groups = [];
  for (const hasCopiers of [false, true]) {
    const lives = [];
    for (let index = 1; index <= WORLDS; index++) {
      lives.push(await readWorld(drawWorld(`bench-${index}`, hasCopiers)));
    }
    groups.push(lives);
  }

  const row = (label, figureOf) => [label, ...groups.map(figureOf)];
  const isBehind = ({ ours, vote }) => share(ours) < share(vote) - 0.05;

  printTable(
    [`${WORLDS} worlds each, ${DAYS} days`, 'honest sites', 'with copiers'],
    [
      row('beliefs that are true', (lives) => pooled(lives, 'ours')),
      row('the plain vote is true', (lives) => pooled(lives, 'vote')),
      row('facts read about whose truth it holds', (lives) => pooled(lives, 'known')),
      row('its worst world', (lives) => worst(lives, 'ours')),
      row("the vote's worst world", (lives) => worst(lives, 'vote')),
      row('worlds in which it is over 5 points behind', (lives) => lives.filter(isBehind).length),
      row("copiers' share of the last 100 pages", (lives) => pooled(lives, 'copiersRead')),
    ],
  );
}
