// Our recall index beside a tuned MiniSearch: what each finds, how fast, and in how much memory.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { mean } from '../../dist/src/lib/math.js';
import { printTable } from './measure.js';
import { INDEXES, loadLives } from './recall-indexes.js';

/** How many results count in each language. */
const CUTS = { en: 10, zh: 5 };
/** The constants were chosen on this many lives, and the rest held out. */
const TUNING_LIVES = 3;
const EPISODES = 100_000;
const SCALE = fileURLToPath(new URL('./recall-scale.js', import.meta.url));

/** For each question, the share of its evidence that was found. */
function sharesFound(create, { memories, questions }, cut) {
  const index = create();
  for (const { text, at } of memories) index.add({ text, at });

  return questions.map(({ query, evidence }) => {
    const found = index.find(query, cut).map((position) => memories[position].id);
    return evidence.filter((id) => found.includes(id)).length / evidence.length;
  });
}

function printQuality(dataFolder) {
  const rows = Object.entries(CUTS).flatMap(([language, cut]) => {
    const lives = loadLives(dataFolder, language);

    return Object.entries(INDEXES).map(([name, create]) => {
      const all = lives.map((life) => sharesFound(create, life, cut));
      const groups = [all, all.slice(0, TUNING_LIVES), all.slice(TUNING_LIVES)];
      return [`${language} @${cut}`, name, ...groups.map((group) => mean(group.flat()).toFixed(3))];
    });
  });
  printTable(['recall', 'index', 'all lives', 'tuning lives', 'held-out lives'], rows);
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
