// Answers one person's waiting messages, and saves all that follows from them in one commit.
import type { Context } from '../../kernel.ts';
import { audienceOf, isGroup, OWNER } from '../../lib/audience.ts';
import { isFatal } from '../../lib/fault.ts';
import { saysSomething } from '../../lib/leaks.ts';
import type { Stamped } from '../../lib/origin.ts';
import { matchesAny } from '../../lib/text.ts';
import { localeForText } from '../../locales/index.ts';
import type { Outcome } from '../../loop/acts.ts';
import { notesOnFailures } from './attachments/failures.ts';
import { openAttachments } from './attachments/opening.ts';
import { type Contacts, contactRequestIn } from './contact.ts';
import { createCorrectionFinder } from './corrections.ts';
import { type Danger, dangerOf } from './danger.ts';
import { noteLearned } from './facts/learning.ts';
import { createForgetting } from './forgetting.ts';
import { confidentialTexts, markUsed, recordsIn, saidLine, theirWords } from './material.ts';
import { foreignTexts, fullText, isReaction } from './message-text.ts';
import type { Notices } from './notices.ts';
import { rememberMessages } from './remembering.ts';
import { askForReply } from './reply-prompt.ts';
import type { PendingReply } from './reply-queue.ts';
import { createArchive } from './search/archive.ts';

interface Answer {
  /** Empty if the messages need no answer. */
  words: string;
  /** The lines that code adds, on what was recorded. */
  notes?: readonly string[];
  from?: readonly Stamped[];
}

/** For a call beside the answer, whose failure must not cost the person that answer. */
function ignoreUnlessFatal(error: unknown): undefined {
  if (isFatal(error)) throw error;
}

export type Answering = ReturnType<typeof createAnswering>;

export function createAnswering(ctx: Context, contacts: Contacts, notices: Notices) {
  const { voice, people, intentions, time } = ctx;
  const { locale } = ctx.persona;
  const { patterns } = locale.speech;
  const findCorrections = createCorrectionFinder(ctx);
  const archive = createArchive(ctx);
  const forgetting = createForgetting(ctx, contacts, archive);

  /** False if another act has answered them meanwhile, or one of them was edited or deleted. */
  function isWaiting({ messages }: PendingReply): boolean {
    const waiting = new Set(ctx.conversation.waiting().map(({ id }) => id));
    return messages.length > 0 && messages.every(({ id }) => waiting.has(id));
  }

  /** Sends the answer, or lets the messages rest, and records the exchange. */
  function conclude({ speaker, messages }: PendingReply, { words, notes = [], from }: Answer) {
    const to = audienceOf(speaker);
    const text = [words, notes.join('\n')].filter(Boolean).join('\n\n');
    const notesAt = notes.length > 0 ? text.length - notes.join('\n').length : undefined;

    if (text) ctx.outlets.send({ to, text, from, answers: messages, notesAt });
    else ctx.conversation.letRest(messages);

    people.heardFrom(to);
    ctx.health.clear(`guest ${speaker}`);
    if (contacts.of(to).toldOfFailure) contacts.update(to, { toldOfFailure: undefined });
    return rememberMessages(ctx, messages);
  }

  /** The fixed words for a person in danger, in the language that they wrote in. */
  function careFor({ messages }: PendingReply, danger: Danger): string {
    const { care } = localeForText(messages.map(({ text }) => text).join('\n'), locale).story;
    return danger === 'shown' ? care.first : care.again;
  }

  /** Answers a person in danger without a model. `wasTold` says that they have the words already. */
  function answerWithCare(pending: PendingReply, danger: Danger, wasTold: boolean): Outcome {
    const to = audienceOf(pending.speaker);
    const words = careFor(pending, danger);

    conclude(pending, { words: wasTold ? '' : words });
    if (danger === 'shown') contacts.update(to, { dangerAt: time.iso() });
    return { ok: true, details: { to, danger: true }, story: saidLine(ctx, to, words) };
  }

  /** Closes messages that the model's provider refuses, so that they do not hold up the next. */
  function answerRefused(pending: PendingReply): Outcome {
    const heard = pending.messages.map(({ text }) => text).join('\n');
    const note = localeForText(heard, locale).story.noAnswer.refused;

    const to = audienceOf(pending.speaker);
    if (!isWaiting(pending)) return { ok: true, note: 'already answered' };

    conclude(pending, { words: '', notes: [note] });
    return { ok: true, note: 'filtered', details: { to }, story: saidLine(ctx, to, note) };
  }

  /** The erasure itself tells them that it is done. */
  function erase(pending: PendingReply): Outcome {
    const [{ text = '' } = {}] = pending.messages;
    forgetting.confirm(pending, localeForText(text, locale));
    return { ok: true, note: 'erasing', details: { to: pending.speaker } };
  }

  /** A reaction counts as hearing from them, and needs no model. */
  function noteReactions(pending: PendingReply): Outcome {
    conclude(pending, { words: '' });
    return { ok: true, note: 'reaction', details: { to: audienceOf(pending.speaker) } };
  }

  async function answer(pending: PendingReply): Promise<Outcome> {
    await openAttachments(ctx, pending);
    if (!isWaiting(pending)) return { ok: true, note: 'already answered' };
    if (pending.messages.every(isReaction)) return noteReactions(pending);

    const { speaker, messages } = pending;
    const to = audienceOf(speaker);
    const danger = dangerOf(ctx, to, messages);
    if (!danger && forgetting.isConfirmed(pending)) return erase(pending);

    const isErasing = forgetting.isProposed(speaker);
    const drafted = await askForReply(ctx, archive, pending, { danger, isErasing });
    const { answer: given, broken, heard, known, form, others, isInDanger } = drafted;
    if (!isInDanger && forgetting.isConfirmed(pending, given.erase)) return erase(pending);

    // Only a person's own words ask for anything.
    const texts = messages.flatMap(({ text }) => text || []);
    const mayAsk = texts.length > 0 && !isInDanger;
    const isPrivate = !isGroup(speaker);

    const toErase =
      mayAsk && isPrivate
        ? await forgetting
            .findRequested(pending, known, given.forget ?? '')
            .catch(ignoreUnlessFatal)
        : undefined;

    const { corrections, contact } =
      speaker === OWNER && mayAsk && !toErase
        ? await findCorrections(texts, given.corrected)
        : { corrections: [], contact: mayAsk ? contactRequestIn(heard, patterns) : undefined };
    if (!isWaiting(pending)) return { ok: true, note: 'already answered' };

    // Nothing below waits, so the answer and all of its effects are one commit.
    const written = saysSomething(drafted.checkedText) ? drafted.checkedText : '';
    const usesGuilt = isInDanger && matchesAny(patterns.guilt, written.replaceAll('’', "'"));
    const reply = usesGuilt ? careFor(pending, 'shown') : written;
    const language = localeForText(reply, localeForText(heard, locale));
    const earlier = [...theirWords(known), ...known.notes.map(({ text }) => text)].join('\n');
    const passedOn = messages.flatMap(foreignTexts).join('\n');
    const confidential = () => confidentialTexts(ctx, to, known);
    const exchange = { messages, reply, earlier, others, passedOn, confidential, locale: language };
    const plan = intentions.plan(given.intends, form, exchange);
    const effect = contact && contacts.effectOf(to, contact, language);

    const needsPointer =
      isInDanger && danger !== 'recent' && !matchesAny(patterns.humanHelp, reply);
    const words = needsPointer ? `${reply}\n\n${language.story.care.pointer}` : reply;
    const erasure = forgetting.propose(pending, toErase, language);
    const isPartlyRefused = messages.some((one) => ctx.engine.refuses(fullText(one, locale)));
    const notes = [
      ...(isPartlyRefused ? [language.story.noAnswer.partlyRefused] : []),
      ...notesOnFailures(messages, language),
      ...plan.notes,
      ...(effect ? [effect.note] : []),
      ...(words && !isInDanger ? notices.noteOnFallback(pending) : []),
      ...erasure,
    ];

    const { episodes, hadFacts } = conclude(pending, { words, notes, from: recordsIn(known) });
    const from = episodes.map(({ id }) => id);

    intentions.record(plan, from);
    for (const correction of corrections) voice.corrections.add({ ...correction, from });
    contacts.update(to, {
      ...effect?.changes,
      ...(isInDanger && { dangerAt: time.iso() }),
      slips: broken.filter((name) => voice.rules.get(name)?.isHabit),
    });

    // The facts from an edited message have just been removed, so they are learned again from the edit.
    const learned = given.learned || (hadFacts ? heard : '');
    if (learned && texts.length > 0 && isPrivate && !toErase) {
      noteLearned(ctx, contacts, to, { learned, messages, episodes });
    }
    markUsed(ctx, to, known, words);

    return {
      ok: true,
      details: { to, broken, corrected: corrections.length > 0, danger: isInDanger || undefined },
      story: words && saidLine(ctx, to, words),
      satisfies: { connection: 0.15 },
      affect: isInDanger ? undefined : 'warmth',
    };
  }

  return { answer, answerWithCare, answerRefused, careFor, isWaiting };
}
