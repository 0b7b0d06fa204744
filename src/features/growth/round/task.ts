// Runs one task of a round: builds its plugin in a staging folder, and offers it to the life if it
// passes the gates.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../../../kernel.ts';
import { unifiedDiff } from '../../../lib/diff.ts';
import { Fault } from '../../../lib/fault.ts';
import { TEST_KIT_FILE } from '../gates/rules.ts';
import { checkedPath } from '../path-guard.ts';
import { grownPlugin } from '../queries.ts';
import type { Offer } from '../requests.ts';
import { type Files, ROUND_FOLDERS, type TaskResult } from '../state.ts';
import { runningFiles } from '../versions.ts';
import { build } from './build.ts';
import type { RoundContext } from './context.ts';
import type { Task } from './plan.ts';

const PLUGIN_NAME = /^[a-z][a-z0-9-]{1,30}$/;

function normaliseName(name: string): string {
  const lowerCase = name.trim().toLowerCase();
  return lowerCase.replace(/[\s_]+/g, '-');
}

function problemWithName(name: string, takenNames: readonly string[]): string | undefined {
  if (takenNames.includes(name)) return 'Another plugin has that name.';
  return PLUGIN_NAME.test(name) ? undefined : 'That is no plain name.';
}

function diffOf(name: string, before: Files, after: Files): string {
  return Object.entries(after)
    .map(([file, text]) => unifiedDiff(`${name}/${file}`, before[file] ?? '', text))
    .join('');
}

/** `number` is the task's place in the plan, from 1. */
export async function runTask(ctx: Context, current: RoundContext, planned: Task, number: number) {
  const { store, config } = ctx;
  const { runner, round, gates, write, save } = current;
  const task = { ...planned, name: normaliseName(planned.name) };
  const { name, purpose } = task;
  const staging = `staging-${number}`;

  const stagingPath = (...names: string[]) =>
    checkedPath(store.folder, ROUND_FOLDERS, round.id, staging, ...names);

  function progress(line: string) {
    runner.progress(`  ${line}`);
    save();
  }

  function stage(path: string, text: string) {
    stagingPath(path);
    if (!path.endsWith('.mjs') || path === TEST_KIT_FILE) {
      const message = `The write to "${path}" is refused: it is no file of this plugin's.`;
      throw new Fault('guarded', message);
    }
    write([staging, path], text);
  }

  // The outcome starts as "reverted", so that the saved record is right if the round is killed.
  const result: TaskResult = { name, purpose, outcome: 'reverted', repairs: 0 };
  round.tasks.push(result);
  runner.progress(`Task ${number}: ${name}. ${purpose}`);

  result.failure = problemWithName(name, runner.takenNames);
  if (result.failure) return progress(result.failure);

  const before = runningFiles(store, name);
  const over = grownPlugin(store, name)?.running;

  try {
    const built = await build(ctx, { gates, stage, progress }, task, before);
    result.repairs = built.repairs;
    if ('failure' in built) {
      result.failure = built.failure;
      return progress('reverted');
    }

    const { files, rehearsal } = built;
    const report = `${purpose}\n\n${rehearsal}\n\n${diffOf(name, before, files)}`;
    write([`result-${number}.md`], report);

    const offer: Offer = { name, purpose, files, over, report };
    await runner.request('offer-plugin', { offer: JSON.stringify(offer) });
    result.outcome = config.growth.autonomous ? 'installed' : 'offered';

    // The next task must see what the request changed.
    store.refresh();
    if (result.outcome === 'installed') gates.resetBaseline();
    progress(result.outcome);
  } finally {
    rmSync(join(store.folder, stagingPath()), { recursive: true, force: true });
    save();
  }
}
