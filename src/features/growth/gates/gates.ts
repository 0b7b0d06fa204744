// The gates that a plugin must pass: syntax, loading, its own tests, and a rehearsal, which is a
// simulated month. All run in the sandbox. Anything but a clear success throws a "gate" fault.
import { pathToFileURL } from 'node:url';
import type { Context } from '../../../kernel.ts';
import { Fault } from '../../../lib/fault.ts';
import * as s from '../../../lib/schema.ts';
import { cut } from '../../../lib/text.ts';
import { MINUTE } from '../../../lib/units.ts';
import { type Files, PLUGIN_FILE, TEST_FILE } from '../state.ts';
import { compare } from './compare.ts';
import { METRICS, type Metrics, REHEARSAL_DAYS } from './metrics.ts';
import { emptyPlugin, TEST_KIT_FILE } from './rules.ts';
import { pluginPath, sandboxHome, settingsPath } from './sandbox-home.ts';
import {
  checkScript,
  describeFailure,
  MAX_FAILURE_LENGTH,
  runCheck,
  runNode,
} from './sandbox-run.ts';

/** A rehearsal simulates one life for each seed. */
const SEEDS = ['first', 'second'];
const SIMULATION_TIMEOUT_MS = 5 * MINUTE;

export type Gates = ReturnType<typeof createGates>;

export function createGates(ctx: Context) {
  /** The metrics of the life without a change. They are measured once, and used for every attempt. */
  let baseline: Metrics[] | undefined;

  async function checkSyntax(files: Files, path: string) {
    const result = await runNode(ctx, { args: ['--check', path], files });
    if (result.code !== 0) throw new Fault('gate', `Syntax of ${path}: ${describeFailure(result)}`);
  }

  /** The tests must pass with the plugin, and fail with an empty one. */
  async function checkTests(name: string, files: Files) {
    const kit = `export { life } from ${JSON.stringify(pathToFileURL(checkScript('test-kit')))};\n`;
    const runTests = (changed?: Files) =>
      runNode(ctx, {
        args: ['--test-reporter=spec', pluginPath(name, TEST_FILE)],
        files: sandboxHome(ctx, { name, files: { ...files, [TEST_KIT_FILE]: kit, ...changed } }),
      });

    const withPlugin = await runTests();
    if (withPlugin.code !== 0 || !/^ℹ pass [1-9]/m.test(withPlugin.stdout)) {
      throw new Fault('gate', `Tests: ${describeFailure(withPlugin)}`);
    }

    const withoutPlugin = await runTests({ [PLUGIN_FILE]: emptyPlugin(name) });
    if (withoutPlugin.ended !== 'exit' || withoutPlugin.code === 0) {
      throw new Fault('gate', 'Tests: they must fail without the plugin, and they do not.');
    }
  }

  async function simulate(home: Files, plugin = ''): Promise<Metrics[]> {
    const lives: Metrics[] = [];
    for (const seed of SEEDS) {
      const job = {
        args: ['rehearse', plugin, seed],
        files: home,
        timeoutMs: SIMULATION_TIMEOUT_MS,
      };
      lives.push(await runCheck(ctx, 'Rehearsal', METRICS, job));
    }
    return lives;
  }

  async function rehearse(home: Files, plugin?: string) {
    baseline ??= await simulate(sandboxHome(ctx));
    const { table, failures } = compare(baseline, await simulate(home, plugin));

    const heading = `Rehearsal, ${SEEDS.length} lives of ${REHEARSAL_DAYS} days, before -> after:`;
    return { table: `${heading}\n${table}`, failures };
  }

  /** Runs every gate after the syntax check, and resolves to the table of the rehearsal. */
  async function checkPlugin(name: string, files: Files, progress: (line: string) => void) {
    const missing = [PLUGIN_FILE, TEST_FILE].find((file) => !files[file]);
    if (missing) throw new Fault('gate', `"${missing}" is missing.`);

    progress('gate: loads and unloads');
    const home = sandboxHome(ctx, { name, files });
    await runCheck(ctx, 'Loading', s.boolean(), { args: ['load', name], files: home });

    progress('gate: tests');
    await checkTests(name, files);

    progress('gate: rehearsal');
    const { table, failures } = await rehearse(home, name);
    if (failures.length > 0) {
      throw new Fault('gate', cut(`Rehearsal: ${failures.join('; ')}`, MAX_FAILURE_LENGTH));
    }
    return table;
  }

  /** Checks that a changed `config.json` or `persona.json` is valid, and describes its effect. */
  async function checkSettings(file: string, text: string): Promise<string> {
    const home = { ...sandboxHome(ctx), [settingsPath(file)]: text };
    await runCheck(ctx, 'Settings', s.boolean(), { args: ['settings'], files: home });

    if (file === 'config.json') return 'The file that it leaves is a valid config.';
    return `The persona that it leaves is valid.\n${(await rehearse(home)).table}`;
  }

  /** Call this after an install, which changes the life that the baseline describes. */
  function resetBaseline() {
    baseline = undefined;
  }

  return { checkSyntax, checkPlugin, checkSettings, resetBaseline };
}
