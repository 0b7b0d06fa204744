// A round on the source of the harness. Its result is a new branch with a commit for each task, and a
// draft. It never merges or pushes, and works in a temporary folder.
import { existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Context } from '../../../kernel.ts';
import { unifiedDiff } from '../../../lib/diff.ts';
import { Fault, messageOf } from '../../../lib/fault.ts';
import { cut, oneLine } from '../../../lib/text.ts';
import { t } from '../../../lib/translate.ts';
import type { RoundContext } from '../round/context.ts';
import { askForPatch } from '../round/help-requests.ts';
import type { Material } from '../round/material.ts';
import { type Progress, withRepairs } from '../round/repairs.ts';
import type { Files, Wish } from '../state.ts';
import { createEditor } from './edits.ts';
import { type Baseline, createSourceGates } from './gates.ts';
import { openRepository, type Repository, runGit } from './git.ts';
import { accessTo, isTest } from './guard.ts';
import { planSource, type SourceTask } from './plan.ts';
import { createTrees } from './trees.ts';

interface Work {
  repository: Repository;
  treeOf: ReturnType<typeof createTrees>;
  /** The last commit, and its tree. */
  tip: string;
  baseline: Baseline;
  /** What is said of each commit. */
  reports: string[];
}

/** Whole files and a map of the source must fit. */
export const MIN_CONTEXT_TOKENS = 32_000;
const MAX_SUBJECT_LENGTH = 72;
const NOT_RUN =
  'WARNING: this patch changes the gates or the package, so it could switch a check off. No gate was run with it.';

/** Throws a "setup" fault before anything is spent, if a round cannot work. */
export function checkSourceRound({ config }: Context, checkout: string) {
  if (!['.git', 'src', 'test'].every((name) => existsSync(join(checkout, name)))) {
    throw new Fault(
      'setup',
      t`${checkout} is not a git checkout of human-harness. Name one with --checkout DIR.`,
    );
  }
  if (!existsSync(join(checkout, 'node_modules', 'typescript'))) {
    throw new Fault('setup', t`The gates need the development tools. Run "npm ci" in ${checkout}.`);
  }
  if (config.engine.contextTokens < MIN_CONTEXT_TOKENS) {
    throw new Fault(
      'setup',
      t`A round on the source needs a model with a window of ${MIN_CONTEXT_TOKENS} tokens or more. Set engine.contextTokens to its window.`,
    );
  }
  runGit(checkout, ['rev-parse', 'HEAD']);
}

/** Resolves once the change has passed the gates, or is one that no gate can judge. */
function attemptFor(ctx: Context, work: Work, task: SourceTask, progress: Progress) {
  const { baseline } = work;
  const askForEdits = createEditor(ctx, baseline.tree, task);
  const gates = createSourceGates(ctx, progress);
  let changed: Files = {};

  return async (failure?: string) => {
    changed = await askForEdits(changed, failure);
    const paths = Object.keys(changed);
    const accessOf = (path: string) => accessTo(path, baseline.tree.listing);
    const guarded = paths.filter((path) => accessOf(path) !== 'open');

    if (paths.some((path) => accessOf(path) === 'gate'))
      return { files: changed, proof: NOT_RUN, guarded };
    if (!paths.some(isTest))
      throw new Fault('gate', 'It needs a new test, in a folder of the quick suite.');

    const tree = work.treeOf(work.tip);
    try {
      tree.write(changed);
      return { ...(await gates.check(baseline, tree, paths)), guarded };
    } catch (error) {
      changed = Object.fromEntries(
        paths.map((path) => [path, tree.read(path) ?? changed[path] ?? '']),
      );
      tree.remove();
      throw error;
    }
  };
}

async function runTask(
  ctx: Context,
  current: RoundContext,
  work: Work,
  task: SourceTask,
  number: number,
) {
  const { result, progress, revert } = current.begin(task, number);
  const { result: built, ...tries } = await withRepairs(
    progress,
    attemptFor(ctx, work, task, progress),
  );
  const { tree } = work.baseline;
  Object.assign(result, tries);
  if (!built) return revert();

  const { files, proof, guarded } = built;
  const patch = Object.entries(files)
    .map(([path, text]) => unifiedDiff(path, tree.read(path) ?? '', text))
    .join('');
  current.write([`result-${number}.md`], `${task.purpose}\n\n${proof}\n\n${patch}`);

  if (guarded.length > 0 || !('next' in built)) {
    await askForPatch(ctx, current, {
      path: guarded.join(', '),
      why: task.purpose,
      patch,
      proof,
      isPatchPublic: true,
    });
    result.outcome = 'asked';
    return progress(t`It needs a guarded file, so its patch goes to a human.`);
  }

  const subject = cut(oneLine(task.purpose).replace(/\.$/, ''), MAX_SUBJECT_LENGTH);
  const message = `${subject}\n\n${task.design}\n\nWritten by a model, in the round of growth ${current.round.id}.\n`;
  work.tip = work.repository.commit(work.tip, files, message);

  const { next } = built;
  next.tree.write(files);
  work.baseline = { ...next, tree: { ...next.tree, listing: work.repository.listingOf(work.tip) } };
  work.reports.push(`${task.purpose}\n\n${proof}`);

  result.outcome = 'committed';
  progress(t`passed`);
}

async function offerBranch({ runner, round }: RoundContext, { repository, tip, reports }: Work) {
  if (tip === repository.head) return;

  round.branch = `growth/${round.id}`;
  repository.createBranch(round.branch, tip);

  const diff = repository
    .diff(repository.head, tip)
    .replace(/^(?:diff --git|index|new file mode) .*\n/gm, '');
  await runner.request('offer-branch', {
    branch: round.branch,
    text: [...reports, diff].join('\n\n'),
  });
}

/** Resolves to the wishes that the plan turned down. */
export async function changeSource(
  ctx: Context,
  current: RoundContext,
  material: Material,
  wishes: readonly Wish[],
) {
  const { runner, round } = current;
  const checkout = runner.checkout as string;
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'hh-source-')));

  try {
    const repository = openRepository(checkout, scratch, ctx.persona.name);
    const treeOf = createTrees(repository, checkout, scratch);
    const tree = treeOf(repository.head);
    const work: Work = {
      repository,
      treeOf,
      tip: repository.head,
      baseline: { tree },
      reports: [],
    };

    await createSourceGates(ctx, runner.progress)
      .build(tree)
      .catch((error: unknown) => {
        throw new Fault(
          'setup',
          t`The last commit does not build in the sandbox. ${messageOf(error)}`,
        );
      });

    runner.progress(t`Reading the source.`);
    const { tasks, declined } = await planSource(ctx, tree, round, material, wishes);

    // A round that reaches a limit still offers the commits that it has made.
    try {
      for (const [index, task] of tasks.entries())
        await runTask(ctx, current, work, task, index + 1);
    } finally {
      await offerBranch(current, work);
    }
    return declined;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
