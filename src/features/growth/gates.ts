// The gates, all of which run in the sandbox. Each fails closed: only a well-formed report of success,
// with this run's own password in it, lets a plugin through.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Context } from '../../kernel.ts';
import { Fault } from '../../lib/fault.ts';
import { PACKAGE_ROOT } from '../../lib/package.ts';
import * as s from '../../lib/schema.ts';
import { cut } from '../../lib/text.ts';
import { MINUTE } from '../../lib/units.ts';
import { parseJson, validate } from '../../lib/validate.ts';
import type { SandboxResult } from '../../runtime/sandbox/job.ts';
import type { Files, Installed } from './installed.ts';
import { compare, DAYS, VITALS, type Vitals } from './vitals.ts';

export const PLUGIN = 'plugin.mjs';
export const TEST = 'plugin.test.mjs';
/** What a test imports to get a life. */
export const KIT = 'life.mjs';

/** What it may inject. With `life` it could run code that no simulation ever starts. */
export const SERVICES = [
  ...['config', 'persona', 'time', 'dice', 'store', 'story', 'clock', 'drives', 'mood', 'energy'],
  ...['memory', 'beliefs', 'threads', 'interests', 'engine', 'voice', 'acts'],
];

const MOUNTS = ['dist', 'examples', 'package.json'].map((name) => join(PACKAGE_ROOT, name));
const scriptOf = (name: string) => join(PACKAGE_ROOT, 'dist/src/checks', `${name}.js`);

const SEEDS = ['first', 'second'];
const LIMITS = { memoryMb: 768, diskMb: 96 };
const DEADLINES = { quick: MINUTE, month: 5 * MINUTE };
const REPORT_LENGTH = 1200;

const inert = (name: string) => `export const name = '${name}';\nexport function apply() {}\n`;

function troubleIn({ ended, stdout, stderr }: SandboxResult): string {
  if (ended !== 'exit') return `it was stopped at its limit of ${ended}`;

  const telling = `${stderr}\n${stdout}`
    .split('\n')
    .filter((line) => /\S/.test(line) && !/^\s*(?:at |ℹ)/.test(line));
  return cut([...new Set(telling)].join('\n'), REPORT_LENGTH) || 'it gave no report';
}

export type Gates = ReturnType<typeof createGates>;

export function createGates(ctx: Context, installed: Installed) {
  const { config, persona, sandbox } = ctx;
  let baseline: Vitals[] | undefined;

  /** Its own hours, weights and allowance, and its grown plugins. Nothing private goes in. */
  function home(change: { name?: string; files?: Files; settings?: Files } = {}): Files {
    const { name, language, rhythm, temperament, drives, interests } = persona;
    const { maxUsdPerDay, maxCallsPerDay } = config.engine;
    const grown = installed
      .all()
      .flatMap((one) => (one.running ? [[one.name, installed.filesOf(one.name)] as const] : []));
    const plugins = new Map([
      ...grown,
      ...(change.name ? [[change.name, change.files ?? {}] as const] : []),
    ]);

    const index = {
      plugins: [...plugins.keys()].map((plugin) => ({ name: plugin, running: 1, versions: [] })),
    };
    const sources = [...plugins].flatMap(([plugin, files]) =>
      Object.entries(files).map(([file, text]) => [`home/state/grown/${plugin}/1/${file}`, text]),
    );

    return {
      'home/config.json': JSON.stringify({ engine: { maxUsdPerDay, maxCallsPerDay } }),
      'home/persona/persona.json': JSON.stringify({
        name,
        language,
        rhythm,
        temperament,
        drives,
        interests,
      }),
      'home/state/grown/index.json': JSON.stringify(index),
      ...Object.fromEntries(sources),
      ...change.settings,
    };
  }

  const run = (args: string[], files: Files, timeoutMs = DEADLINES.quick) =>
    sandbox.run({
      args,
      files,
      timeoutMs,
      mounts: MOUNTS,
      env: { HH_HOME: 'home', TZ: 'UTC' },
      ...LIMITS,
    });

  /** The script reads the password and removes it before any plugin is loaded. */
  async function report<T>(
    gate: string,
    args: string[],
    files: Files,
    schema: s.Schema<T>,
    timeoutMs?: number,
  ) {
    const password = ctx.dice.id() + ctx.dice.id();
    const result = await run([scriptOf('main'), ...args], { ...files, password }, timeoutMs);

    const line = result.stdout.split('\n').find((one) => one.startsWith(password));
    const { value, errors } = validate(schema, parseJson(line?.slice(password.length) ?? ''));
    if (result.code !== 0 || errors.length > 0) {
      throw new Fault('gate', `${gate}: ${troubleIn(result)}`);
    }
    return value;
  }

  async function checkSyntax(files: Files, edited: readonly string[]) {
    for (const path of edited.filter((one) => one.endsWith('.mjs'))) {
      const result = await run(['--check', path], files);
      if (result.code !== 0) throw new Fault('gate', `Syntax of ${path}: ${troubleIn(result)}`);
    }
  }

  async function checkTests(name: string, files: Files) {
    const kit = `export { life } from ${JSON.stringify(pathToFileURL(scriptOf('test-kit')))};\n`;
    const args = ['--test-reporter=spec', `home/state/grown/${name}/1/${TEST}`];
    const testing = (plugin: string) =>
      run(args, home({ name, files: { ...files, [KIT]: kit, [PLUGIN]: plugin } }));

    const withIt = await testing(files[PLUGIN] ?? '');
    if (withIt.code !== 0 || !/^ℹ pass [1-9]/m.test(withIt.stdout)) {
      throw new Fault('gate', `Tests: ${troubleIn(withIt)}`);
    }

    const without = await testing(inert(name));
    if (without.ended !== 'exit' || without.code === 0) {
      throw new Fault('gate', 'Tests: they must fail without the plugin, and they do not.');
    }
  }

  async function months(files: Files, name = ''): Promise<Vitals[]> {
    const lives: Vitals[] = [];
    for (const seed of SEEDS) {
      lives.push(await report('Rehearsal', ['live', name, seed], files, VITALS, DEADLINES.month));
    }
    return lives;
  }

  async function rehearse(files: Files, name?: string) {
    baseline ??= await months(home());
    const { table, faults } = compare(baseline, await months(files, name));
    return {
      faults,
      table: `Rehearsal, ${SEEDS.length} lives of ${DAYS} days, before -> after:\n${table}`,
    };
  }

  /** Resolves to the rehearsal's table, or rejects with a "gate" fault. */
  async function pass(
    name: string,
    files: Files,
    progress: (line: string) => void,
  ): Promise<string> {
    const missing = [PLUGIN, TEST].find((file) => !files[file]);
    if (missing) throw new Fault('gate', `"${missing}" is missing.`);

    progress('gate: loads and unloads');
    await report('Loading', ['load', name], home({ name, files }), s.boolean());
    progress('gate: tests');
    await checkTests(name, files);
    progress('gate: rehearsal');
    const { faults, table } = await rehearse(home({ name, files }), name);

    if (faults.length > 0) {
      throw new Fault('gate', cut(`Rehearsal: ${faults.join('; ')}`, REPORT_LENGTH));
    }
    return table;
  }

  /** Says what a changed config.json or persona.json does, or rejects if it will not start. */
  async function trySettings(file: string, text: string): Promise<string> {
    const changed = home({
      settings: { [file === 'config.json' ? `home/${file}` : `home/persona/${file}`]: text },
    });
    await report('Settings', ['settings'], changed, s.boolean());
    if (file === 'config.json') return 'The file that it leaves is a valid config.';
    return `The persona that it leaves is valid.\n${(await rehearse(changed)).table}`;
  }

  return { checkSyntax, pass, trySettings, forgetBaseline: () => (baseline = undefined) };
}
