// Answers one person's waiting messages, and saves all that follows from them in one commit.
import type { Context } from '../../kernel.ts';
import { withHostsOnly } from '../../lib/address.ts';
import { audienceOf, OWNER } from '../../lib/audience.ts';
import { codeOf } from '../../lib/fault.ts';
import { saysSomething } from '../../lib/leaks.ts';
import type { Stamped } from '../../lib/origin.ts';
import { matchesAny } from '../../lib/text.ts';
import { localeForText } from '../../locales/index.ts';
import type { Outcome } from '../../loop/acts.ts';
import type { Heard } from '../../voice/messages.ts';
import type { Episode } from '../memory/state.ts';
import { type Contacts, contactRequestIn } from './contact.ts';
import { createCorrectionFinder } from './corrections.ts';
import { type Danger, dangerOf } from './danger.ts';
import { noteLearned } from './facts/learning.ts';
import { createForgetting } from './forgetting.ts';
import { markUsed, recordsIn, saidLine, storyNameOf, theirWords } from './material.ts';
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

const SALIENCE = { owner: 0.6, guest: 0.4 };

/** For a call beside the answer, whose failure must not cost the person that answer. */
function ignoreUnlessFatal(error: unknown): undefined {
  if (['stopped', 'disk'].includes(codeOf(error))) throw error;
}

export type Answering = ReturnType<typeof createAnswering>;

export function createAnswering(ctx: Context, contacts: Contacts) {
  const { voice, people, intentions, time } = ctx;
  const { locale } = ctx.persona;
  const { patterns } = locale.speech;
  const findCorrections = createCorrectionFinder(ctx);
  const archive = createArchive(ctx);
  const forgetting = createForgetting(ctx, contacts, archive);

  /** False if another act has answered them meanwhile. */
  const isWaiting = ({ messages }: PendingReply) =>
    ctx.conversation.waiting().some(({ id }) => id === messages.at(-1)?.id);

  function remember({ id, from, text }: Heard): Episode {
    const origin = from === OWNER ? 'owner' : 'guest';
    const message = { id, origin, audience: audienceOf(from) } as const;
    return ctx.memory.remember({ text, who: from, salience: SALIENCE[origin], from: [message] });
  }

  /** Sends the answer, or lets the messages rest, and records the exchange. Returns their episodes. */
  function conclude({ speaker, messages }: PendingReply, { words, notes = [], from }: Answer) {
    const to = audienceOf(speaker);
    const text = [words, notes.join('\n')].filter(Boolean).join('\n\n');
    const notesAt = notes.length > 0 ? text.length - notes.join('\n').length : undefined;

    if (text) ctx.outlets.send({ to, text, from, answers: messages, notesAt });
    else ctx.conversation.letRest(messages);

    const episodes = messages.map(remember);
    people.heardFrom(to);
    ctx.health.clear(`guest ${speaker}`);
    if (contacts.of(to).toldOfFailure) contacts.update(to, { toldOfFailure: undefined });

    const name = storyNameOf(ctx, to);
    for (const message of messages) {
      ctx.story.tell('heard', locale.story.heard(name, withHostsOnly(message.text)));
    }
    return episodes;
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

    if (isWaiting(pending)) conclude(pending, { words: '', notes: [note] });
    return { ok: true, note: 'filtered', details: { to: audienceOf(pending.speaker) } };
  }

  /** The erasure itself tells them that it is done. */
  function erase(pending: PendingReply): Outcome {
    const [{ text = '' } = {}] = pending.messages;
    forgetting.confirm(pending, localeForText(text, locale));
    return { ok: true, note: 'erasing', details: { to: pending.speaker } };
  }

  async function answer(pending: PendingReply): Promise<Outcome> {
    const { speaker, messages } = pending;
    const to = audienceOf(speaker);
    const danger = dangerOf(ctx, to, messages);
    if (!danger && forgetting.isConfirmed(pending)) return erase(pending);

    const isErasing = forgetting.isProposed(speaker);
    const drafted = await askForReply(ctx, archive, pending, { danger, isErasing });
    const { answer: given, broken, heard, known, form, others, isInDanger } = drafted;
    if (!isInDanger && forgetting.isConfirmed(pending, given.erase)) return erase(pending);

    const toErase = isInDanger
      ? undefined
      : await forgetting.findRequested(pending, known, given.forget ?? '').catch(ignoreUnlessFatal);

    const texts = messages.map(({ text }) => text);
    const { corrections, contact } =
      speaker === OWNER && !isInDanger && !toErase
        ? await findCorrections(texts, given.corrected)
        : { corrections: [], contact: isInDanger ? undefined : contactRequestIn(heard, patterns) };
    if (!isWaiting(pending)) return { ok: true, note: 'already answered' };

    // Nothing below waits, so the answer and all of its effects are one commit.
    const written = saysSomething(drafted.checkedText) ? drafted.checkedText : '';
    const usesGuilt = isInDanger && matchesAny(patterns.guilt, written.replaceAll('’', "'"));
    const reply = usesGuilt ? careFor(pending, 'shown') : written;
    const language = localeForText(reply, localeForText(heard, locale));
    const earlier = [...theirWords(known), ...known.notes.map(({ text }) => text)].join('\n');
    const exchange = { messages, reply, earlier, others, locale: language };
    const plan = intentions.plan(given.intends, form, exchange);
    const effect = contact && contacts.effectOf(to, contact, language);

    const needsPointer =
      isInDanger && danger !== 'recent' && !matchesAny(patterns.humanHelp, reply);
    const words = needsPointer ? `${reply}\n\n${language.story.care.pointer}` : reply;
    const erasure = forgetting.propose(pending, toErase, language);
    const isPartlyRefused = texts.some(ctx.engine.refuses);
    const notes = [
      ...(isPartlyRefused ? [language.story.noAnswer.partlyRefused] : []),
      ...plan.notes,
      ...(effect ? [effect.note] : []),
      ...erasure,
    ];

    const episodes = conclude(pending, { words, notes, from: recordsIn(known) });
    const from = episodes.map(({ id }) => id);

    intentions.record(plan, from);
    for (const correction of corrections) voice.corrections.add({ ...correction, from });
    contacts.update(to, {
      ...effect?.changes,
      ...(isInDanger && { dangerAt: time.iso() }),
      slips: broken.filter((name) => voice.rules.get(name)?.isHabit),
    });
    const { learned } = given;
    if (learned && !toErase) noteLearned(ctx, contacts, to, { learned, messages, episodes });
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
