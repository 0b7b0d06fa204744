// Asks a person how something went. `reach_out` does this before anything else.
import type { Context } from '../../kernel.ts';
import { audienceOf } from '../../lib/audience.ts';
import { saysSomething } from '../../lib/leaks.ts';
import { clamp } from '../../lib/math.ts';
import * as s from '../../lib/schema.ts';
import { HOUR, MINUTE } from '../../lib/units.ts';
import type { Outcome } from '../../loop/acts.ts';
import { readyAt } from '../intentions/queries.ts';
import type { Intention } from '../intentions/state.ts';
import type { Contacts } from './contact.ts';
import { isStaleWish } from './facts/birthdays.ts';
import { timeLabel } from './history.ts';
import { gatherKnown, materialOf, promptLimits, saidBefore } from './material.ts';

/** The urgency starts at this, and reaches 1 after this long. */
const URGENCY = { atStart: 0.3, fullAfterMs: 2 * HOUR };
/** It does not ask this soon after they wrote, because the answer to them could have asked. */
const CONVERSATION_MS = 20 * MINUTE;

export function createAskingAfter(ctx: Context, contacts: Contacts) {
  const { intentions, time, outlets } = ctx;
  const { locale } = ctx.persona;
  const prompt = locale.prompts.reach_out;

  const schema = s.object({
    send: s.boolean({ description: prompt.stillToAsk }),
    message: s.string({ description: prompt.message }),
  });

  function isGoodMoment(intention: Intention): boolean {
    const person = audienceOf(intention.person);
    const heardAt = Date.parse(ctx.people.get(person).heardAt ?? '');
    const isTalking =
      ctx.conversation.waiting().some(({ from }) => from === intention.person) ||
      (heardAt > Math.max(readyAt(intention), Date.parse(intention.at)) &&
        time.now() - heardAt < CONVERSATION_MS);

    return (
      !isTalking && !outlets.isQuiet() && !contacts.isPaused(person) && !isStaleWish(ctx, intention)
    );
  }

  const next = () => intentions.ready('ask_after').find(isGoodMoment);

  function urgency(): number {
    const intention = next();
    if (!intention) return 0;

    const waitedMs = time.now() - readyAt(intention);
    return clamp(URGENCY.atStart + ((1 - URGENCY.atStart) * waitedMs) / URGENCY.fullAfterMs);
  }

  async function ask(intention: Intention): Promise<Outcome> {
    const { about, heard, at, isOccasion } = intention;
    const to = audienceOf(intention.person);
    const known = await gatherKnown(ctx, to, about);
    const { earlier, portrait, 'about-them': aboutThem } = materialOf(ctx, to, known, time.iso());

    // Only a person who has written since can have told how it went, whatever the model says.
    const hasWrittenSince = Date.parse(ctx.people.get(to).heardAt ?? '') > Date.parse(at);

    const { answer, checkedText } = await ctx.voice.speak({
      name: 'reach_out',
      schema,
      uncut: ['message'],
      maySayNothing: true,
      text: isOccasion ? prompt.occasion : prompt.askAfter,
      material: {
        portrait,
        'about-them': aboutThem,
        earlier,
        'they-said': heard && `${timeLabel(at, locale)} ${heard}`,
        'ask-about': about,
      },
      ...promptLimits(ctx),

      to,
      heard: '',
      isExpected: true,
      before: saidBefore(known),
      spoken: ({ message }) => message,
      holdsBack: ({ send, message }) => (hasWrittenSince && !send) || !saysSomething(message),
    });

    // During the model call they may have written, or the quiet hours may have begun.
    if (!isGoodMoment(intention)) return { ok: true, note: 'not now' };

    const words = intentions.localeOf(intention);
    const fixed = isOccasion ? words.facts.occasion(about) : words.intentions.howDidItGo(about);
    const question = saysSomething(checkedText) ? checkedText : fixed;
    intentions.keep(intention, hasWrittenSince && !answer.send ? undefined : question);
    return { ok: true, note: intention.id, satisfies: { connection: 0.5 }, affect: 'warmth' };
  }

  const run = (intention: Intention) => intentions.attempt(intention, () => ask(intention));

  return { next, urgency, run };
}
