// It writes to someone first, or holds back. Silence is the default: it needs something specific
// that they have not heard, a good moment, and their answer to the last time.

import type { Context } from '../../../kernel.ts';
import { type Audience, OWNER, PUBLIC } from '../../../lib/audience.ts';
import { backoff } from '../../../lib/math.ts';
import * as s from '../../../lib/schema.ts';
import { cut } from '../../../lib/text.ts';
import { DAY, HOUR } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { createRecollector, nameOf } from '../material.ts';
import { findFor, type News, puzzleFor, retractionFor } from '../news.ts';

/** The least time between two first words: after an answer, after none, and after ever more. */
const GAPS = { answered: 26 * HOUR, unanswered: 7 * DAY + 2 * HOUR, longest: 60 * DAY };
/** While they are in conversation, nothing is "first". */
const STILL_TALKING = HOUR;
/** Having judged a find not worth it, it leaves the matter for this long. */
const HOLDING = 6 * HOUR;
/** How strongly it is moved when it could write, and when it knows that it will not. */
const EAGERNESS = { free: 1, barred: 0.25 };

const PROMPT = {
  en: {
    news:
      'Nobody has written to me. I found the thing above and thought of them. If they would ' +
      'really want it, I tell them the thing itself in a sentence or two, with no greeting ' +
      'and no question. If not, I hold back.',
    wrong:
      'I once told them the wrong thing above, and no longer believe it. I tell them so ' +
      'plainly, in a sentence or two, with what I think now.',
    puzzle:
      'Nobody has written to me. I am stuck on the question above. If they would enjoy it, I tell ' +
      'them where I have got to, in a sentence or two, with no greeting. If not, I hold back.',
    message: 'what I write to them, and nothing else',
    send: 'whether it is worth interrupting them for',
  },
  zh: {
    news: '没有人找我。我发现了上面这件事，想到了对方。如果对方真会想知道，我就用一两句话把事情本身告诉对方，不寒暄，不提问；不然就忍住。',
    wrong: '上面那句错话是我以前告诉对方的，现在我不信了。我用一两句话直说，再讲讲现在怎么看。',
    puzzle:
      '没有人找我。上面这个问题我一直没想通。如果对方会觉得有意思，我就用一两句话说说想到哪儿了，不寒暄；不然就忍住。',
    message: '我写给对方的话，别的都不要',
    send: '值不值得为它打扰对方',
  },
};

export function reachOut(ctx: Context): Act {
  const { time, people, outlets } = ctx;
  const { words } = ctx.persona;
  const say = ctx.persona.pick(PROMPT);
  const recollector = createRecollector(ctx);
  const self = ctx.store.doc('self.json', { heldAt: '', heldBecause: '' });

  const schema = s.object({
    message: s.string({ maxLength: 500, description: say.message }),
    send: s.boolean({ description: say.send }),
  });
  const isWithin = (span: number, at = '') => time.now() - Date.parse(at) < span;

  /** Why it will not write to them now, if it will not. */
  function bar(person: Audience): keyof typeof words.heldBecause | undefined {
    const { wroteAt, heardAt, unanswered } = people.get(person);
    const isWaiting = ctx.conversation.waiting().some(({ from }) => from === person);
    const backedOff = unanswered > 0 && backoff(unanswered, GAPS.unanswered, GAPS.longest);

    if (outlets.isQuiet()) return 'quiet';
    if (isWaiting || isWithin(STILL_TALKING, heardAt)) return 'recent';
    if (backedOff && isWithin(backedOff, wroteAt)) return 'unanswered';
    return isWithin(GAPS.answered, wroteAt) ? 'recent' : undefined;
  }

  /** Only a retraction makes it write first to a guest. */
  function owed(): { person: Audience; news: News } | undefined {
    for (const { id: person } of people.all()) {
      const news = person === PUBLIC || bar(person) ? undefined : retractionFor(ctx, person);
      if (news) return { person, news };
    }
  }

  const newsForOwner = () => findFor(ctx, OWNER) ?? puzzleFor(ctx, OWNER);

  function hold(because: keyof typeof words.heldBecause, news?: News): Outcome {
    self.update((state) => Object.assign(state, { heldAt: time.iso(), heldBecause: because }));
    const story = news
      ? words.held(cut(news.gist, 120), words.heldBecause[because])
      : words.heldEmpty;
    return { ok: true, kind: 'held', note: because, story, satisfies: { connection: 0.5 } };
  }

  /** Resolves to nothing if it thinks better of it, or cannot say it within its rules. */
  async function compose(person: Audience, { text, gist, wrong, isPuzzle }: News) {
    const known = await recollector.about(person, wrong ?? gist);
    const { earlier, 'about-them': aboutThem } = known.material;

    const { answer, broken } = await ctx.voice.speak({
      name: 'reach_out',
      schema,
      to: person,
      heard: '',
      before: known.before,
      text: (wrong && say.wrong) || (isPuzzle ? say.puzzle : say.news),
      material: { 'about-them': aboutThem, earlier, wrong: wrong ?? '', found: text },
      spoken: ({ message }) => message,
      holdsBack: ({ send }) => !send,
    });

    if (answer.send && broken.length === 0) return answer.message;
    // A retraction is owed, and goes in fixed words if need be.
    return wrong ? words.retraction(wrong, gist) : undefined;
  }

  async function run(): Promise<Outcome> {
    const { person, news } = owed() ?? { person: OWNER, news: newsForOwner() };
    const barred = bar(person);
    if (!news || barred) return hold(barred ?? 'nothing', news);

    const text = await compose(person, news);
    if (!text) return hold('nothing', news);

    // The model took its time, in which they may have written or the quiet hours begun.
    const late = bar(person);
    if (late || outlets.send({ to: person, text, from: news.from }) === 'quiet') {
      return hold(late ?? 'quiet', news);
    }

    news.markTold();
    people.wroteFirstTo(person);
    return {
      ok: true,
      details: { to: person },
      story: person === OWNER ? text : words.saidTo(nameOf(words, person), text),
      satisfies: { connection: 0.6 },
      affect: 'warmth',
    };
  }

  function affordance() {
    const { heldAt, heldBecause } = self.get();
    if (bar(OWNER) && !owed()) return isWithin(DAY, heldAt) ? 0 : EAGERNESS.barred;
    if (heldBecause === 'nothing' && isWithin(HOLDING, heldAt)) return 0;
    return owed() || newsForOwner() ? EAGERNESS.free : EAGERNESS.barred;
  }

  return { name: 'reach_out', drive: 'connection', cost: 'deep', affordance, run };
}
