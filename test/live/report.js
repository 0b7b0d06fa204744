// Prints the result of each check, and at the end the totals and the versions that were met.
const versions = new Map([['Node', process.versions.node]]);
const failures = [];
let passes = 0;

const secondsSince = (start) => `${Math.round((performance.now() - start) / 1000)} s`;

export const noteVersion = (name, version) => versions.set(name, version);

export function fail(title, error) {
  failures.push(title);
  console.log(`  ✖ ${title}\n${error.message.replace(/^/gm, '      ')}`);
}

/** A check fails by throwing. The later ones still run. */
export async function check(title, work) {
  const start = performance.now();
  try {
    await work();
    passes++;
    console.log(`  ✔ ${title} (${secondsSince(start)})`);
  } catch (error) {
    fail(title, error);
  }
}

/** Returns the exit code. */
export function summarise() {
  console.log(`\nMet: ${[...versions].map((pair) => pair.join(' ')).join(', ')}`);
  console.log(`${passes} passed and ${failures.length} failed, in ${secondsSince(0)}.`);
  for (const title of failures) console.log(`  ✖ ${title}`);
  return failures.length > 0 ? 1 : 0;
}
