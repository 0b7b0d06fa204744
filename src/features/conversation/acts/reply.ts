// reply: answers one person's waiting messages, ahead of the draw, using only what they may hear.
import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import { codeOf, Fault, messageOf } from '../../../lib/fault.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Heard } from '../../../voice/messages.ts';
import type { Answering } from '../answering.ts';
import type { PendingReply, ReplyQueue } from '../reply-queue.ts';

/** A guest's text can cause these failures. They delay only that guest's answer. */
const CAUSED_BY_TEXT = ['invalid', 'request', 'forbidden', 'context'];

export function reply(ctx: Context, queue: ReplyQueue, answering: Answering): Act {
  const { outlets, health } = ctx;
  const say = ctx.persona.locale.story;

  /** Returns the error to throw. A "deferred" fault does not count as a failure of the act. */
  function handleFailure(pending: PendingReply, error: unknown): unknown {
    const { speaker } = pending;
    const code = codeOf(error);

    if (code === 'budget') queue.deferToTomorrow(pending, say.spentToYou);
    if (speaker === OWNER || !['budget', ...CAUSED_BY_TEXT].includes(code)) return error;

    if (code !== 'budget') {
      queue.retryLater(speaker);
      health.report(`guest ${speaker}`, `It has no answer for ${speaker} yet: ${messageOf(error)}`);
    }
    return new Fault('deferred', messageOf(error));
  }

  async function run(): Promise<Outcome> {
    const pending = queue.next();
    if (!pending) return { ok: false, note: 'nothing to answer' };

    const { speaker, messages } = pending;
    if (!queue.hasQuota(speaker)) {
      queue.deferToTomorrow(pending, say.enoughForToday);
      throw new Fault('deferred', `${speaker} has had a guest's share of today`);
    }

    const stopTyping = outlets.typing(messages.at(-1) as Heard);
    try {
      return await queue.withQuota(speaker, () => answering.answer(pending));
    } catch (error) {
      throw handleFailure(pending, error);
    } finally {
      stopTyping();
    }
  }

  const due = () => queue.next()?.dueAt;

  return { name: 'reply', drive: 'connection', cost: 'deep', affordance: () => 0, due, run };
}
