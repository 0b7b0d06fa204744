// It drafts something for the public, from public records only, and leaves it to the outbox.
import type { Context } from '../../../kernel.ts';
import { PUBLIC } from '../../../lib/audience.ts';
import * as s from '../../../lib/schema.ts';
import { cut } from '../../../lib/text.ts';
import { DAY } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { findFor, retractionFor } from '../news.ts';

const MOST_WAITING = 3;
const LEAST_GAP = 2 * DAY;
const EAGERNESS = 0.5;
/** It says in public only what about two sources have told it. */
const LEAST_CONFIDENCE = 0.65;
const MAX_LENGTH = 480;

const PROMPT = {
  en: {
    news:
      'I am writing a short public post about the thing above: the thing itself, and what I ' +
      'make of it. No hashtags and no appeal to the reader.',
    wrong:
      'I once posted the wrong thing above, and no longer believe it. I am writing a short public correction.',
    post: 'the post, and nothing else',
  },
  zh: {
    news: '我要就上面这件事公开写一小段：事情本身，和我怎么看。不加话题标签，不向读者喊话。',
    wrong: '上面那句错话我以前公开说过，现在我不信了。我要公开写一小段更正。',
    post: '要发的那段话，别的都不要',
  },
};

export function speakOut(ctx: Context): Act {
  const { time, outbox, outlets } = ctx;
  const { words } = ctx.persona;
  const say = ctx.persona.pick(PROMPT);
  const self = ctx.store.doc('self.json', { spokeOutAt: '' });
  const { autonomous } = ctx.config.outbound.toWorld;

  const newsForPublic = () => retractionFor(ctx, PUBLIC) ?? findFor(ctx, PUBLIC, LEAST_CONFIDENCE);

  /** The owner's reasons are private, so they guide only a draft that the owner will see first. */
  function turnedDown(): string[] {
    const rejections = outbox.decided(20).filter(({ kind, note }) => kind === 'post' && note);
    const episodes = rejections.flatMap(({ episode = '' }) => ctx.memory.get(episode) ?? []);
    return autonomous ? [] : episodes.slice(-4).map(({ text }) => text);
  }

  // What the public never saw, it was never told.
  ctx.on('outbox/decided', ({ kind, verdict, from = [] }) => {
    if (kind === 'post' && verdict !== 'approved') ctx.people.untell(PUBLIC, from);
  });

  async function run(): Promise<Outcome> {
    const news = newsForPublic();
    if (!news) return { ok: false, note: 'nothing to say' };

    const before = ctx.conversation.history(PUBLIC).map(({ text }) => text);
    const { answer, broken } = await ctx.voice.speak({
      name: 'speak_out',
      to: PUBLIC,
      heard: '',
      before,
      schema: s.object({
        post: s.words(Math.min(MAX_LENGTH, outlets.maxLength(PUBLIC)), say.post),
      }),
      text: news.wrong ? say.wrong : say.news,
      material: { 'turned-down': turnedDown(), wrong: news.wrong ?? '', found: news.text },
      spoken: ({ post }) => post,
    });

    const fate =
      broken.length > 0
        ? 'dropped'
        : outlets.send({ to: PUBLIC, text: answer.post, from: news.from });
    const common = { ok: true, note: fate, details: { broken }, satisfies: { expression: 0.5 } };
    self.update((state) => (state.spokeOutAt = time.iso()));

    if (fate === 'dropped' || fate === 'quiet') {
      // Or it would try the same thing again and again, and nothing else.
      if (fate === 'dropped') {
        ctx.people.untell(
          PUBLIC,
          news.from.map(({ id }) => id),
        );
      }
      return { ...common, kind: 'held', story: words.heldPost(cut(news.gist, 120)) };
    }
    news.markTold();
    return { ...common, story: (fate === 'sent' ? words.posted : words.drafted)(answer.post) };
  }

  function affordance() {
    const isSoon = time.now() - Date.parse(self.get().spokeOutAt) < LEAST_GAP;
    if (isSoon || (autonomous && outlets.isQuiet()) || !newsForPublic()) return 0;

    const waiting = outbox.pending().filter(({ kind }) => kind === 'post');
    return waiting.length < MOST_WAITING ? EAGERNESS : 0;
  }

  return { name: 'speak_out', drive: 'expression', cost: 'deep', affordance, run };
}
