// reach_out: writes to someone first, or holds back. It writes only if it has news for them, the
// time is right, and they answered the last time.
import type { Context } from '../../../kernel.ts';
import { type Audience, audienceOf, OWNER, PUBLIC } from '../../../lib/audience.ts';
import { backoff } from '../../../lib/math.ts';
import * as s from '../../../lib/schema.ts';
import { cut } from '../../../lib/text.ts';
import { DAY, HOUR } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { gatherKnown, materialOf, saidBefore, storyNameOf } from '../material.ts';
import { type News, questionFor, readingFor, retractionFor } from '../news.ts';
import { LAST_HOLD } from '../state.ts';

type HoldReason = 'quiet' | 'recent' | 'unanswered' | 'nothing';

/** The least time between two first messages. Each unanswered one doubles it, up to `max`. */
const GAP_MS = { answered: 26 * HOUR, unanswered: 7 * DAY + 2 * HOUR, max: 60 * DAY };
/** A conversation counts as still going for this long after their last message. */
const CONVERSATION_MS = HOUR;
/** After finding nothing worth sending, it does not try again for this long. */
const HOLD_COOLDOWN_MS = 6 * HOUR;
/** The affordance when it could write, and when it would only hold back. */
const AFFORDANCE = { toWrite: 1, toHold: 0.25 };

export function reachOut(ctx: Context): Act {
  const { time, people, outlets } = ctx;
  const say = ctx.persona.locale.story;
  const prompt = ctx.persona.locale.prompts.reach_out;
  const lastHold = ctx.store.open(LAST_HOLD);

  const schema = s.object({
    message: s.string({ maxLength: 500, description: prompt.message }),
    send: s.boolean({ description: prompt.send }),
  });

  const isWithin = (ms: number, at = '') => time.now() - Date.parse(at) < ms;
  const newsForOwner = () => readingFor(ctx, OWNER) ?? questionFor(ctx, OWNER);

  function reasonToHold(person: Audience): HoldReason | undefined {
    const { wroteAt, heardAt, unanswered } = people.get(person);
    const isWaiting = ctx.conversation.waiting().some(({ from }) => audienceOf(from) === person);
    const backoffMs = unanswered > 0 && backoff(unanswered, GAP_MS.unanswered, GAP_MS.max);

    if (outlets.isQuiet()) return 'quiet';
    if (isWaiting || isWithin(CONVERSATION_MS, heardAt)) return 'recent';
    if (backoffMs && isWithin(backoffMs, wroteAt)) return 'unanswered';
    return isWithin(GAP_MS.answered, wroteAt) ? 'recent' : undefined;
  }

  /** A retraction is the only reason to write first to a guest. */
  function dueRetraction(): { person: Audience; news: News } | undefined {
    for (const { id: person } of people.all()) {
      const news =
        person === PUBLIC || reasonToHold(person) ? undefined : retractionFor(ctx, person);
      if (news) return { person, news };
    }
  }

  function hold(reason: HoldReason, news?: News): Outcome {
    lastHold.update((state) => Object.assign(state, { heldAt: time.iso(), heldBecause: reason }));
    const story = news ? say.held(cut(news.gist, 120), say.heldBecause[reason]) : say.heldEmpty;
    return { ok: true, kind: 'held', note: reason, story, satisfies: { connection: 0.5 } };
  }

  /** Resolves to undefined if the model decides not to send, or its text breaks a rule. */
  async function compose(person: Audience, { text, gist, wrong, isQuestion }: News) {
    const known = await gatherKnown(ctx, person, wrong ?? gist);
    const { earlier, 'about-them': aboutThem } = materialOf(ctx, person, known);

    const { answer, broken } = await ctx.voice.speak({
      name: 'reach_out',
      schema,
      to: person,
      heard: '',
      before: saidBefore(known),
      text: (wrong && prompt.wrong) || (isQuestion ? prompt.puzzle : prompt.news),
      material: { 'about-them': aboutThem, earlier, wrong: wrong ?? '', found: text },
      spoken: ({ message }) => message,
      holdsBack: ({ send }) => !send,
    });

    if (answer.send && broken.length === 0) return answer.message;
    // A retraction must be sent, so it falls back to fixed words.
    return wrong ? say.retraction(wrong, gist) : undefined;
  }

  async function run(): Promise<Outcome> {
    const { person, news } = dueRetraction() ?? { person: OWNER, news: newsForOwner() };
    const reason = reasonToHold(person);
    if (!news || reason) return hold(reason ?? 'nothing', news);

    const text = await compose(person, news);
    if (!text) return hold('nothing', news);

    // During the model call they may have written, or the quiet hours may have begun.
    const newReason = reasonToHold(person);
    if (newReason || outlets.send({ to: person, text, from: news.from }) === 'quiet') {
      return hold(newReason ?? 'quiet', news);
    }

    news.markTold();
    people.wroteFirstTo(person);
    return {
      ok: true,
      details: { to: person },
      story: person === OWNER ? text : say.saidTo(storyNameOf(ctx, person), text),
      satisfies: { connection: 0.6 },
      affect: 'warmth',
    };
  }

  function affordance() {
    const { heldAt, heldBecause } = lastHold.get();
    if (reasonToHold(OWNER) && !dueRetraction())
      return isWithin(DAY, heldAt) ? 0 : AFFORDANCE.toHold;
    if (heldBecause === 'nothing' && isWithin(HOLD_COOLDOWN_MS, heldAt)) return 0;

    return dueRetraction() || newsForOwner() ? AFFORDANCE.toWrite : AFFORDANCE.toHold;
  }

  return { name: 'reach_out', drive: 'connection', cost: 'deep', affordance, run };
}
