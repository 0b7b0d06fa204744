// One round: assess, plan, and for each task build, gate, repair and land. It only reads the life,
// and writes in a folder of its own. Whatever happens, it is journalled.

import type { Context } from '../../kernel.ts';
import { codeOf, Fault, messageOf } from '../../lib/fault.ts';
import { MINUTE } from '../../lib/units.ts';
import { assess, dossierOf, MOST_WISHES, plan } from './assess.ts';
import { type Ask, patched, prepareAsk } from './help.ts';
import type { Round } from './journal.ts';
import { ROUND_LOCK } from './state.ts';
import { carryOut } from './task.ts';
import { summaryOf, WORDS } from './words.ts';
import { openWorkshop, type Parts, type Runner, type Workshop } from './workshop.ts';

function createSteps(ctx: Context, workshop: Workshop) {
  const { installed, journal, gather, gates, runner, round, write } = workshop;
  const say = ctx.persona.pick(WORDS);

  async function askForHelp(ask: Ask) {
    try {
      const { path, patch, text } = await prepareAsk(ctx, gates, ask);
      const saved = write(['help.patch'], patch);
      await runner.ask('ask-for-help', {
        title: say.help(path),
        text: `${text}\n\n${saved}`,
        data: JSON.stringify(ask),
      });
      round.asked.push(path);
      runner.progress(`Asked for a change to ${path}.`);
    } catch (error) {
      if (codeOf(error) !== 'gate') throw error;
      runner.progress(`Dropped a request for help: ${messageOf(error)}`);
    }
  }

  async function withdraw(id: string, why: string) {
    await runner.ask('withdraw-help', { id, why });
    runner.progress(`Withdrew a request for help. ${why}`);
  }

  return async function steps() {
    const asks = ctx.outbox.pending().filter(({ kind }) => kind === 'help-wanted');
    const standing = asks.filter(({ data }) => patched(ctx, data as Ask) !== undefined);
    for (const { id } of asks.filter((ask) => !standing.includes(ask))) {
      await withdraw(id, say.outdated);
    }

    runner.progress('Assessing.');
    await gather();
    const wishes = journal.openWishes().slice(0, MOST_WISHES);
    const dossier = dossierOf(ctx, installed, journal, wishes);
    const { assessment, mistaken, why, file } = await assess(ctx, dossier, standing);
    round.assessment = assessment;
    write(['assessment.md'], file);
    if (mistaken !== 'none' && why) await withdraw(mistaken, why);

    runner.progress('Planning.');
    const { tasks, help } = await plan(ctx, assessment, dossier);
    for (const [index, { name, purpose, design }] of tasks.entries()) {
      write([`task-${index + 1}.md`], `# ${name}\n\n${purpose}\n\n${design}\n`);
    }

    for (const [index, task] of tasks.entries()) await carryOut(ctx, workshop, task, index + 1);
    for (const ask of standing.length > 0 ? [] : help) await askForHelp(ask);

    // A round that ended early leaves its wishes for the next.
    round.wishes = wishes.map(({ id }) => id);
  };
}

export async function runRound(ctx: Context, parts: Parts, runner: Runner): Promise<Round> {
  const { time } = ctx;
  const { maxMinutes } = ctx.config.growth;
  const lock = ctx.store.lock(ROUND_LOCK, 'hh evolve');

  const id = `${time.date()}-${ctx.dice.id().slice(0, 6)}`;
  const round: Round = { id, at: time.iso(), wishes: [], tasks: [], asked: [], calls: 0, usd: 0 };
  const workshop = openWorkshop(ctx, parts, runner, round);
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

    await createSteps(ctx, workshop)();
  } catch (error) {
    const late = `It reached its limit of ${maxMinutes} minutes (growth.maxMinutes).`;
    const cause = time.stopping.aborted ? 'It was interrupted.' : ctx.net.scrub(messageOf(error));
    round.stopped = isLate ? late : cause;
    if (codeOf(error) === 'setup') throw error;
  } finally {
    over.abort();
    round.endedAt = time.iso();
    workshop.save();
    lock.release();
  }

  await runner.ask('tell-of-round', {
    line: summaryOf(round, ctx.persona.pick(WORDS), ctx.persona.locale.story.join),
  });
  return round;
}
