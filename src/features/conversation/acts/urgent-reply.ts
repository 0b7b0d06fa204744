// urgent_reply: answers a person who may be in danger, at once. It wakes the agent, and uses fixed
// words if the model is slow, failing or not paid for.
import type { Context } from '../../../kernel.ts';
import { audienceOf, type Speaker } from '../../../lib/audience.ts';
import { withDeadline } from '../../../lib/deadline.ts';
import { codeOf, isFatal, messageOf } from '../../../lib/fault.ts';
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

  /** The people who got the fixed words while the model was slow, and still wait for its answer. */
  const told = new Set<Speaker>();

  /** Others in danger wait behind the slow call, so they get the words too. */
  function sendCareMeanwhile() {
    for (const pending of queue.urgent()) {
      const { speaker, messages } = pending;
      const to = audienceOf(speaker);
      if (told.has(speaker) || dangerOf(ctx, to, messages) !== 'shown') continue;

      const text = answering.careFor(pending, 'shown');
      outlets.send({ to, text, answers: messages, notice: true });
      told.add(speaker);
    }
  }

  async function awaitWithCare(answered: Promise<Outcome>): Promise<Outcome> {
    for (;;) {
      try {
        return await withDeadline(PATIENCE_MS, 'it', answered, TOO_SLOW);
      } catch (error) {
        if (codeOf(error) !== TOO_SLOW) throw error;
        sendCareMeanwhile();
      }
    }
  }

  async function answer(pending: PendingReply): Promise<Outcome> {
    const { speaker, messages } = pending;
    const danger = dangerOf(ctx, audienceOf(speaker), messages) ?? 'recent';
    const useFixedWords = () => answering.answerWithCare(pending, danger, told.has(speaker));

    try {
      if (!queue.hasQuota(speaker)) return useFixedWords();
      return await awaitWithCare(queue.withQuota(speaker, () => answering.answer(pending)));
    } catch (error) {
      if (isFatal(error) || !answering.isWaiting(pending)) throw error;
      return { ...useFixedWords(), note: ctx.net.scrub(messageOf(error)) };
    } finally {
      told.delete(speaker);
    }
  }

  async function run(): Promise<Outcome> {
    const [pending] = queue.urgent();
    if (!pending) return { ok: false, note: 'nothing to answer' };

    const stopTyping = outlets.typing(pending.messages.at(-1) as Heard);
    const { story, ...outcome } = await answer(pending).finally(stopTyping);

    // In the story this is a reply like any other.
    if (story) ctx.story.tell('reply', story);
    return outcome;
  }

  const due = () => (ctx.acts.get('reply') && queue.urgent().length > 0 ? 0 : undefined);

  return { name: URGENT_REPLY, whenAsleep: 'wake', due, run };
}
