// Plays short situations through the real loop on any backend, and scores what followed.
// load.js describes a scenario. Only the model backend uses the network.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { SECOND } from '../../dist/src/lib/units.js';
import { loadScenarios } from './load.js';
import { play } from './play.js';
import { percentOf, printResult, printTotals } from './report.js';
import { score } from './score.js';

const USAGE = `npm run test:scenarios -- [options]

  --backend NAME   The default is a scripted model, which checks the machinery.
  --folder DIR     For "manual": where the requests wait.
  --base-url URL   For "openai": the server.
  --model NAME     The model, for both tiers.
  --only TEXT      Plays the scenarios whose file or name contains this.
  --jobs N         Plays this many at once. The default is 1.
  --verbose        Prints the transcripts and the model's answers.
  --min PERCENT    Exits with 1 if fewer pass. The default is 100.`;

/** A local model on a small machine can take minutes for one call. */
const TIMEOUT_SECONDS = 1800;

function refuse(problem) {
  console.error(`${problem}\n\n${USAGE}`);
  process.exit(2);
}

function readFlags() {
  const text = { type: 'string' };
  const options = {
    ...{ backend: text, folder: text, 'base-url': text, model: text },
    ...{ only: text, jobs: text, min: text, verbose: { type: 'boolean' } },
  };

  try {
    return parseArgs({ options }).values;
  } catch (error) {
    return refuse(error.message);
  }
}

const flags = readFlags();
const { backend, folder, model, 'base-url': baseUrl, only = '' } = flags;
const jobs = Number(flags.jobs ?? 1);
const min = Number(flags.min ?? 100);

if (!Number.isInteger(jobs) || jobs < 1) refuse('--jobs takes a whole number from 1.');
if (!(min >= 0 && min <= 100)) refuse('--min takes a number from 0 to 100.');
if (!backend && (folder || model || baseUrl))
  refuse('--folder, --model and --base-url need --backend.');
if (backend === 'manual' && !folder) refuse('--backend manual needs --folder.');
if (backend === 'openai' && !model) refuse('--backend openai needs --model.');

// These would point a scenario at the files of a real life.
for (const name of ['HH_CONFIG', 'HH_PERSONA', 'HH_STATE']) delete process.env[name];

const settings = {
  backend,
  engine: { baseUrl, fast: model, deep: model, timeoutSeconds: TIMEOUT_SECONDS },
  plugins: folder ? { manual: { folder: resolve(process.env.INIT_CWD ?? '.', folder) } } : {},
};

const isChosen = ({ file, name }) => `${file} ${name}`.toLowerCase().includes(only.toLowerCase());
const queue = (await loadScenarios()).filter(isChosen);
if (queue.length === 0) refuse(`No scenario matches "${only}".`);

const results = [];

async function work() {
  while (queue.length > 0) {
    const scenario = queue.shift();
    const startedAt = performance.now();
    const played = await play(scenario, settings);
    const seconds = (performance.now() - startedAt) / SECOND;

    results.push({ scenario, played, seconds, ...score(scenario, played) });
    printResult(results.at(-1), flags.verbose);
  }
}

await Promise.all(Array.from({ length: jobs }, work)).catch((error) => {
  console.error(error.code === 'setup' ? error.message : error);
  process.exit(2);
});

printTotals(results);
process.exitCode = percentOf(results) >= min ? 0 : 1;
