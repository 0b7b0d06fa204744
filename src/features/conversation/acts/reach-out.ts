// reach_out: writes to someone first, or holds back. It asks how something went if it said that it
// would. Otherwise it writes only if it has something for them, the time is right, and they answered
// the last time.
import type { Context } from '../../../kernel.ts';
import { type Audience, audienceOf, OWNER, PUBLIC } from '../../../lib/audience.ts';
import { saysSomething } from '../../../lib/leaks.ts';
import { backoff } from '../../../lib/math.ts';
import * as s from '../../../lib/schema.ts';
import { cut, withoutUrls } from '../../../lib/text.ts';
import { DAY, HOUR } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { createAskingAfter } from '../ask-after.ts';
import type { Contacts } from '../contact.ts';
import { gatherKnown, materialOf, promptLimits, saidBefore, saidLine } from '../material.ts';
import {
  bearingForOwner,
  type News,
  questionFor,
  readingFor,
  retractionFor,
  theirLifeFor,
} from '../news.ts';
import { endedPursuit } from '../pursuit-news.ts';
import { sensedNews } from '../sensed-news.ts';
import { LAST_HOLD } from '../state.ts';

type HoldReason = 'quiet' | 'paused' | 'recent' | 'unanswered' | 'nothing';

/** The affordance when it could write, and when it would only hold back. */
const AFFORDANCE = { toWrite: 1, toHold: 0.25 };
/** A first message shows this many of the latest lines of the conversation. */
const HISTORY_LINES = 12;

export function reachOut(ctx: Context, contacts: Contacts): Act {
  const { time, people, outlets } = ctx;
  const { gaps } = ctx.config.outbound;
  const say = ctx.persona.locale.story;
  const prompt = ctx.persona.locale.prompts.reach_out;
  const lastHold = ctx.store.open(LAST_HOLD);
  const askingAfter = createAskingAfter(ctx, contacts);

  // The decision comes first, so that the model writes no message only to hold it back.
  const schema = s.object({
    send: s.boolean({ description: prompt.send }),
    message: s.string({ description: prompt.message }),
    held: s.string({ maxLength: 200, description: prompt.held }),
  });

  const isWithin = (ms: number, at = '') => time.now() - Date.parse(at) < ms;

  /** It takes turns between their life and its own. */
  function newsForOwner(): News | undefined {
    const silenceMs = contacts.gapMs(OWNER, 'beforeQuestionHours');
    const own = () =>
      bearingForOwner(ctx) ?? readingFor(ctx, OWNER) ?? questionFor(ctx, OWNER, silenceMs);
    const theirs = () => theirLifeFor(ctx, OWNER);
    const { lastSubject } = contacts.of(OWNER);
    const inTurn = () => (lastSubject === 'life' ? (own() ?? theirs()) : (theirs() ?? own()));

    // What their own tools show comes first, but not twice in a row if there is other news.
    const first = endedPursuit(ctx) ?? (lastSubject === 'sensed' ? inTurn() : undefined);
    return first ?? sensedNews(ctx) ?? inTurn();
  }

  function reasonToHold(person: Audience, news?: News): HoldReason | undefined {
    const { wroteAt, heardAt, unanswered } = people.get(person);
    const isWaiting = ctx.conversation.waiting().some(({ from }) => audienceOf(from) === person);
    const firstBackoffMs = contacts.gapMs(person, 'afterUnansweredHours');
    const backoffMs =
      unanswered > 0 && backoff(unanswered, firstBackoffMs, gaps.longestHours * HOUR);

    if (contacts.isPaused(person)) return 'paused';
    if (outlets.isQuiet()) return 'quiet';
    if (news?.promised) return isWaiting ? 'recent' : undefined;
    if (isWaiting || isWithin(gaps.afterConversationHours * HOUR, heardAt)) return 'recent';
    if (backoffMs && isWithin(backoffMs, wroteAt)) return 'unanswered';
    return isWithin(contacts.gapMs(person, 'betweenMessagesHours'), wroteAt) ? 'recent' : undefined;
  }

  /** A retraction is the only reason to write first to a guest. */
  function dueRetraction(): { person: Audience; news: News } | undefined {
    for (const { id: person } of people.all()) {
      const news =
        person === PUBLIC || reasonToHold(person) ? undefined : retractionFor(ctx, person);
      if (news) return { person, news };
    }
  }

  let holds = 0;

  /** `ownWords` is the model's line on holding back, if it was asked. */
  function hold(reason: HoldReason, news?: News, ownWords = ''): Outcome {
    lastHold.update((state) => Object.assign(state, { heldAt: time.iso(), heldBecause: reason }));

    const because = say.heldBecause[reason];
    const subject = news?.subject === 'life' ? say.yourNews : news?.topic;
    const fixed = subject
      ? say.heldAbout(subject, because, holds++)
      : news && say.held(cut(news.gist, 120), because);

    const story = ctx.voice.withoutMood(withoutUrls(ownWords)) || fixed || say.heldEmpty;
    return { ok: true, kind: 'held', note: reason, story, satisfies: { connection: 0.5 } };
  }

  /** The text is undefined if the model decides not to send, or its message breaks a rule. */
  async function compose(person: Audience, { subject, text, gist, promised, wrong = '' }: News) {
    const known = await gatherKnown(ctx, person, wrong || gist);
    const recent = { ...known, history: known.history.slice(-HISTORY_LINES) };
    const {
      earlier,
      portrait,
      'about-them': aboutThem,
    } = materialOf(ctx, person, recent, time.iso());
    const occasion = { wrong, [subject === 'life' ? 'they-said' : 'found']: text };

    const { answer, broken } = await ctx.voice.speak({
      name: 'reach_out',
      schema,
      uncut: ['message'],
      maySayNothing: true,
      mayOmit: ['held'],
      text: [prompt[subject], promised && prompt.promised, prompt.always].filter(Boolean).join(' '),
      material: { portrait, 'about-them': aboutThem, earlier, ...occasion },
      ...promptLimits(ctx),

      to: person,
      heard: '',
      isExpected: promised !== undefined,
      before: saidBefore(known),
      spoken: ({ message }) => message,
      holdsBack: ({ send, message }) => !send || !saysSomething(message),
    });

    const isFit = broken.every((name) => promised && ctx.voice.rules.get(name)?.isHabit);
    const isSent = answer.send && saysSomething(answer.message) && isFit;
    // A retraction must be sent, as must what was promised, so they fall back to fixed words.
    const fallback = wrong ? say.retraction(wrong, gist) : promised;
    return { text: isSent ? answer.message : fallback, held: answer.send ? '' : answer.held };
  }

  async function writeFirst(): Promise<Outcome> {
    const { person, news } = dueRetraction() ?? { person: OWNER, news: newsForOwner() };
    const reason = reasonToHold(person, news);
    if (!news || reason) return hold(reason ?? 'nothing', news);

    const { text, held } = await compose(person, news);
    contacts.update(person, { lastSubject: news.subject });

    if (!text) {
      // Without this mark it would pay to turn down the same news again.
      const ids = news.from.map(({ id }) => id);
      people.markUntold(person, ids);
      return hold('nothing', news, held);
    }

    // During the model call they may have written, or the quiet hours may have begun.
    const newReason = reasonToHold(person, news);
    const noted = news.note
      ? { text: `${text}\n\n${news.note}`, notesAt: text.length + 2 }
      : { text };
    if (newReason || outlets.send({ to: person, from: news.from, ...noted }) === 'quiet') {
      return hold(newReason ?? 'quiet', news);
    }

    news.markTold();
    if (!news.promised) people.wroteFirstTo(person);
    return {
      ok: true,
      details: { to: person },
      story: saidLine(ctx, person, text),
      satisfies: { connection: 0.6 },
      affect: 'warmth',
    };
  }

  function run() {
    const promised = askingAfter.next();
    return promised ? askingAfter.run(promised) : writeFirst();
  }

  function affordance() {
    const { heldAt, heldBecause } = lastHold.get();
    if (askingAfter.next() || dueRetraction()) return AFFORDANCE.toWrite;

    const pursuit = endedPursuit(ctx);
    if (pursuit && !reasonToHold(OWNER, pursuit)) return AFFORDANCE.toWrite;
    if (reasonToHold(OWNER)) return isWithin(DAY, heldAt) ? 0 : AFFORDANCE.toHold;

    const cooldownMs = contacts.gapMs(OWNER, 'afterHoldingBackHours');
    if (heldBecause === 'nothing' && isWithin(cooldownMs, heldAt)) return 0;
    return newsForOwner() ? AFFORDANCE.toWrite : AFFORDANCE.toHold;
  }

  const { urgency } = askingAfter;

  return { name: 'reach_out', drive: 'connection', cost: 'deep', affordance, urgency, run };
}
