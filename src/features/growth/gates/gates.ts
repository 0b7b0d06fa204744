// The gates that a plugin must pass: syntax, loading, its own tests, and a rehearsal, which is a
// simulated month. All run in the sandbox. Anything but a clear success throws a "gate" fault.
import { pathToFileURL } from 'node:url';
import type { Context } from '../../../kernel.ts';
import { Fault } from '../../../lib/fault.ts';
import * as s from '../../../lib/schema.ts';
import { t } from '../../../lib/translate.ts';
import { type Files, PLUGIN_FILE, TEST_FILE } from '../state.ts';
import type { Metrics } from './metrics.ts';
import { checkRehearsal, simulate, tableOf } from './rehearsal.ts';
import { emptyPlugin, TEST_KIT_FILE } from './rules.ts';
import { pluginPath, sandboxHome, settingsPath } from './sandbox-home.ts';
import { checkScript, describeFailure, runCheck, runNode } from './sandbox-run.ts';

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

  async function rehearse(home: Files, plugin?: string) {
    baseline ??= await simulate(ctx, sandboxHome(ctx));
    return [baseline, await simulate(ctx, home, plugin)] as const;
  }

  /** Runs every gate after the syntax check, and resolves to the table of the rehearsal. */
  async function checkPlugin(name: string, files: Files, progress: (line: string) => void) {
    const missing = [PLUGIN_FILE, TEST_FILE].find((file) => !files[file]);
    if (missing) throw new Fault('gate', `"${missing}" is missing.`);

    progress(t`gate: loads and unloads`);
    const home = sandboxHome(ctx, { name, files });
    await runCheck(ctx, 'Loading', s.boolean(), { args: ['load', name], files: home });

    progress(t`gate: tests`);
    await checkTests(name, files);

    progress(t`gate: rehearsal`);
    return checkRehearsal(...(await rehearse(home, name)));
  }

  /** Checks that a changed `config.json` or `persona.json` is valid, and describes its effect. */
  async function checkSettings(file: string, text: string): Promise<string> {
    const home = { ...sandboxHome(ctx), [settingsPath(file)]: text };
    await runCheck(ctx, 'Settings', s.boolean(), { args: ['settings'], files: home });

    if (file === 'config.json') return 'The file that it leaves is a valid config.';
    return `The persona that it leaves is valid.\n${tableOf(...(await rehearse(home)))}`;
  }

  /** Call this after an install, which changes the life that the baseline describes. */
  function resetBaseline() {
    baseline = undefined;
  }

  return { checkSyntax, checkPlugin, checkSettings, resetBaseline };
}
