// urgent_reply: answers a person who may be in danger, at once. It wakes the agent, and uses fixed
// words if the model is slow, failing or not paid for.
import type { Context } from '../../../kernel.ts';
import { audienceOf } from '../../../lib/audience.ts';
import { withDeadline } from '../../../lib/deadline.ts';
import { codeOf, messageOf } from '../../../lib/fault.ts';
import { SECOND } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Heard } from '../../../voice/messages.ts';
import type { Answering } from '../answering.ts';
import { dangerOf } from '../danger.ts';
import { type PendingReply, type ReplyQueue, URGENT_REPLY } from '../reply-queue.ts';

/** After this long the fixed words are sent, and the model's answer follows when it comes. */
const PATIENCE_MS = 45 * SECOND;
const TOO_SLOW = 'too-slow';

export function urgentReply(ctx: Context, queue: ReplyQueue, answering: Answering): Act {
  const { outlets } = ctx;

  async function answer(pending: PendingReply): Promise<Outcome> {
    const { speaker, messages } = pending;
    const to = audienceOf(speaker);
    const danger = dangerOf(ctx, to, messages) ?? 'recent';
    if (!queue.hasQuota(speaker)) return answering.answerWithCare(pending, danger, false);

    const answered = queue.withQuota(speaker, () => answering.answer(pending));
    let wasTold = false;

    function sendCareMeanwhile(error: unknown) {
      if (codeOf(error) !== TOO_SLOW || danger !== 'shown') return answered;

      const text = answering.careFor(pending, danger);
      outlets.send({ to, text, answers: messages, notice: true });
      wasTold = true;
      return answered;
    }

    try {
      return await withDeadline(PATIENCE_MS, 'it', answered, TOO_SLOW).catch(sendCareMeanwhile);
    } catch (error) {
      if (['stopped', 'disk'].includes(codeOf(error)) || !answering.isWaiting(pending)) throw error;

      const outcome = answering.answerWithCare(pending, danger, wasTold);
      return { ...outcome, note: ctx.net.scrub(messageOf(error)) };
    }
  }

  async function run(): Promise<Outcome> {
    const pending = queue.nextUrgent();
    if (!pending) return { ok: false, note: 'nothing to answer' };

    const stopTyping = outlets.typing(pending.messages.at(-1) as Heard);
    const { story, ...outcome } = await answer(pending).finally(stopTyping);

    // In the story this is a reply like any other.
    if (story) ctx.story.tell('reply', story);
    return outcome;
  }

  const due = () => (ctx.acts.get('reply') && queue.nextUrgent() ? 0 : undefined);

  return { name: URGENT_REPLY, whenAsleep: 'wake', due, run };
}
