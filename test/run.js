// `npm test`, or `node test/run.js FOLDER…` for some folders of test/. The files of one folder share
// a process, because loading the product costs more than most of the files do.
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const TEST_FOLDER = dirname(fileURLToPath(import.meta.url));
const RUN_FILES = join(TEST_FOLDER, 'support', 'run-files.js');

/** These folders have their own npm script, or hold no tests of ours. */
const EXCLUDED = ['slow', 'browser', 'node_modules'];

/** More processes than cores, because a test often waits for a child process. */
const CONCURRENCY = availableParallelism() + 2;
const TOTALS = ['tests', 'pass', 'fail', 'cancelled', 'skipped'];

/** Node parses the extra certificates at every start, and no test needs them. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

function testFilesIn(folder) {
  const names = readdirSync(join(TEST_FOLDER, folder), { recursive: folder !== '.' });
  return names
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => join(TEST_FOLDER, folder, name))
    .sort();
}

function defaultFolders() {
  const folders = readdirSync(TEST_FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !EXCLUDED.includes(entry.name))
    .map(({ name }) => name);
  return ['.', ...folders];
}

/** Resolves with the report, which is printed whole so that two folders never mix their lines. */
function runFiles(files) {
  const args = ['--test-reporter=spec', RUN_FILES, ...files];

  return new Promise((resolve) => {
    execFile(process.execPath, args, { env, maxBuffer: Infinity }, (error, stdout, stderr) => {
      process.stdout.write(stdout.replace(/^ℹ \w+ [\d.]+\n/gm, '') + stderr);
      resolve({ files, stdout, hasFailed: Boolean(error) });
    });
  });
}

function printTotals(reports) {
  const countIn = ({ stdout }, name) =>
    Number(new RegExp(`ℹ ${name} (\\d+)`).exec(stdout)?.[1] ?? 0);

  for (const name of TOTALS) {
    console.log(`ℹ ${name} ${reports.reduce((sum, report) => sum + countIn(report, name), 0)}`);
  }
}

const chosen = process.argv.slice(2);
const queue = (chosen.length > 0 ? chosen : defaultFolders())
  .map(testFilesIn)
  .filter((files) => files.length > 0)
  // The largest folders start first, so that the last process ends soon after the others.
  .sort((a, b) => b.length - a.length);
const reports = [];

async function work() {
  while (queue.length > 0) reports.push(await runFiles(queue.shift()));
}

await Promise.all(Array.from({ length: CONCURRENCY }, work));
printTotals(reports);

const failed = reports.filter(({ hasFailed }) => hasFailed);
for (const { files } of failed) console.log(`✖ a test failed under ${dirname(files[0])}${sep}`);
process.exitCode = failed.length > 0 || reports.length === 0 ? 1 : 0;
