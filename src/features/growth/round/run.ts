// Runs one round: assess, plan, and then build and offer each task. A round only reads the life, and
// writes in its own folder. Its record is saved however it ends.
import type { Context } from '../../../kernel.ts';
import { codeOf, Fault, messageOf } from '../../../lib/fault.ts';
import type { Registry } from '../../../lib/registry.ts';
import { t } from '../../../lib/translate.ts';
import { MINUTE } from '../../../lib/units.ts';
import { describeReview, openWishes, summaryOf } from '../queries.ts';
import { dueForReview, review } from '../review.ts';
import { changeSource, checkSourceRound } from '../source/run.ts';
import { ROUND_LOCK, type Round, type Wish } from '../state.ts';
import { pullWishes, type WishSource } from '../wishes.ts';
import { wishesInTalk } from '../wishes-from-talk.ts';
import { answerWishes } from './answers.ts';
import { assess } from './assess.ts';
import { createRoundContext, type RoundContext, type Runner } from './context.ts';
import { askForHelp, openHelp, withdrawOutdated } from './help-requests.ts';
import { collectMaterial, hasPrivateMatter, type Material } from './material.ts';
import { plan } from './plan.ts';
import { runTask } from './task.ts';

const MAX_WISHES_PER_ROUND = 8;

/** Resolves to the wishes that the plan turned down. */
async function grow(
  ctx: Context,
  current: RoundContext,
  material: Material,
  wishes: readonly Wish[],
  mayAsk: boolean,
) {
  const { runner, round } = current;
  runner.progress(t`Planning.`);
  const { tasks, help, declined } = await plan(ctx, round, material, wishes);
  for (const [index, task] of tasks.entries()) await runTask(ctx, current, task, index + 1);

  if (mayAsk) for (const request of help) await askForHelp(ctx, current, request);
  return declined;
}

async function runSteps(ctx: Context, current: RoundContext, wishes: readonly Wish[]) {
  const { runner, round } = current;
  await withdrawOutdated(ctx, runner);

  round.isPublic = round.isSource || !hasPrivateMatter(ctx, wishes);
  const reviews = round.isSource ? [] : dueForReview(ctx).map((due) => review(ctx, due));
  const material = collectMaterial(ctx, round, wishes, reviews);
  const help = openHelp(ctx, round);
  await assess(ctx, current, material, help);

  round.reviews = reviews;
  for (const one of reviews.filter(({ helped }) => helped === false)) {
    const text = describeReview(one, ctx.persona.locale);
    await runner.request('propose-removal', { name: one.name, version: `${one.version}`, text });
  }

  // The owner gets one request about their settings at a time.
  const declined = round.isSource
    ? await changeSource(ctx, current, material, wishes)
    : await grow(ctx, current, material, wishes, help.length === 0);
  round.declined = declined.map(({ why }) => why).filter(Boolean);
  await answerWishes(ctx, current, wishes, declined);

  // The wishes are marked last, so that a round that ends early leaves them open for the next.
  round.wishes = wishes.map(({ id }) => id);
}

async function recordRound(ctx: Context, runner: Runner, wishes: readonly Wish[]): Promise<Round> {
  const { time } = ctx;
  const { maxMinutes } = ctx.config.growth;

  const id = `${time.date()}-${ctx.dice.id().slice(0, 6)}`;
  const round: Round = { id, at: time.iso(), wishes: [], tasks: [], asked: [], calls: 0, usd: 0 };
  if (runner.checkout) round.isSource = true;
  const current = createRoundContext(ctx, runner, round);

  const ended = new AbortController();
  let isTimedOut = false;
  void time.sleep(maxMinutes * MINUTE, ended.signal).then(() => {
    isTimedOut = !ended.signal.aborted;
    if (isTimedOut) time.stop();
  });

  function whyStopped(error: unknown): string {
    if (isTimedOut) return t`It reached its limit of ${maxMinutes} minutes (growth.maxMinutes).`;
    return time.stopping.aborted ? t`It was interrupted.` : ctx.net.scrub(messageOf(error));
  }

  current.save();
  try {
    const missing = ctx.engine.lacks() ?? (await ctx.sandbox.lacks());
    if (missing) throw new Fault('setup', missing);

    await runSteps(ctx, current, wishes);
  } catch (error) {
    round.stopped = whyStopped(error);
    if (codeOf(error) === 'setup') throw error;
  } finally {
    ended.abort();
    round.endedAt = time.iso();
    current.save();
  }
  return round;
}

async function gatherWishes(ctx: Context, sources: Registry<WishSource>, runner: Runner) {
  const isForSource = Boolean(runner.checkout);
  if (!isForSource && wishesInTalk(ctx).length > 0) {
    await runner.request('take-wishes', {});
    ctx.store.refresh();
  }

  const failed = await pullWishes(ctx, sources);
  const wishes = openWishes(ctx.store, isForSource).slice(0, MAX_WISHES_PER_ROUND);

  // A scheduled run must not look as if there were nothing to do.
  if (runner.needsWish && wishes.length === 0 && failed.length > 0) {
    throw new Fault('setup', t`There was no round: ${failed.join(', ')} could not be read.`);
  }
  return wishes;
}

/** Resolves to undefined if the runner needs a wish, and there is none. */
export async function runRound(ctx: Context, sources: Registry<WishSource>, runner: Runner) {
  if (runner.checkout) checkSourceRound(ctx, runner.checkout);

  const lock = ctx.store.lock(ROUND_LOCK, 'hh evolve');
  let round: Round | undefined;
  try {
    const wishes = await gatherWishes(ctx, sources, runner);
    if (wishes.length > 0 || !runner.needsWish) round = await recordRound(ctx, runner, wishes);
  } finally {
    lock.release();
  }

  if (round) await runner.request('tell-of-round', { line: summaryOf(round, ctx.persona.locale) });
  return round;
}
