// The kernel's `emit` beside Node's own emitter and Cordis, from which the kernel takes its ideas.
import { EventEmitter } from 'node:events';
import { Context } from 'cordis';
import { createKernel } from '../../dist/src/kernel.js';
import { bestTime, printTable } from './measure.js';

const EMITS = 300_000;
const LISTENERS = 3;

const ourContext = () =>
  new Promise((apply) => createKernel(console.error).load({ name: 'bench', apply }));

function rateOf(emitter) {
  let heard = 0;
  for (let n = 0; n < LISTENERS; n++) emitter.on('tick', () => void heard++);

  // A loop of its own for each, so that no call site has seen another emitter.
  const loop = new Function(
    'emitter',
    `for (let n = 0; n < ${EMITS}; n++) emitter.emit('tick', 1);`,
  );
  const ms = bestTime(3, () => loop(emitter));

  if (heard !== 3 * EMITS * LISTENERS) throw new Error('An event was lost.');
  return EMITS / ms / 1000;
}

export async function run() {
  const emitters = {
    'node:events': new EventEmitter(),
    cordis: new Context(),
    ours: await ourContext(),
  };
  const rates = Object.entries(emitters).map(([name, emitter]) => [name, rateOf(emitter)]);

  printTable(
    [`emit to ${LISTENERS} listeners`, 'millions a second', 'of node:events'],
    rates.map(([name, rate]) => [name, rate.toFixed(2), (rate / rates[0][1]).toFixed(3)]),
  );
}
