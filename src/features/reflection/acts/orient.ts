// orient: chooses a thought for the day on waking, from the open questions and the latest reading.
// That thought steers the reading, so it is public. If there is news of the owner, a second call
// turns it into a thought for the owner alone.
import type { Context } from '../../../kernel.ts';
import { isPublic, OWNER, PUBLIC } from '../../../lib/audience.ts';
import { codeOf } from '../../../lib/fault.ts';
import * as s from '../../../lib/schema.ts';
import { usedIn } from '../../../lib/similarity.ts';
import { withoutUrls } from '../../../lib/text.ts';
import { HOUR } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { favouriteTopics } from '../../reading/queries.ts';
import { ownerMaterial } from '../owner-material.ts';

/** The thought knows the talk of this long before waking, and what is coming up in these days. */
const OWNER_NEWS = { talkMs: 26 * HOUR, daysAhead: 2 };

export function orient(ctx: Context): Act {
  const { engine, voice, memory, threads } = ctx;
  const prompt = ctx.persona.locale.prompts.orient;
  const schema = s.object({
    thought: s.words(240, prompt.thought),
    question: s.words(120, prompt.question),
  });

  async function thinkOfOwner() {
    const material = ownerMaterial(ctx, ctx.time.now() - OWNER_NEWS.talkMs, OWNER_NEWS.daysAhead);
    if (material.talk.log.length + material['coming-up'].length === 0) return;

    const { thought } = await engine.ask({
      name: 'orient',
      tier: 'fast',
      schema: s.object({ thought: s.words(300, prompt.thought) }),
      text: prompt.withOwner,
      system: await voice.identity(OWNER),
      material,
    });

    const words = voice.withoutMood(withoutUrls(thought));
    if (words) voice.thinkPrivately(words);
  }

  async function run(): Promise<Outcome> {
    const open = threads.open().filter(isPublic).slice(0, 3);
    const recent = memory.recent(4, PUBLIC);

    const answer = await engine.ask({
      name: 'orient',
      tier: 'fast',
      schema,
      text: prompt.text,
      system: await voice.shortIdentity(),
      material: {
        open: open.map(({ question }) => question),
        interests: favouriteTopics(ctx, 6),
        lately: recent.map(({ text }) => text),
      },
    });

    const question = withoutUrls(answer.question);
    const thought = voice.withoutMood(withoutUrls(answer.thought)) || question;
    const written = `${thought} ${question}`;
    const from = [
      ...usedIn(written, threads.open(), (thread) => thread.question).filter(isPublic),
      ...usedIn(written, recent, ({ text }) => text),
    ];

    const asked = question ? threads.ask(question, from, question) : undefined;
    voice.think(thought, asked ? [asked, ...from] : from);

    // If the second call fails, the day still has its public thought.
    await thinkOfOwner().catch((error: unknown) => {
      if (codeOf(error) === 'disk') throw error;
    });
    return { ok: true, story: voice.thought(OWNER) };
  }

  return { name: 'orient', on: 'wake', cost: 'fast', run };
}
