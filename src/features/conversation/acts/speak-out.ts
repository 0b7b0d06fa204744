// speak_out: writes a post from public records. It waits in the outbox for the owner's approval.
import type { Context } from '../../../kernel.ts';
import { PUBLIC } from '../../../lib/audience.ts';
import * as s from '../../../lib/schema.ts';
import { cut } from '../../../lib/text.ts';
import { HOUR } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { readingFor, retractionFor } from '../news.ts';
import { LAST_POST } from '../state.ts';

const AFFORDANCE = 0.5;
/** It writes no more while this many posts wait for approval. */
const MAX_WAITING = 3;
/** A belief needs about two sources to reach this confidence. */
const MIN_CONFIDENCE = 0.65;
const MAX_POST_LENGTH = 480;

/** Code adds the address, so that it is the real one. One that would fill half the post gives way to its site's. */
function sourceLine(url: string | undefined, maxLength: number): string {
  if (!url) return '';
  return `\n\n${url.length < maxLength / 2 ? url : new URL(url).origin}`;
}

export function speakOut(ctx: Context): Act {
  const { time, outbox, outlets, people } = ctx;
  const say = ctx.persona.locale.story;
  const prompt = ctx.persona.locale.prompts.speak_out;
  const lastPost = ctx.store.open(LAST_POST);
  const { autonomous } = ctx.config.outbound.toWorld;

  const newsForPublic = () => retractionFor(ctx, PUBLIC) ?? readingFor(ctx, PUBLIC, MIN_CONFIDENCE);

  /** The owner's reasons for rejecting posts are private, so a post that goes out unseen gets none. */
  function recentRejections(): string[] {
    const rejections = outbox.decided(20).filter(({ kind, note }) => kind === 'post' && note);
    const episodes = rejections.flatMap(({ episode = '' }) => ctx.memory.get(episode) ?? []);
    return autonomous ? [] : episodes.slice(-4).map(({ text }) => text);
  }

  ctx.on('outbox/decided', ({ kind, verdict, from = [] }) => {
    if (kind === 'post' && verdict !== 'approved') people.markUntold(PUBLIC, from);
  });

  async function run(): Promise<Outcome> {
    const news = newsForPublic();
    if (!news) return { ok: false, note: 'nothing to say' };

    const source = sourceLine(news.url, outlets.maxLength(PUBLIC));
    const maxLength = Math.min(MAX_POST_LENGTH, outlets.maxLength(PUBLIC) - source.length);
    const { answer, broken } = await ctx.voice.speak({
      name: 'speak_out',
      to: PUBLIC,
      heard: '',
      before: ctx.conversation.history(PUBLIC).map(({ text }) => text),
      schema: s.object({ post: s.words(maxLength, prompt.post) }),
      text: news.wrong ? prompt.wrong : prompt.news,
      material: { 'turned-down': recentRejections(), wrong: news.wrong ?? '', found: news.text },
      spoken: ({ post }) => post,
    });

    const message = { to: PUBLIC, text: answer.post + source, from: news.from };
    const result = broken.length > 0 ? 'dropped' : outlets.send(message);
    const common = { ok: true, note: result, details: { broken }, satisfies: { expression: 0.5 } };
    lastPost.update((state) => (state.spokeOutAt = time.iso()));

    // Without this mark it would try the same news again and again.
    const ids = news.from.map(({ id }) => id);
    if (result === 'dropped') people.markUntold(PUBLIC, ids);

    if (result === 'dropped' || result === 'quiet') {
      return { ...common, kind: 'held', story: say.heldPost(cut(news.gist, 120)) };
    }

    news.markTold();
    return { ...common, story: (result === 'sent' ? say.posted : say.drafted)(answer.post) };
  }

  function affordance() {
    const gapMs = ctx.config.outbound.gaps.betweenPostsHours * HOUR;
    const isTooSoon = time.now() - Date.parse(lastPost.get().spokeOutAt) < gapMs;
    if (isTooSoon || (autonomous && outlets.isQuiet()) || !newsForPublic()) return 0;

    const waiting = outbox.pending().filter(({ kind }) => kind === 'post');
    return waiting.length < MAX_WAITING ? AFFORDANCE : 0;
  }

  return { name: 'speak_out', drive: 'expression', cost: 'deep', affordance, run };
}
