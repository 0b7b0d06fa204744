// reply: answers one person's waiting messages, ahead of the draw, using only what they may hear.

import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import { codeOf, Fault, isFatal, messageOf } from '../../../lib/fault.ts';
import { dollars } from '../../../lib/format.ts';
import { t } from '../../../lib/translate.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Heard } from '../../../voice/messages.ts';
import type { Answering } from '../answering.ts';
import type { Notices } from '../notices.ts';
import type { PendingReply, ReplyQueue } from '../reply-queue.ts';

/** A guest's text can cause these failures. They delay only that guest's answer. */
const CAUSED_BY_TEXT = ['invalid', 'request', 'forbidden', 'context'];

export function reply(
  ctx: Context,
  queue: ReplyQueue,
  answering: Answering,
  notices: Notices,
): Act {
  const { outlets, health } = ctx;
  const say = ctx.persona.locale.story;

  /** Each of these returns the error to throw. A "deferred" fault does not count as a failure of the act. */
  function handleNoMoney(pending: PendingReply, error: unknown): unknown {
    const deferred = new Fault('deferred', messageOf(error));

    if (ctx.budget.hasCallsInFlight()) {
      queue.retrySoon(pending.speaker);
      return deferred;
    }

    const isOwner = pending.speaker === OWNER;
    const why = say.ceilingReached(dollars(ctx.budget.ceiling.usd), ctx.budget.ceiling.calls);
    queue.deferToTomorrow(pending, isOwner ? `${say.spentToYou}\n\n${why}` : say.spentToYou);
    return isOwner ? error : deferred;
  }

  function handleFailure(pending: PendingReply, error: unknown): unknown {
    const { speaker } = pending;
    const code = codeOf(error);
    if (code === 'budget') return handleNoMoney(pending, error);
    if (isFatal(error) || !answering.isWaiting(pending)) return error;

    notices.tellOfFailure(pending, error);
    if (speaker === OWNER || !CAUSED_BY_TEXT.includes(code)) return error;

    queue.retryLater(speaker);
    health.report(`guest ${speaker}`, t`It has no answer for ${speaker} yet: ${messageOf(error)}`);
    return new Fault('deferred', messageOf(error));
  }

  async function run(): Promise<Outcome> {
    const pending = queue.next();
    if (!pending) return { ok: false, note: 'nothing to answer' };

    const { speaker, messages } = pending;
    if (!queue.hasQuota(speaker)) {
      queue.deferToTomorrow(pending, say.enoughForToday);
      throw new Fault('deferred', t`${speaker} has had a guest's share of today`);
    }

    const stopTyping = outlets.typing(messages.at(-1) as Heard);
    try {
      return await queue.withQuota(speaker, () => answering.answer(pending));
    } catch (error) {
      if (codeOf(error) === 'filtered') return answering.answerRefused(pending);
      throw handleFailure(pending, error);
    } finally {
      stopTyping();
    }
  }

  const due = () => queue.next()?.dueAt;

  return { name: 'reply', drive: 'connection', cost: 'deep', affordance: () => 0, due, run };
}
