// One task of a round: it is built in a staging folder, and offered to the life if it passes.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../../kernel.ts';
import { unifiedDiff } from '../../lib/diff.ts';
import { Fault } from '../../lib/fault.ts';
import type { Task } from './assess.ts';
import { build } from './build.ts';
import { KIT } from './gates.ts';
import { guarded } from './guard.ts';
import type { Round } from './journal.ts';
import type { Offer } from './landing.ts';
import type { Workshop } from './workshop.ts';

const PLUGIN_NAME = /^[a-z][a-z0-9-]{1,30}$/;

const plainName = (name: string) =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');

export async function carryOut(ctx: Context, workshop: Workshop, planned: Task, number: number) {
  const { installed, gates, runner, round, write, save } = workshop;
  const { folder } = ctx.store;
  const name = plainName(planned.name);
  const task = { ...planned, name };
  const { purpose } = task;
  const staging = `staging-${number}`;

  function progress(line: string) {
    runner.progress(`  ${line}`);
    save();
  }

  // Until it has landed it counts as reverted, which is what a kill would leave it.
  const result: Round['tasks'][number] = { name, purpose, outcome: 'reverted', repairs: 0 };
  round.tasks.push(result);
  runner.progress(`Task ${number}: ${name}. ${purpose}`);

  if (!PLUGIN_NAME.test(name) || runner.taken.includes(name)) {
    result.failure = runner.taken.includes(name)
      ? 'Another plugin has that name.'
      : 'That is no plain name.';
    return progress(result.failure);
  }

  function stage(path: string, text: string) {
    guarded(folder, 'growth', round.id, staging, path);
    if (!path.endsWith('.mjs') || path === KIT) {
      throw new Fault(
        'guarded',
        `The write to "${path}" is refused: it is no file of this plugin's.`,
      );
    }
    write([staging, path], text);
  }

  const before = installed.filesOf(name);
  const over = installed.all().find((grown) => grown.name === name)?.running;

  try {
    const { files, repairs, rehearsal, failure } = await build(
      ctx,
      { gates, stage, progress },
      task,
      before,
    );
    Object.assign(result, { repairs, failure });
    if (!rehearsal) return progress('reverted');

    const diff = Object.entries(files).map(([file, text]) =>
      unifiedDiff(`${name}/${file}`, before[file] ?? '', text),
    );
    const offer: Offer = {
      name,
      purpose,
      files,
      over,
      report: `${purpose}\n\n${rehearsal}\n\n${diff.join('')}`,
    };
    write([`result-${number}.md`], offer.report);

    await runner.ask('offer-plugin', { offer: JSON.stringify(offer) });
    result.outcome = ctx.config.growth.autonomous ? 'installed' : 'offered';
    ctx.store.refresh();
    if (result.outcome === 'installed') gates.forgetBaseline();
    progress(result.outcome);
  } finally {
    rmSync(join(folder, guarded(folder, 'growth', round.id, staging)), {
      recursive: true,
      force: true,
    });
    save();
  }
}
