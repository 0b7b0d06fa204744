// pursue: takes one more round at a subject that it keeps at for days. It searches for a sub-question, reads
// what it finds, and revises the subject's one note. `reach_out` tells the owner when a pursuit has ended.
import type { Context } from '../../../kernel.ts';
import { isPublic } from '../../../lib/audience.ts';
import { codeOf } from '../../../lib/fault.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { inOwnWords } from '../page-prompts.ts';
import { createGathering } from '../pursuits/gathering.ts';
import { noteOf } from '../pursuits/note.ts';
import { createPursuits } from '../pursuits/pursuits.ts';
import type { Pursuit } from '../pursuits/state.ts';
import { createWriting } from '../pursuits/writing.ts';
import { NOTES } from '../state.ts';

/** A round starts only if this many deep calls can be paid, so the cheaper acts of curiosity come first. */
const CALLS_TO_START = 5;
/** A topic that the owner has just given is begun soon. */
const URGENCY_OF_NEW_TOPIC = 0.25;
/** It ends after this many rounds, after this many in a row that found nothing, or with no question left. */
const ROUNDS = { most: 10, dry: 3, leastIfAnswered: 3 };
/** `depth` grows by about 1.1 in a day, so there are three or four rounds. */
const DEPTH_PER_ROUND = 0.3;

export function pursue(ctx: Context): Act {
  const { time, store } = ctx;
  const { locale } = ctx.persona;
  const say = locale.pursuit;
  const pursuits = createPursuits(ctx);
  const gather = createGathering(ctx);
  const writing = createWriting(ctx);

  const hasNews = ({ findings, notedUpTo }: Pursuit) =>
    findings.some(({ number }) => number > notedUpTo);
  const waitingQuestion = ({ questions }: Pursuit) =>
    questions.find(({ isSearched }) => !isSearched);

  function isOver(pursuit: Pursuit): boolean {
    const { rounds, dryRounds, cause } = pursuit;
    const isSettled = ctx.threads
      .all()
      .some(({ id, status }) => id === cause && status === 'closed');
    const isAnswered = !waitingQuestion(pursuit) && rounds >= ROUNDS.leastIfAnswered;
    return isSettled || isAnswered || rounds >= ROUNDS.most || dryRounds >= ROUNDS.dry;
  }

  async function takeRound(given: Pursuit) {
    const planned =
      given.rounds === 0 && given.questions.length === 0 ? await writing.plan(given) : given;
    const question = waitingQuestion(planned) ?? { text: planned.subject, query: planned.subject };
    const started = { ...planned, workedAt: time.iso() };
    pursuits.save(started);

    const { pursuit: read, readings } = await gather(started, question, pursuits.save);
    const searched: Pursuit = {
      ...read,
      questions: read.questions.map((one) =>
        one === question ? { ...one, isSearched: true } : one,
      ),
      rounds: read.rounds + 1,
      dryRounds: hasNews(read) ? 0 : read.dryRounds + 1,
    };
    pursuits.save(searched);

    const { pursuit, remark } = hasNews(searched)
      ? await writing.revise(searched)
      : { pursuit: searched, remark: '' };
    return { pursuit, question, readings, remark, isRevised: hasNews(searched) };
  }

  /** A subject that the model's provider refuses would be refused in every round. */
  function endIfRefused(pursuit: Pursuit, error: unknown): never {
    if (codeOf(error) === 'filtered') pursuits.save({ ...pursuit, endedAt: time.iso() });
    throw error;
  }

  async function run(): Promise<Outcome> {
    const given = pursuits.next();
    if (!given) return { ok: false, note: 'nothing to pursue' };

    const round = await takeRound(given).catch((error: unknown) => endIfRefused(given, error));
    const { question, readings, remark, isRevised } = round;
    const pursuit = isOver(round.pursuit)
      ? { ...round.pursuit, endedAt: time.iso() }
      : round.pursuit;
    const { subject, believed, endedAt } = pursuit;

    pursuits.save(pursuit);
    if (given.rounds === 0 && pursuit.isFollowed && isPublic(pursuit))
      ctx.interests.learn([subject], 1);
    if (isRevised && believed)
      store.write(`${NOTES.file}/${pursuit.note}`, noteOf(pursuit, time.date(), locale));

    const opening = (given.rounds === 0 ? say.began : say.wentOn)(subject, readings.length);
    const fixed = locale.story.join([
      opening,
      isRevised ? say.revised : say.nothingOn(question.text),
    ]);
    const changes = readings.flatMap((reading) => reading.changes);

    return {
      ok: true,
      note: pursuit.id,
      details: {
        pursuit: pursuit.id,
        query: question.query,
        pages: readings.map(({ page }) => page.url),
      },
      story: locale.story.join([
        inOwnWords(ctx, remark, opening) ?? fixed,
        ...changes,
        endedAt ? say.ended : '',
      ]),
      satisfies: { depth: DEPTH_PER_ROUND },
      affect: isRevised ? 'calm' : undefined,
    };
  }

  function affordance() {
    const hasWork = pursuits.open().length > 0 || pursuits.nextCause() !== undefined;
    const canPay = () => ctx.energy.affords(CALLS_TO_START * ctx.engine.usualCost('deep'));
    // While every search is failing, a round would only count as one that found nothing.
    const isSearchDown = () => ctx.world.searches.all().length > 0 && !ctx.world.canSearch();
    return Number(ctx.config.web.enabled && hasWork && canPay() && !isSearchDown());
  }

  const urgency = () =>
    pursuits.nextCause()?.isFollowed && affordance() ? URGENCY_OF_NEW_TOPIC : 0;

  return { name: 'pursue', drive: 'depth', cost: 'deep', affordance, urgency, run };
}
