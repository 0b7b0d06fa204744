// Prints the result of each check, and at the end the totals and the versions that were met.
import { run } from 'node:test';
import { fileURLToPath } from 'node:url';

const versions = new Map([['Node', process.versions.node]]);
const failures = [];
let passes = 0;

const inSeconds = (ms) => `${Math.round(ms / 1000)} s`;

export const noteVersion = (name, version) => versions.set(name, version);

function pass(title, ms) {
  passes++;
  console.log(`  ✔ ${title} (${inSeconds(ms)})`);
}

export function fail(title, error) {
  failures.push(title);
  console.log(`  ✖ ${title}\n${error.message.replace(/^/gm, '      ')}`);
}

/** A check fails by throwing. The later ones still run. */
export async function check(title, work) {
  const start = performance.now();
  try {
    await work();
    pass(title, performance.now() - start);
  } catch (error) {
    fail(title, error);
  }
}

/** Runs a node:test file in a process of its own, and counts each test as a check. */
export async function checkFile(url) {
  for await (const { type, data } of run({ files: [fileURLToPath(url)] })) {
    if (type === 'test:pass') pass(data.name, data.details.duration_ms);
    if (type === 'test:fail') fail(data.name, data.details.error);
    if (type === 'test:stderr') process.stderr.write(data.message);
  }
}

/** Returns the exit code. */
export function summarise() {
  console.log(`\nMet: ${[...versions].map((pair) => pair.join(' ')).join(', ')}`);
  console.log(
    `${passes} passed and ${failures.length} failed, in ${inSeconds(performance.now())}.`,
  );
  for (const title of failures) console.log(`  ✖ ${title}`);
  return failures.length > 0 ? 1 : 0;
}
