// Runs one task of a round: has its builder pass the gates, and offers the result to the life.
import { rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Context } from '../../../kernel.ts';
import { unifiedDiff } from '../../../lib/diff.ts';
import { Fault } from '../../../lib/fault.ts';
import { t } from '../../../lib/translate.ts';
import { TEST_KIT_FILE } from '../gates/rules.ts';
import { checkedPath } from '../path-guard.ts';
import { grownPlugin } from '../queries.ts';
import { installsUnasked, type Offer } from '../requests.ts';
import { SKILLS_FOLDER } from '../skills.ts';
import { type Files, GROWTH_ACT, type GrownKind, ROUND_FOLDERS, SKILL_FILE } from '../state.ts';
import { runningFiles } from '../versions.ts';
import { partBuilder } from './build-part.ts';
import { pluginBuilder } from './build-plugin.ts';
import { skillBuilder } from './build-skill.ts';
import type { Attempt, Built, Job } from './builder.ts';
import type { RoundContext } from './context.ts';
import { askForPatch } from './help-requests.ts';
import type { Task } from './plan.ts';
import { withRepairs } from './repairs.ts';

const BUILDERS: Record<GrownKind, (ctx: Context, job: Job) => Attempt> = {
  plugin: pluginBuilder,
  sense: partBuilder,
  reader: partBuilder,
  card: partBuilder,
  skill: skillBuilder,
};

const PLAIN_NAME = /^[a-z][a-z0-9-]{1,30}$/;

function problemWithName({ config, store }: Context, { runner, round }: RoundContext, task: Task) {
  const { name, kind } = task;
  const grown = grownPlugin(store, name);
  const isHidden = round.isPublic && grown?.versions.some(({ isPublic }) => !isPublic);
  const isOfOtherKind = grown && (grown.kind ?? 'plugin') !== kind;
  const isTaken =
    runner.takenNames.includes(name) || (!grown && config.defined.has(`${kind}:${name}`));

  if (isTaken || isHidden || isOfOtherKind) return 'Another plugin has that name.';
  return PLAIN_NAME.test(name) ? undefined : 'That is no plain name.';
}

function diffOf(name: string, before: Files, after: Files): string {
  return Object.entries(after)
    .map(([file, text]) => unifiedDiff(`${name}/${file}`, before[file] ?? '', text))
    .join('');
}

/** Only the owner may add a skill that steers growth. */
function askForSkill(ctx: Context, { current, task }: Job, { files, proof }: Built) {
  const file = join(ctx.persona.folder, SKILLS_FOLDER, task.name, SKILL_FILE);
  const path = relative(ctx.config.paths.home, file);
  const patch = unifiedDiff(path, ctx.store.read(file) ?? '', files[SKILL_FILE] ?? '');
  return askForPatch(ctx, current, { path, why: task.purpose, patch, proof });
}

/** Resolves to the outcome. */
async function offer(ctx: Context, job: Job, built: Built, number: number, over?: number) {
  const { runner, round, gates, write } = job.current;
  const { name, kind, purpose } = job.task;
  const { proof, ...version } = built;

  if (built.act === GROWTH_ACT) return askForSkill(ctx, job, built).then(() => 'asked' as const);

  const report = `${purpose}\n\n${proof}\n\n${diffOf(name, job.before, built.files)}`;
  write([`result-${number}.md`], report);

  const offered: Offer = {
    name,
    kind,
    purpose,
    over,
    isPublic: round.isPublic,
    report,
    ...version,
  };
  await runner.request('offer-plugin', { offer: JSON.stringify(offered) });

  // The next task must see what the request changed.
  ctx.store.refresh();
  if (!installsUnasked(ctx, offered)) return 'offered';

  gates.resetBaseline();
  return 'installed';
}

/** `number` is the task's place in the plan, from 1. */
export async function runTask(ctx: Context, current: RoundContext, task: Task, number: number) {
  const { store } = ctx;
  const { round, write, save } = current;
  const staging = `staging-${number}`;

  const stagingPath = (...names: string[]) =>
    checkedPath(store.folder, ROUND_FOLDERS, round.id, staging, ...names);

  function stage(path: string, text: string) {
    stagingPath(path);
    if (!path.endsWith('.mjs') || path === TEST_KIT_FILE) {
      const message = `The write to "${path}" is refused: it is no file of this plugin's.`;
      throw new Fault('guarded', message);
    }
    write([staging, path], text);
  }

  const { result, progress, revert } = current.begin(task, number);
  result.failure = problemWithName(ctx, current, task);
  if (result.failure) return progress(result.failure);

  const job = { current, task, stage, progress, before: runningFiles(store, task.name) };
  const over = grownPlugin(store, task.name)?.running;

  try {
    const { result: built, ...tries } = await withRepairs(progress, BUILDERS[task.kind](ctx, job));
    Object.assign(result, tries);
    if (!built) return revert();

    result.outcome = await offer(ctx, job, built, number, over);
    progress(t`passed`);
  } finally {
    rmSync(join(store.folder, stagingPath()), { recursive: true, force: true });
    save();
  }
}
