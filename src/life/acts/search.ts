// It searches the web for today's thought or for one of its interests.
import type { Context } from '../../kernel.ts';
import { PUBLIC } from '../../lib/audience.ts';
import * as s from '../../lib/schema.ts';
import { withoutAddresses } from '../../lib/text.ts';
import type { Act, Outcome } from '../acts.ts';
import { appetite, triage } from './triage.ts';

/** Searching takes more resolve than skimming. */
const EAGERNESS = 0.8;

const PROMPT = {
  en: {
    text: 'I want to find something good to read on this subject. What do I search for?',
    query: 'a specific web search, three to eight words',
  },
  zh: {
    text: '我想就这个题目找点好东西读。搜什么？',
    query: '一条具体的搜索词，几个词就够',
  },
};

export function search(ctx: Context): Act {
  const { world, voice, interests } = ctx;
  const say = ctx.persona.pick(PROMPT);
  let searchedThought = '';

  /** Today's thought comes first, once. */
  function subjects(): string[] {
    const thought = voice.thought();
    return thought && thought !== searchedThought ? [thought] : interests.strongest(8);
  }

  async function run(): Promise<Outcome> {
    const subject = ctx.dice.pick(subjects());

    // The query leaves the machine, so its prompt holds only what is public.
    const answer = await ctx.engine.ask({
      name: 'query',
      tier: 'fast',
      schema: s.object({ query: s.words(120, say.query) }),
      text: say.text,
      system: await voice.identity(PUBLIC),
      material: { subject },
      maxTokens: 100,
    });
    const query = withoutAddresses(answer.query) || subject;

    const leads = await world.search(query);
    if (!leads) return { ok: false, note: 'no search answered' };

    const kept = await triage(ctx, leads, query);
    searchedThought = voice.thought();
    return {
      ok: true,
      note: query,
      story: ctx.persona.words.searched(query, kept),
      satisfies: { curiosity: 0.1 },
    };
  }

  const affordance = () =>
    world.canSearch() && subjects().length > 0 ? EAGERNESS * appetite(ctx) : 0;

  return { name: 'search', drive: 'curiosity', cost: 'fast', affordance, run };
}
