// The gates of a change to the harness: lint, types, build, a new test, the existing tests and the rehearsal.
// All run in the sandbox. The tree can be written only while the formatter and the compiler run, so no
// code of the model's can change what a gate checks.
import type { Context } from '../../../kernel.ts';
import { Fault } from '../../../lib/fault.ts';
import { cut } from '../../../lib/text.ts';
import { t } from '../../../lib/translate.ts';
import { MINUTE } from '../../../lib/units.ts';
import type { SandboxResult } from '../../../runtime/sandbox/job.ts';
import type { Metrics } from '../gates/metrics.ts';
import { checkRehearsal, simulate } from '../gates/rehearsal.ts';
import { plainHome } from '../gates/sandbox-home.ts';
import { describeFailure } from '../gates/sandbox-run.ts';
import type { Progress } from '../round/repairs.ts';
import type { Files } from '../state.ts';
import { isManual, isTest } from './guard.ts';
import type { Tree } from './trees.ts';

interface Suite {
  passed: number;
  /** The titles of the tests that failed. */
  failed: string[];
  report: string;
}

/** A built tree, with what was measured on it. The next change is compared with this. */
export interface Baseline {
  tree: Tree;
  suite?: Suite;
  lives?: Metrics[];
}

const BIOME = 'node_modules/@biomejs/biome/bin/biome';
const TSC = 'node_modules/typescript/bin/tsc';
const LIMITS = {
  timeoutMs: 20 * MINUTE,
  memoryMb: 4096,
  diskMb: 1024,
  maxOutputBytes: 16 * 1024 * 1024,
};
/** A failure goes into the repair prompt, and is cut to this many characters. */
const MAX_FAILURE_LENGTH = 3000;

const passedIn = ({ stdout }: SandboxResult) =>
  Number([...stdout.matchAll(/^ℹ pass (\d+)/gm)].at(-1)?.[1] ?? 0);

export function createSourceGates(ctx: Context, progress: Progress) {
  function run({ folder, modules }: Tree, args: string[], isWritable = false) {
    return ctx.sandbox.run({
      args,
      cwd: folder,
      hasSystem: true,
      mounts: isWritable ? [modules] : [modules, folder],
      writable: isWritable ? [folder] : [],
      env: { TZ: 'UTC', NO_COLOR: '1' },
      ...LIMITS,
    });
  }

  function fail(tree: Tree, label: string, cause: string): never {
    const local = cause.replaceAll(`${tree.folder}/`, '').replaceAll(tree.modules, 'node_modules');
    throw new Fault('gate', `${label}: ${cut(local, MAX_FAILURE_LENGTH)}`);
  }

  async function pass(tree: Tree, label: string, args: string[], isWritable = false) {
    const result = await run(tree, args, isWritable);
    if (result.code !== 0) fail(tree, label, describeFailure(result, Infinity));
    return result;
  }

  const build = (tree: Tree) => pass(tree, 'Build', ['bin/setup.js'], true);

  async function runSuite(tree: Tree, folders: string[] = []): Promise<Suite> {
    const result = await run(tree, ['test/run.js', ...folders]);
    const titles = [...result.stdout.matchAll(/^test at .*\n✖ (.*) \([\d.]+ms\)$/gm)].map(
      ([, title = '']) => title,
    );
    const details = result.stdout.match(/^test at .*(?:\n(?!test at |[✔▶]).*)*/gm)?.join('\n');

    const report = describeFailure({ ...result, stdout: details ?? result.stdout }, Infinity);
    return { passed: passedIn(result), failed: [...new Set(titles)], report };
  }

  /** Resolves to the files as the formatter left them. */
  async function checkCode(tree: Tree, paths: string[]): Promise<Files> {
    progress(t`gate: lint`);
    await run(tree, [BIOME, 'check', '--write', ...paths.filter((path) => !isManual(path))], true);
    await pass(tree, 'Lint', [BIOME, 'check', '--error-on-warnings']);

    progress(t`gate: types and build`);
    await pass(tree, 'Types', [TSC, '--noEmit']);
    await build(tree);
    return Object.fromEntries(paths.map((path) => [path, tree.read(path) ?? '']));
  }

  async function checkNewTest(before: Tree, after: Tree, path: string) {
    progress(t`gate: the new test`);
    const args = ['--test-reporter=spec', path];
    if (passedIn(await pass(after, 'The new test', args)) === 0)
      fail(after, 'The new test', 'it has no test');

    before.write({ [path]: after.read(path) ?? '' });
    const without = await run(before, args).finally(() => before.remove(path));
    if (without.ended !== 'exit' || without.code === 0) {
      fail(after, 'The new test', 'it must fail without the change, and it does not');
    }
  }

  /** A test that waits for a process may fail under load. So the folders with new failures run once more. */
  async function withoutFlakes(
    tree: Tree,
    suite: Suite,
    excused: readonly string[],
  ): Promise<Suite> {
    const found = [...suite.report.matchAll(/^test at test\/([a-z-]+)\//gm)];
    const folders = [...new Set(found.map(([, folder = '']) => folder))];
    if (suite.failed.every((title) => excused.includes(title))) return suite;

    const again = await runSuite(tree, ['.', ...folders]);
    const failed = suite.failed.filter((title) => again.failed.includes(title));
    return again.passed === 0
      ? suite
      : {
          passed: suite.passed + suite.failed.length - failed.length,
          failed,
          report: again.report,
        };
  }

  /** A test that fails in the sandbox without the change is excused. As many must pass as before. */
  async function checkExistingTests(baseline: Baseline, after: Tree): Promise<Suite> {
    progress(t`gate: the existing tests`);
    baseline.suite ??= await runSuite(baseline.tree);
    const { passed, failed, report } = baseline.suite;
    if (passed === 0)
      throw new Fault('setup', t`The tests do not run in the sandbox: ${cut(report, 500)}`);

    const suite = await withoutFlakes(after, await runSuite(after), failed);
    const broken = suite.failed.filter((title) => !failed.includes(title));
    if (broken.length > 0) fail(after, 'Existing tests', `${broken.join('\n')}\n${suite.report}`);
    if (suite.passed < passed)
      fail(after, 'Existing tests', `only ${suite.passed} pass, of ${passed}`);
    return suite;
  }

  /** `after` has the changed `paths`. Resolves to the formatted files, the proof, and the next baseline. */
  async function check(baseline: Baseline, after: Tree, paths: string[]) {
    const test = paths.find(isTest) as string;
    const files = await checkCode(after, paths);
    await checkNewTest(baseline.tree, after, test);

    // The tests of a folder share a process, in which the new one could change the others.
    after.remove(test);
    const suite = await checkExistingTests(baseline, after);

    progress(t`gate: rehearsal`);
    baseline.lives ??= await simulate(ctx, plainHome(ctx), '', baseline.tree.folder);
    const lives = await simulate(ctx, plainHome(ctx), '', after.folder);
    const table = checkRehearsal(baseline.lives, lives);

    const excused =
      suite.failed.length > 0
        ? ` ${suite.failed.length} fail in the sandbox without the change too.`
        : '';
    const proof =
      `Lint, types and build pass. ${test} passes, and fails without the change. ` +
      `${suite.passed} existing tests pass unedited.${excused}\n\n${table}`;
    return { files, proof, next: { tree: after, suite, lives } };
  }

  return { build, check };
}
