// search: searches the web for what an open question is missing, or else for an interest.
import type { Context } from '../../../kernel.ts';
import { isPublic } from '../../../lib/audience.ts';
import { top } from '../../../lib/math.ts';
import * as s from '../../../lib/schema.ts';
import { withoutUrls } from '../../../lib/text.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { demandForLeads, triage } from '../triage.ts';

/** The affordance of a search for an interest, relative to that of `browse`. */
const AFFORDANCE = 0.8;
/** Each search in a row that finds nothing new multiplies the affordance by this. */
const EMPTY_SEARCH_FACTOR = 0.4;

export function search(ctx: Context): Act {
  const { world, threads, interests } = ctx;
  const { story: say, prompts } = ctx.persona.locale;

  let emptySearches = 0;
  ctx.on('life/wake', () => (emptySearches = 0));

  /** A query is sent to a search engine, so only a public question may give one. */
  function questionWithQuery() {
    const candidates = threads.open().filter((thread) => thread.missing && isPublic(thread));
    return top(candidates, 1, ({ at, ponderedAt = at }) => Date.parse(ponderedAt))[0];
  }

  async function queryForInterest(): Promise<string> {
    const subject = ctx.dice.pick(interests.strongest(8));
    const answer = await ctx.engine.ask({
      name: 'query',
      tier: 'fast',
      schema: s.object({ query: s.words(120, prompts.query.query) }),
      text: prompts.query.text,
      system: await ctx.voice.shortIdentity(),
      material: { subject },
      maxTokens: 100,
    });
    return withoutUrls(answer.query) || subject;
  }

  async function run(): Promise<Outcome> {
    const thread = questionWithQuery();
    const query = thread?.missing ?? (await queryForInterest());

    const found = await world.search(query);
    if (!found) return { ok: false, note: 'no search answered' };

    const leads = found.map((lead) => ({ ...lead, sought: thread?.id }));
    const kept = await triage(ctx, leads, query);
    if (thread) threads.searched(thread.id);
    emptySearches = found.length > 0 ? 0 : emptySearches + 1;

    return {
      ok: true,
      note: query,
      story: say.searched(query, kept),
      satisfies: { curiosity: 0.1 },
    };
  }

  function affordance() {
    if (!world.canSearch()) return 0;
    if (questionWithQuery()) return 1 - world.readingList.fullness();
    if (!interests.any()) return 0;

    return AFFORDANCE * demandForLeads(ctx) * EMPTY_SEARCH_FACTOR ** emptySearches;
  }

  return { name: 'search', drive: 'curiosity', cost: 'fast', affordance, run };
}
