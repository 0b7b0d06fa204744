// check_for_danger: asks the fast model about messages that arrive while the agent sleeps. The
// patterns notice only clear words in the built-in languages, and the rest would wait until morning.
import type { Context } from '../../../kernel.ts';
import { audienceOf } from '../../../lib/audience.ts';
import { isFatal, messageOf } from '../../../lib/fault.ts';
import * as s from '../../../lib/schema.ts';
import { matchesAny } from '../../../lib/text.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Heard } from '../../../voice/messages.ts';
import { openAttachments } from '../attachments/opening.ts';
import type { Contacts } from '../contact.ts';
import { fullText, isOwnVoice } from '../message-text.ts';
import { type PendingReply, type ReplyQueue, URGENT_REPLY } from '../reply-queue.ts';

/** The prompt shows this many of the latest messages. */
const MAX_SHOWN = 6;
const MAX_REQUEST_BYTES = 6000;

export function checkForDanger(ctx: Context, queue: ReplyQueue, contacts: Contacts): Act {
  const { prompts, speech } = ctx.persona.locale;
  const schema = s.object({ danger: s.boolean({ description: prompts.danger.danger }) });

  function needsCheck({ speaker, messages }: PendingReply): boolean {
    const { checkedId } = contacts.of(audienceOf(speaker));
    const unchecked = messages.slice(messages.findIndex(({ id }) => id === checkedId) + 1);
    const saysMore = (message: Heard) =>
      message.attachments?.some((one) => isOwnVoice(one, message)) ||
      (message.text !== '' && !matchesAny(speech.patterns.acknowledgement, message.text));
    return unchecked.some(saysMore) && queue.hasQuota(speaker);
  }

  function next(): PendingReply | undefined {
    const canWake = ctx.clock.phase() !== 'awake' && ctx.acts.get(URGENT_REPLY);
    return canWake ? queue.ordinary().find(needsCheck) : undefined;
  }

  /** Pictures and documents can wait for the morning. */
  async function ask(pending: PendingReply) {
    await openAttachments(ctx, pending, isOwnVoice);
    const shown = pending.messages.slice(-MAX_SHOWN);

    return ctx.engine.ask({
      name: 'danger',
      tier: 'fast',
      schema,
      text: prompts.danger.text,
      material: { message: shown.map((message) => fullText(message, ctx.persona.locale)) },
      maxBytes: MAX_REQUEST_BYTES,
      mayBeRefused: true,
    });
  }

  async function run(): Promise<Outcome> {
    const pending = next();
    if (!pending) return { ok: false, note: 'nothing to check' };

    const person = audienceOf(pending.speaker);
    const lastId = () => pending.messages.at(-1)?.id;
    try {
      const { danger } = await queue.withQuota(pending.speaker, () => ask(pending));
      contacts.update(person, { checkedId: lastId(), ...(danger && { dangerId: lastId() }) });
      return { ok: true, details: { danger } };
    } catch (error) {
      if (isFatal(error)) throw error;

      // A failed check is not repeated, or a broken model would be called all night.
      contacts.update(person, { checkedId: lastId() });
      return { ok: false, note: ctx.net.scrub(messageOf(error)) };
    }
  }

  const due = () => next()?.dueAt;

  return { name: 'check_for_danger', cost: 'fast', whenAsleep: 'run', due, run };
}
