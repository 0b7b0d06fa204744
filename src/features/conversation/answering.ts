// Answers one person's waiting messages, and saves all that follows from them in one commit.
import type { Context } from '../../kernel.ts';
import { withHostsOnly } from '../../lib/address.ts';
import { audienceOf, OWNER } from '../../lib/audience.ts';
import { saysSomething } from '../../lib/leaks.ts';
import type { Stamped } from '../../lib/origin.ts';
import { similarity } from '../../lib/similarity.ts';
import { matchesAny, oneLine } from '../../lib/text.ts';
import { localeForText } from '../../locales/index.ts';
import type { Outcome } from '../../loop/acts.ts';
import type { Heard } from '../../voice/messages.ts';
import type { Episode } from '../memory/state.ts';
import { type Contacts, contactRequestIn } from './contact.ts';
import { createCorrectionFinder } from './corrections.ts';
import { type Danger, dangerOf } from './danger.ts';
import { markUsed, recordsIn, saidLine, storyNameOf, theirWords } from './material.ts';
import { askForReply } from './reply-prompt.ts';
import type { PendingReply } from './reply-queue.ts';

interface Answer {
  /** Empty if the messages need no answer. */
  words: string;
  /** The lines that code adds, on what was recorded. */
  notes?: readonly string[];
  from?: readonly Stamped[];
}

const SALIENCE = { owner: 0.6, guest: 0.4 };
/** A fact that is less similar to the message than this was invented, and is not saved. */
const MIN_FACT_SIMILARITY = 0.25;

export type Answering = ReturnType<typeof createAnswering>;

export function createAnswering(ctx: Context, contacts: Contacts) {
  const { voice, people, intentions, time } = ctx;
  const { locale } = ctx.persona;
  const { patterns } = locale.speech;
  const findCorrections = createCorrectionFinder(ctx);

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

  async function answer(pending: PendingReply): Promise<Outcome> {
    const { speaker, messages } = pending;
    const to = audienceOf(speaker);
    const danger = dangerOf(ctx, to, messages);
    const drafted = await askForReply(ctx, pending, danger);
    const { answer: given, broken, heard, known, form, others, isInDanger } = drafted;

    const texts = messages.map(({ text }) => text);
    const { corrections, contact } =
      speaker === OWNER && !isInDanger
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
    const notes = [...plan.notes, ...(effect ? [effect.note] : [])];

    const episodes = conclude(pending, { words, notes, from: recordsIn(known) });
    const from = episodes.map(({ id }) => id);

    intentions.record(plan, from);
    for (const correction of corrections) voice.corrections.add({ ...correction, from });
    contacts.update(to, {
      ...effect?.changes,
      ...(isInDanger && { dangerAt: time.iso() }),
      slips: broken.filter((name) => voice.rules.get(name)?.isHabit),
    });
    if (similarity(given.learned, heard) >= MIN_FACT_SIMILARITY) {
      people.note(to, oneLine(given.learned), episodes);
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

  return { answer, answerWithCare, careFor, isWaiting };
}
