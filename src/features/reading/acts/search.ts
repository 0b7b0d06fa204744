// It searches the web for what an open question is missing, or else for one of its interests.
import type { Context } from '../../../kernel.ts';
import { isPublic } from '../../../lib/audience.ts';
import { top } from '../../../lib/math.ts';
import * as s from '../../../lib/schema.ts';
import { withoutAddresses } from '../../../lib/text.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { appetite, triage } from '../triage.ts';

/** Searching takes more resolve than skimming, unless it knows just what it lacks. */
const EAGERNESS = 0.8;

/** Each search in a row that finds nothing new leaves this much of the will to search. */
const DISCOURAGED = 0.4;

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
  const { world, threads, interests } = ctx;
  const say = ctx.persona.pick(PROMPT);

  let fruitless = 0;
  ctx.on('life/wake', () => (fruitless = 0));

  // A query leaves the machine, so it comes only from what is public.
  function wanting() {
    const waiting = threads.open().filter((thread) => thread.missing && isPublic(thread));
    return top(waiting, 1, ({ at, ponderedAt = at }) => Date.parse(ponderedAt))[0];
  }

  async function queryForInterest(): Promise<string> {
    const subject = ctx.dice.pick(interests.strongest(8));
    const answer = await ctx.engine.ask({
      name: 'query',
      tier: 'fast',
      schema: s.object({ query: s.words(120, say.query) }),
      text: say.text,
      system: await ctx.voice.inward(),
      material: { subject },
      maxTokens: 100,
    });
    return withoutAddresses(answer.query) || subject;
  }

  async function run(): Promise<Outcome> {
    const thread = wanting();
    const query = thread?.missing ?? (await queryForInterest());

    const found = await world.search(query);
    if (!found) return { ok: false, note: 'no search answered' };

    const leads = found.map((lead) => ({ ...lead, sought: thread?.id }));
    const kept = await triage(ctx, leads, query);
    if (thread) threads.searched(thread.id);
    fruitless = found.length > 0 ? 0 : fruitless + 1;

    return {
      ok: true,
      note: query,
      story: ctx.persona.words.searched(query, kept),
      satisfies: { curiosity: 0.1 },
    };
  }

  function affordance() {
    if (!world.canSearch()) return 0;
    if (wanting()) return 1 - world.shelf.fullness();
    return interests.any() ? EAGERNESS * appetite(ctx) * DISCOURAGED ** fruitless : 0;
  }

  return { name: 'search', drive: 'curiosity', cost: 'fast', affordance, run };
}
