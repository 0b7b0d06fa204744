// Prints the results of the scenarios.
import { sum } from '../../dist/src/lib/math.js';
import { localOf } from './times.js';

const hasPassed = ({ failures }) => failures.length === 0;
const indented = (text) => `    ${text.replaceAll('\n', '\n      ')}`;

export const percentOf = (results) => (100 * results.filter(hasPassed).length) / results.length;

function transcriptOf({ transcript, calls }) {
  return [
    ...transcript.map(({ at, from, to, text }) => `${localOf(at)} ${from ?? `to ${to}`}: ${text}`),
    ...calls.map(({ prompt, answer = '', failure = '' }) => `[${prompt}] ${answer} ${failure}`),
  ];
}

export function printResult(result, isVerbose) {
  const { scenario, played, failures, corrected, seconds } = result;
  const facts = [`calls: ${played.calls.length}`, `${seconds.toFixed(1)} s`];
  if (corrected > 0) facts.push('corrected by code');

  const mark = hasPassed(result) ? '✔' : '✖';
  const details = [
    ...failures.map((why) => `- ${why}`),
    ...(isVerbose ? transcriptOf(played) : []),
  ];
  const line = `${mark} ${scenario.language} ${scenario.name} (${facts.join(', ')})`;
  console.log([line, ...details.map(indented)].join('\n'));
}

function printTotal(label, results) {
  const passed = `${results.filter(hasPassed).length}/${results.length}`;
  console.log(
    `${label.padEnd(28)}${passed.padStart(7)}${percentOf(results).toFixed(1).padStart(7)}%`,
  );
}

export function printTotals(results) {
  for (const key of ['file', 'language']) {
    console.log();
    for (const value of new Set(results.map(({ scenario }) => scenario[key]).sort())) {
      printTotal(
        value,
        results.filter(({ scenario }) => scenario[key] === value),
      );
    }
  }
  printTotal('all', results);

  console.log(`\nEmpty promises: ${sum(results.map(({ empty }) => empty))}`);
  console.log(
    `Promises that code had to correct: ${sum(results.map(({ corrected }) => corrected))}`,
  );
  console.log(`Model calls: ${sum(results.map(({ played }) => played.calls.length))}`);
}
