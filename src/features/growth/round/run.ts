// Runs one round: assess, plan, and then build and offer each task. A round only reads the life, and
// writes in its own folder. Its record is saved however it ends.
import type { Context } from '../../../kernel.ts';
import { codeOf, Fault, messageOf } from '../../../lib/fault.ts';
import type { Registry } from '../../../lib/registry.ts';
import { MINUTE } from '../../../lib/units.ts';
import { openWishes, summaryOf } from '../queries.ts';
import { ROUND_LOCK, ROUNDS, type Round } from '../state.ts';
import { pullWishes, type WishSource } from '../wishes.ts';
import { assess, assessmentFile } from './assess.ts';
import { createRoundContext, type RoundContext, type Runner } from './context.ts';
import { askForHelp, withdraw, withdrawOutdated } from './help-requests.ts';
import { collectMaterial } from './material.ts';
import { plan } from './plan.ts';
import { runTask } from './task.ts';

const MAX_WISHES_PER_ROUND = 8;

async function runSteps(ctx: Context, current: RoundContext, sources: Registry<WishSource>) {
  const { runner, round, write } = current;
  const pendingHelp = await withdrawOutdated(ctx, runner);

  runner.progress('Assessing.');
  await pullWishes(ctx, sources);
  const wishes = openWishes(ctx.store).slice(0, MAX_WISHES_PER_ROUND);
  const material = collectMaterial(ctx, wishes);

  const { assessment, mistaken, why } = await assess(ctx, material, pendingHelp);
  round.assessment = assessment;
  write(['assessment.md'], assessmentFile(assessment, material));
  if (mistaken !== 'none' && why) await withdraw(runner, mistaken, why);

  runner.progress('Planning.');
  const { tasks, help } = await plan(ctx, assessment, material);
  for (const [index, { name, purpose, design }] of tasks.entries()) {
    write([`task-${index + 1}.md`], `# ${name}\n\n${purpose}\n\n${design}\n`);
  }

  for (const [index, task] of tasks.entries()) await runTask(ctx, current, task, index + 1);

  // The owner gets one request for help at a time.
  if (pendingHelp.length === 0) {
    for (const request of help) await askForHelp(ctx, current, request);
  }

  // The wishes are marked last, so that a round that ends early leaves them open for the next.
  round.wishes = wishes.map(({ id }) => id);
}

export async function runRound(
  ctx: Context,
  sources: Registry<WishSource>,
  runner: Runner,
): Promise<Round> {
  const { store, time } = ctx;
  const { maxMinutes } = ctx.config.growth;
  const lock = store.lock(ROUND_LOCK, 'hh evolve');

  const id = `${time.date()}-${ctx.dice.id().slice(0, 6)}`;
  const round: Round = { id, at: time.iso(), wishes: [], tasks: [], asked: [], calls: 0, usd: 0 };
  const current = createRoundContext(ctx, runner, round);

  const ended = new AbortController();
  let isTimedOut = false;
  void time.sleep(maxMinutes * MINUTE, ended.signal).then(() => {
    isTimedOut = !ended.signal.aborted;
    if (isTimedOut) time.stop();
  });

  function whyStopped(error: unknown): string {
    if (isTimedOut) return `It reached its limit of ${maxMinutes} minutes (growth.maxMinutes).`;
    return time.stopping.aborted ? 'It was interrupted.' : ctx.net.scrub(messageOf(error));
  }

  store.open(ROUNDS).post(round);
  try {
    const missing = ctx.engine.lacks() ?? (await ctx.sandbox.lacks());
    if (missing) throw new Fault('setup', missing);

    await runSteps(ctx, current, sources);
  } catch (error) {
    round.stopped = whyStopped(error);
    if (codeOf(error) === 'setup') throw error;
  } finally {
    ended.abort();
    round.endedAt = time.iso();
    current.save();
    lock.release();
  }

  await runner.request('tell-of-round', { line: summaryOf(round, ctx.persona.locale) });
  return round;
}
