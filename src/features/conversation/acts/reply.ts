// reply: answers one person's waiting messages, ahead of the draw, using only what they may hear.
import type { Context } from '../../../kernel.ts';
import { audienceOf, OWNER } from '../../../lib/audience.ts';
import { codeOf, Fault, messageOf } from '../../../lib/fault.ts';
import * as s from '../../../lib/schema.ts';
import { similarity } from '../../../lib/similarity.ts';
import { oneLine } from '../../../lib/text.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Heard } from '../../../voice/messages.ts';
import type { Episode } from '../../memory/state.ts';
import { createCorrectionFinder } from '../corrections.ts';
import {
  gatherKnown,
  markUsed,
  materialOf,
  recordsIn,
  saidBefore,
  storyNameOf,
} from '../material.ts';
import { createReplyQueue, type PendingReply } from '../reply-queue.ts';

/** The prompt shows at most this many of the latest messages. All of them are remembered. */
const MAX_SHOWN = 30;
/** A guest's text can cause these failures. They delay only that guest's answer. */
const CAUSED_BY_TEXT = ['invalid', 'request', 'forbidden', 'context'];
const SALIENCE = { owner: 0.6, guest: 0.4 };
/** A fact that is less similar to the message than this was invented, and is not saved. */
const MIN_FACT_SIMILARITY = 0.25;

export function reply(ctx: Context): Act {
  const { voice, people, outlets, health } = ctx;
  const say = ctx.persona.locale.story;
  const prompt = ctx.persona.locale.prompts.reply;
  const queue = createReplyQueue(ctx);
  const findCorrections = createCorrectionFinder(ctx);

  const schema = s.object({
    reply: s.words(900, prompt.reply),
    learned: s.string({ maxLength: 160, description: prompt.learned }),
    corrected: s.boolean({ description: prompt.corrected }),
  });

  function remember({ id, from, text }: Heard): Episode {
    const origin = from === OWNER ? 'owner' : 'guest';
    const message = { id, origin, audience: audienceOf(from) } as const;
    return ctx.memory.remember({ text, who: from, salience: SALIENCE[origin], from: [message] });
  }

  async function answerMessages({ speaker, messages }: PendingReply): Promise<Outcome> {
    const to = audienceOf(speaker);
    const isOwner = speaker === OWNER;
    const texts = messages.map(({ text }) => text);
    const shown = texts.slice(-MAX_SHOWN);
    const heard = shown.join('\n');
    const known = await gatherKnown(ctx, to, heard);

    const { answer, broken, checkedText } = await voice.speak({
      name: 'reply',
      schema,
      to,
      heard,
      before: saidBefore(known),
      maxTokens: 600,
      text: `${isOwner ? prompt.owner : prompt.guest} ${prompt.text}`,
      material: { ...materialOf(ctx, to, known), message: shown },
      spoken: (given) => given.reply,
      mayBeRefused: !isOwner,
    });
    const corrections = isOwner ? await findCorrections(texts, answer.corrected) : [];

    // Nothing below waits, so the answer and all of its effects are one commit.
    outlets.send({ to, text: checkedText, from: recordsIn(known), answers: messages });
    const episodes = messages.map(remember);
    const from = episodes.map(({ id }) => id);

    for (const correction of corrections) voice.corrections.add({ ...correction, from });
    people.heardFrom(to);
    health.clear(`guest ${speaker}`);
    if (similarity(answer.learned, heard) >= MIN_FACT_SIMILARITY) {
      people.note(to, oneLine(answer.learned), episodes);
    }
    markUsed(ctx, to, known, checkedText);

    const name = storyNameOf(ctx, to);
    for (const text of texts) ctx.story.tell('heard', say.heard(name, text));

    return {
      ok: true,
      details: { to, broken, corrected: corrections.length > 0 },
      story: isOwner ? checkedText : say.saidTo(name, checkedText),
      satisfies: { connection: 0.15 },
      affect: 'warmth',
    };
  }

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
      return await queue.withQuota(speaker, () => answerMessages(pending));
    } catch (error) {
      throw handleFailure(pending, error);
    } finally {
      stopTyping();
    }
  }

  const due = () => queue.next()?.dueAt;

  return { name: 'reply', drive: 'connection', cost: 'deep', affordance: () => 0, due, run };
}
