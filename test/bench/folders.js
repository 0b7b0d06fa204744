// Times the looks at a followed folder of 20,000 notes, against a plain walk with `stat`.
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { assemble } from '../../dist/src/boot.js';
import { lookAtFolders } from '../../dist/src/features/reading/folder/look.js';
import { FOLDER_INDEX } from '../../dist/src/features/reading/folder/state.js';
import { FOLLOWING } from '../../dist/src/features/reading/following/state.js';
import { createDice } from '../../dist/src/lib/dice.js';
import { createHome, OFFLINE } from '../support/home.js';
import { followed } from '../support/vault.js';
import { printTable } from './measure.js';

const VAULT = { folders: 200, notes: 20_000, words: 300, vocabulary: 30_000 };
const RUNS = 2;

/** Invented words, of which a few are frequent and most are rare. */
function noteWriter(root) {
  const dice = createDice('vault');
  const spell = (number) => number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
  const word = () => spell(20_000 + Math.floor(VAULT.vocabulary ** dice.roll()));

  return (number) => {
    const folder = join(root, `folder ${number % VAULT.folders}`);
    const body = Array.from({ length: VAULT.words }, word).join(' ');
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, `Note ${number}.md`),
      `---\ntags: [${word()}]\n---\n${body} [[${word()}]]\n`,
    );
  };
}

function walk(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) walk(join(folder, entry.name));
    else statSync(join(folder, entry.name));
  }
}

/** The fastest run, with the longest time for which it held the event loop. */
async function measure(work, prepare = () => {}) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    prepare();
    const delays = monitorEventLoopDelay({ resolution: 1 });
    const pause = () => new Promise((resolve) => setTimeout(resolve, 5));
    delays.enable();
    await pause();

    const [started, usage] = [performance.now(), process.cpuUsage()];
    await work();
    const [ms, { user, system }] = [performance.now() - started, process.cpuUsage(usage)];
    await pause();
    delays.disable();
    runs.push({ ms, cpu: (user + system) / 1000, held: delays.max / 1e6 });
  }
  return runs.sort((a, b) => a.ms - b.ms)[0];
}

export async function run() {
  const home = createHome(OFFLINE);
  const root = home.path('vault');
  const write = noteWriter(root);
  for (let number = 0; number < VAULT.notes; number++) write(number);

  const { ctx } = await assemble({ home: home.folder });
  ctx.store.open(FOLLOWING).update((state) => state.following.push(followed(root)));
  const look = () =>
    lookAtFolders(ctx, { readings: [], postponed: new Set(), isCurrent: () => true });
  const clear = () => ctx.store.cache(FOLDER_INDEX).clear();
  const changeTen = () => Array.from({ length: 10 }, (_, number) => write(number));

  async function lookUntilComplete() {
    while (!(await look()).isComplete);
  }

  const results = {
    'a plain walk with stat': await measure(() => walk(root)),
    'the first look': await measure(look, clear),
    'all looks until every note is indexed': await measure(lookUntilComplete, clear),
    'a later look, nothing changed': await measure(look),
    'a later look, 10 notes changed': await measure(look, changeTen),
    'the search of hh forget --matching': await measure(() =>
      ctx.store.planErasure({ matching: 'no such words' }),
    ),
  };
  const [plain] = Object.values(results);

  printTable(
    ['20,000 notes', 'ms', 'times the walk', 'the same in processor time', 'longest hold, ms'],
    Object.entries(results).map(([name, { ms, cpu, held }]) => [
      ...[name, ms.toFixed(0), (ms / plain.ms).toFixed(1)],
      ...[(cpu / plain.cpu).toFixed(1), held.toFixed(0)],
    ]),
  );
  console.log(
    `index: ${(statSync(home.path('state/folder-index/notes.bin')).size / 1e6).toFixed(1)} MB`,
  );

  await ctx.dispose();
  rmSync(home.folder, { recursive: true });
}
