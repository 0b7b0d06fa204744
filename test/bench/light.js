// What the product costs the machine, each figure as a ratio to a peer measured in the same run.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DAY } from '../../dist/src/lib/units.js';
import { CLI, createHome, OFFLINE, ROOT } from '../support/home.js';
import { MAX_MEMORY_RATIO, measureIdleMemory } from './idle-memory.js';
import { printTable } from './measure.js';

const RUNS = 31;
const YEAR_RUNS = 5;
const COMMANDS = [['status'], ['day'], ['say', 'hello'], ['run', '--steps', '1']];

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const times = (ratio) => `${ratio.toFixed(ratio < 20 ? 2 : 0)}x`;

/** A home's environment is bare, so neither side has NODE_EXTRA_CA_CERTS. */
function timeOf({ env }, args) {
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { env, maxBuffer: 1e8 });
  if (status !== 0) throw new Error(`${args.join(' ')}: ${stderr}`);
  return performance.now() - started;
}

/** The median time of each job. They take turns, so that other load affects them equally. */
function race(...jobs) {
  const rounds = Array.from({ length: RUNS }, () => jobs.map(([home, args]) => timeOf(home, args)));
  return jobs.map((_, index) => median(rounds.map((round) => round[index])));
}

/** The command that simulates a life which ends about now. */
function dry(days) {
  const start = new Date(Date.now() - days * DAY).toISOString();
  return [CLI, 'dry', '--days', `${days}`, '--seed', 'bench', '--start', start];
}

/** Times several simulated years, each beside bare Node starts. Returns the run with the median ratio. */
function timeYear() {
  const home = createHome({ disable: [] });
  const runs = Array.from({ length: YEAR_RUNS }, () => ({
    ms: timeOf(home, dry(365)),
    bare: race([home, ['-e', '0']])[0],
  }));

  rmSync(home.folder, { recursive: true });
  return runs.sort((a, b) => a.ms / a.bare - b.ms / b.bare)[YEAR_RUNS >> 1];
}

/** Simulates a life, and copies it into the home's real state. */
function lifeOf(days) {
  const home = createHome({ disable: [] });
  timeOf(home, dry(days));

  cpSync(home.path('state-dry'), home.path('state'), { recursive: true });
  home.write('config.json', OFFLINE);
  timeOf(home, [CLI, 'run', '--steps', '1']);
  return home;
}

/** The command as it is installed. With no source beside it, it has no build to keep fresh. */
function installIn({ path }) {
  for (const part of ['bin', 'dist', 'examples', 'package.json']) {
    cpSync(join(ROOT, part), path(`installed/${part}`), { recursive: true });
  }
  return path('installed/bin/cli.js');
}

/** Calls booked to `idle`, and calls made between falling asleep and waking other than the night's. */
function idleCalls(home) {
  const lines = (name) =>
    readFileSync(home.path(`state-dry/${name}.jsonl`), 'utf8')
      .trim()
      .split('\n')
      .map(JSON.parse);
  const turns = lines('story').filter(({ kind }) => kind === 'sleep' || kind === 'wake');
  const nights = turns.flatMap(({ kind, at }, index) =>
    kind === 'sleep' ? [[at, turns[index + 1]?.at ?? 'z']] : [],
  );

  const isAsleep = ({ at }) => nights.some(([from, to]) => at > from && at < to);
  // The ledger has two lines for a call: its reservation, and then its outcome.
  const calls = lines('ledger').filter(({ outcome }) => outcome);
  return calls.filter((call) => call.act === 'idle' || isAsleep(call)).length;
}

export async function run() {
  const simulated = timeYear();
  const newborn = createHome(OFFLINE);
  timeOf(newborn, [CLI, 'run', '--steps', '1']);
  const [year, decade] = [lifeOf(365), lifeOf(3650)];
  const [bare, ...statuses] = race(
    [year, ['-e', '0']],
    [year, [installIn(year), 'status']],
    [year, [CLI, 'status']],
  );

  const aging = COMMANDS.map((args) => {
    const [young, old] = race([year, [CLI, ...args]], [decade, [CLI, ...args]]);
    return [
      `hh ${args.join(' ')}, ten years old`,
      `${old.toFixed(0)} ms`,
      `one year: ${young.toFixed(0)} ms`,
      times(old / young),
    ];
  });

  // This comes last, because it changes each home's backend and time zone.
  const { idleNode, daemons } = await measureIdleMemory([newborn, year, decade]);
  const memoryRows = ['newborn', 'one year old', 'ten years old'].map((age, index) => {
    const ratio = daemons[index] / idleNode;
    const verdict = ratio <= MAX_MEMORY_RATIO ? 'within' : 'OVER';
    return [
      `idle daemon, ${age}`,
      `${daemons[index].toFixed(1)} MB`,
      `idle Node: ${idleNode.toFixed(1)} MB`,
      `${times(ratio)}, ${verdict} the target of ${MAX_MEMORY_RATIO}x`,
    ];
  });

  printTable(
    ['', 'ours', 'peer', 'ratio'],
    [
      ...['installed', 'in a checkout'].map((where, index) => [
        `hh status, ${where}`,
        `${statuses[index].toFixed(0)} ms`,
        `node -e 0: ${bare.toFixed(0)} ms`,
        times(statuses[index] / bare),
      ]),
      [
        'hh dry --days 365',
        `${(simulated.ms / 1000).toFixed(1)} s`,
        `node -e 0: ${simulated.bare.toFixed(0)} ms`,
        times(simulated.ms / simulated.bare),
      ],
      ...memoryRows,
      ...aging,
      ["model calls idle or asleep in a year, the dream's aside", idleCalls(year), '', ''],
    ],
  );
  for (const { folder } of [newborn, year, decade]) rmSync(folder, { recursive: true });
}
