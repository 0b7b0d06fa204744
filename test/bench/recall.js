// Our recall index beside a tuned MiniSearch: what each finds, how fast, and in how much memory.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { mean } from '../../dist/src/lib/math.js';
import { printTable } from './measure.js';
import { LONG_CUES } from './recall-cues.js';
import { INDEXES, loadLives } from './recall-indexes.js';

/** How many results count in each language. */
const CUTS = { en: [10, 30], zh: [5] };
const LONG_CUE_CUT = 10;
/** The constants were chosen on this many lives, and the rest held out. */
const TUNING_LIVES = 3;
const EPISODES = 100_000;
const SCALE = fileURLToPath(new URL('./recall-scale.js', import.meta.url));

/** For each cue, the share of its evidence that was found among the memories before it. */
function sharesFound(create, memories, cues, cut) {
  const index = create();
  let added = 0;

  return cues
    .toSorted((a, b) => a.after - b.after)
    .map(({ query, evidence, after }) => {
      for (const { text, at } of memories.slice(added, after)) index.add({ text, at });
      added = after;

      const found = index.find(query, cut).map((position) => memories[position].id);
      return evidence.filter((id) => found.includes(id)).length / evidence.length;
    });
}

/** A row for each index. The other life that `cuesOf` gets is from the same group, tuning or held-out. */
function rowsFor(label, lives, language, cuesOf, cut) {
  const groups = [lives.slice(0, TUNING_LIVES), lives.slice(TUNING_LIVES)];

  return Object.entries(INDEXES).map(([name, create]) => {
    const [tuning, heldOut] = groups.map((group) =>
      group.flatMap((life, place) => {
        const cues = cuesOf(life, language, group[(place + 1) % group.length]);
        return sharesFound(create, life.memories, cues, cut);
      }),
    );
    const shares = [tuning.concat(heldOut), tuning, heldOut];
    return [label, name, ...shares.map((some) => mean(some).toFixed(3))];
  });
}

const plainQuestions = ({ memories, questions }) =>
  questions.map((question) => ({ ...question, after: memories.length }));

function printQuality(dataFolder) {
  const questionRows = [];
  const longRows = [];

  for (const [language, cuts] of Object.entries(CUTS)) {
    const lives = loadLives(dataFolder, language);

    for (const cut of cuts) {
      questionRows.push(...rowsFor(`${language} @${cut}`, lives, language, plainQuestions, cut));
    }
    for (const [kind, cuesOf] of Object.entries(LONG_CUES)) {
      longRows.push(...rowsFor(`${language}, ${kind}`, lives, language, cuesOf, LONG_CUE_CUT));
    }
  }

  const heads = ['index', 'all lives', 'tuning lives', 'held-out lives'];
  printTable(['recall', ...heads], questionRows);
  printTable([`long cues @${LONG_CUE_CUT}`, ...heads], longRows);
}

function printCosts(dataFolder) {
  const costs = Object.keys(INDEXES).map((name) => {
    const args = ['--expose-gc', SCALE, name, dataFolder, String(EPISODES)];
    return { name, ...JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) };
  });
  const [peer] = costs;

  printTable(
    ['100,000 episodes', 'median ms', 'p95 ms', 'speed', 'MB', 'memory', 'seconds to build'],
    costs.map(({ name, median, slow, bytes, build }) => [
      name,
      median.toFixed(2),
      slow.toFixed(2),
      `${(peer.median / median).toFixed(1)}x`,
      (bytes / 1e6).toFixed(1),
      `${((100 * bytes) / peer.bytes).toFixed(0)}%`,
      (build / 1000).toFixed(1),
    ]),
  );
}

export function run(dataFolder) {
  printQuality(dataFolder);
  printCosts(dataFolder);
}
