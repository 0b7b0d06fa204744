// Tells a person, in fixed words, why their message has no answer. It needs no model.
import type { Context } from '../../kernel.ts';
import { audienceOf, OWNER, type Speaker } from '../../lib/audience.ts';
import { codeOf, Fault, messageOf } from '../../lib/fault.ts';
import { leakIn } from '../../lib/leaks.ts';
import { localeForText } from '../../locales/index.ts';
import type { Contacts } from './contact.ts';
import type { PendingReply } from './reply-queue.ts';

/** The mark of any failure that may pass by itself. One that needs the owner is marked by its code. */
const PASSING = 'passing';

export type Notices = ReturnType<typeof createNotices>;

export function createNotices(ctx: Context, contacts: Contacts) {
  const markOf = (error: unknown) =>
    error instanceof Fault && error.details.needsOwner ? error.code : PASSING;

  function wordsFor({ messages }: PendingReply) {
    const heard = messages.map(({ text }) => text).join('\n');
    return localeForText(heard, ctx.persona.locale).story.noAnswer;
  }

  /** A person is told once until they get an answer. The owner is told again of a new cause to repair. */
  function isUntold(speaker: Speaker, error: unknown): boolean {
    const { toldOfFailure } = contacts.of(audienceOf(speaker));
    return (
      !toldOfFailure || (speaker === OWNER && ![toldOfFailure, PASSING].includes(markOf(error)))
    );
  }

  /** A server's words may look like a model's internals, which are never sent. */
  function explanationOf(error: unknown, otherwise: string): string {
    const message = ctx.net.scrub(messageOf(error));
    return leakIn(message) ? otherwise : message;
  }

  /** The messages keep waiting. Only the owner learns the cause, with its fix. */
  function tellOfFailure(pending: PendingReply, error: unknown) {
    const { speaker, messages } = pending;
    if (!isUntold(speaker, error)) return;

    const words = wordsFor(pending);
    const forOwner = [
      codeOf(error) === 'quota' ? words.noCredit : words.failing,
      codeOf(error) === 'invalid' ? words.unusable : explanationOf(error, words.seeDoctor),
      ...(markOf(error) === PASSING ? [] : [words.writeAgain]),
    ];

    const to = audienceOf(speaker);
    const text = speaker === OWNER ? forOwner.join('\n\n') : words.toGuest;
    ctx.outlets.send({ to, text, answers: messages, notice: true });
    contacts.update(to, { toldOfFailure: markOf(error) });
  }

  /** A line for the owner's answer, once for each cause that needs them, that the fallback wrote it. */
  function noteOnFallback(pending: PendingReply): string[] {
    const cause = pending.speaker === OWNER ? ctx.engine.fallbackCause?.('deep') : undefined;
    const code = cause?.details.needsOwner ? cause.code : undefined;
    if (pending.speaker !== OWNER || code === contacts.of(OWNER).toldOfFallback) return [];

    const words = wordsFor(pending);
    contacts.update(OWNER, { toldOfFallback: code });
    return code ? [`${words.byFallback} ${explanationOf(cause, words.seeDoctor)}`] : [];
  }

  return { isUntold, tellOfFailure, noteOnFallback };
}
