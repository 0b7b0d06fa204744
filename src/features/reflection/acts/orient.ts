// orient: chooses a thought for the day on waking, from the open questions and the latest reading.
import type { Context } from '../../../kernel.ts';
import { isPublic, PUBLIC } from '../../../lib/audience.ts';
import * as s from '../../../lib/schema.ts';
import { usedIn } from '../../../lib/similarity.ts';
import { withoutUrls } from '../../../lib/text.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { favouriteTopics } from '../../reading/queries.ts';

export function orient(ctx: Context): Act {
  const { engine, voice, memory, threads } = ctx;
  const prompt = ctx.persona.locale.prompts.orient;
  const schema = s.object({
    thought: s.words(240, prompt.thought),
    question: s.words(120, prompt.question),
  });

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
    return { ok: true, story: voice.thought() };
  }

  return { name: 'orient', on: 'wake', cost: 'fast', run };
}
