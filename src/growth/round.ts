// One round: assess, plan, and for each task build, gate, repair and land. It only reads the life,
// and writes in a folder of its own. Whatever happens, it is journalled.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '../kernel.ts';
import { diffOf } from '../lib/diff.ts';
import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { round as rounded } from '../lib/math.ts';
import { MINUTE } from '../lib/units.ts';
import { assess, dossierOf, MOST_WISHES, plan, type Task } from './assess.ts';
import { build } from './build.ts';
import { createGates, KIT } from './gates.ts';
import { guarded, writeGuarded } from './guard.ts';
import { type Ask, patched, prepareAsk } from './help.ts';
import type { Installed } from './installed.ts';
import type { Journal, Round } from './journal.ts';
import type { Offer } from './landing.ts';
import { summaryOf, WORDS } from './words.ts';

/** What the command that runs a round lends it. */
export interface Host {
  progress(line: string): void;
  /** Has the life carry out a request, whether or not its daemon is running. */
  ask(request: string, args: Record<string, string>): Promise<unknown>;
  /** The names of the plugins that are not its own to change. */
  taken: readonly string[];
}

interface Parts {
  installed: Installed;
  journal: Journal;
  gather(): Promise<void>;
}

const PLUGIN_NAME = /^[a-z][a-z0-9-]{1,30}$/;

/** It is written down at every turn, so that one which is killed still tells how far it came. */
function save({ budget }: Context, journal: Journal, round: Round) {
  const { usd, calls } = budget.sinceBoot();
  journal.write(Object.assign(round, { usd: rounded(usd, 4), calls }));
}

function createSteps(
  ctx: Context,
  { installed, journal, gather }: Parts,
  host: Host,
  round: Round,
) {
  const { folder } = ctx.store;
  const say = ctx.persona.pick(WORDS);
  const gates = createGates(ctx, installed);
  const write = (names: string[], text: string) => writeGuarded(folder, [round.id, ...names], text);

  async function carryOut(planned: Task, number: number) {
    const task = {
      ...planned,
      name: planned.name
        .trim()
        .toLowerCase()
        .replace(/[\s_]+/g, '-'),
    };
    const { name, purpose } = task;
    const staging = `staging-${number}`;

    function progress(line: string) {
      host.progress(`  ${line}`);
      save(ctx, journal, round);
    }

    // Until it has landed it counts as reverted, which is what a kill would leave it.
    const result: Round['tasks'][number] = { name, purpose, outcome: 'reverted', repairs: 0 };
    round.tasks.push(result);
    host.progress(`Task ${number}: ${name}. ${purpose}`);

    if (!PLUGIN_NAME.test(name) || host.taken.includes(name)) {
      result.failure = host.taken.includes(name)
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
        diffOf(`${name}/${file}`, before[file] ?? '', text),
      );
      const offer: Offer = {
        name,
        purpose,
        files,
        over,
        report: `${purpose}\n\n${rehearsal}\n\n${diff.join('')}`,
      };
      write([`result-${number}.md`], offer.report);

      await host.ask('offer-plugin', { offer: JSON.stringify(offer) });
      result.outcome = ctx.config.growth.autonomous ? 'installed' : 'offered';
      ctx.store.refresh();
      if (result.outcome === 'installed') gates.forgetBaseline();
      progress(result.outcome);
    } finally {
      rmSync(join(folder, guarded(folder, 'growth', round.id, staging)), {
        recursive: true,
        force: true,
      });
      save(ctx, journal, round);
    }
  }

  async function askForHelp(ask: Ask) {
    try {
      const { path, patch, text } = await prepareAsk(ctx, gates, ask);
      const saved = write(['help.patch'], patch);
      await host.ask('ask-for-help', {
        title: say.help(path),
        text: `${text}\n\n${saved}`,
        data: JSON.stringify(ask),
      });
      round.asked.push(path);
      host.progress(`Asked for a change to ${path}.`);
    } catch (error) {
      if (codeOf(error) !== 'gate') throw error;
      host.progress(`Dropped a request for help: ${messageOf(error)}`);
    }
  }

  async function withdraw(id: string, why: string) {
    await host.ask('withdraw-help', { id, why });
    host.progress(`Withdrew a request for help. ${why}`);
  }

  return async function steps() {
    const asks = ctx.outbox.pending().filter(({ kind }) => kind === 'help-wanted');
    const standing = asks.filter(({ data }) => patched(ctx, data as Ask) !== undefined);
    for (const { id } of asks.filter((ask) => !standing.includes(ask)))
      await withdraw(id, say.outdated);

    host.progress('Assessing.');
    await gather();
    const wishes = journal.openWishes().slice(0, MOST_WISHES);
    const dossier = dossierOf(ctx, installed, journal, wishes);
    const { assessment, mistaken, why, file } = await assess(ctx, dossier, standing);
    round.assessment = assessment;
    write(['assessment.md'], file);
    if (mistaken !== 'none' && why) await withdraw(mistaken, why);

    host.progress('Planning.');
    const { tasks, help } = await plan(ctx, assessment, dossier);
    for (const [index, { name, purpose, design }] of tasks.entries()) {
      write([`task-${index + 1}.md`], `# ${name}\n\n${purpose}\n\n${design}\n`);
    }

    for (const [index, task] of tasks.entries()) await carryOut(task, index + 1);
    for (const ask of standing.length > 0 ? [] : help) await askForHelp(ask);

    // A round that ended early leaves its wishes for the next.
    round.wishes = wishes.map(({ id }) => id);
  };
}

export async function runRound(ctx: Context, parts: Parts, host: Host): Promise<Round> {
  const { time } = ctx;
  const { maxMinutes } = ctx.config.growth;
  const lock = ctx.store.lock('growth/round.lock', 'hh evolve');

  const id = `${time.date()}-${ctx.dice.id().slice(0, 6)}`;
  const round: Round = { id, at: time.iso(), wishes: [], tasks: [], asked: [], calls: 0, usd: 0 };
  const over = new AbortController();
  let isLate = false;

  void time.sleep(maxMinutes * MINUTE, over.signal).then(() => {
    isLate = !over.signal.aborted;
    if (isLate) time.stop();
  });

  parts.journal.write(round);
  try {
    const missing = ctx.engine.lacks() ?? (await ctx.sandbox.lacks());
    if (missing) throw new Fault('setup', missing);

    await createSteps(ctx, parts, host, round)();
  } catch (error) {
    const late = `It reached its limit of ${maxMinutes} minutes (growth.maxMinutes).`;
    const cause = time.stopping.aborted ? 'It was interrupted.' : ctx.net.scrub(messageOf(error));
    round.stopped = isLate ? late : cause;
    if (codeOf(error) === 'setup') throw error;
  } finally {
    over.abort();
    round.endedAt = time.iso();
    save(ctx, parts.journal, round);
    lock.release();
  }

  await host.ask('tell-of-round', {
    line: summaryOf(round, ctx.persona.pick(WORDS), ctx.persona.words.join),
  });
  return round;
}
