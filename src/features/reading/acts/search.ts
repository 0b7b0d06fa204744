// search: looks something up for a person. Otherwise it searches the web for what an open question is
// missing, for the other side of a belief that rests on one voice, or for an interest.

import type { Context } from '../../../kernel.ts';
import { isPublic } from '../../../lib/audience.ts';
import { isPending } from '../../../lib/cooldowns.ts';
import { top } from '../../../lib/math.ts';
import { extended } from '../../../lib/objects.ts';
import * as s from '../../../lib/schema.ts';
import { similarity } from '../../../lib/similarity.ts';
import { fitLine } from '../../../lib/story-line.ts';
import { withoutUrls } from '../../../lib/text.ts';
import { DAY, HOUR } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Belief } from '../../beliefs/state.ts';
import { beliefToTest, isNewVoiceOn } from '../other-side.ts';
import { inOwnWords } from '../page-prompts.ts';
import { withRequests } from '../requested.ts';
import { FAILED_SEARCHES, MAX_FAILED_SEARCHES } from '../state.ts';
import { demandForLeads, triage } from '../triage.ts';

/** The affordance of a search for an interest, relative to that of `browse`. */
const AFFORDANCE = 0.8;
/** Each search in a row that finds nothing new multiplies the affordance by this. */
const EMPTY_SEARCH_FACTOR = 0.4;
/** How long a query is not repeated: after it gave nothing to read, and after no engine answered. */
const PAUSE_MS = { fruitless: 2 * DAY, unanswered: 6 * HOUR };
/** A query this similar to one that failed counts as the same. */
const SAME_QUERY = 0.8;
/** The chance that a search with no question tests a belief, if one needs it. */
const TEST_CHANCE = 0.7;

export function search(ctx: Context): Act {
  const { world, threads, interests, time } = ctx;
  const { story: say, prompts } = ctx.persona.locale;
  const saved = ctx.store.open(FAILED_SEARCHES);

  let emptySearches = 0;
  ctx.on('life/wake', () => (emptySearches = 0));

  const failures = () =>
    saved
      .get()
      .searches.filter(({ until }) => isPending(Date.parse(until), time.now(), PAUSE_MS.fruitless));
  const hasFailed = (query: string) =>
    failures().some((one) => one.query === query || similarity(one.query, query) >= SAME_QUERY);

  function markFailed(query: string, pauseMs: number) {
    const searches = [...failures(), { query, until: time.iso(time.now() + pauseMs) }];
    saved.update((state) => (state.searches = searches.slice(-MAX_FAILED_SEARCHES)));
  }

  /** A query is sent to a search engine, so only a public question may give one. */
  function questionWithQuery() {
    const candidates = threads
      .open()
      .filter((thread) => thread.missing && isPublic(thread) && !hasFailed(thread.missing));
    return top(candidates, 1, ({ at, ponderedAt = at }) => Date.parse(ponderedAt))[0];
  }

  async function queryFor(tested?: Belief): Promise<string> {
    const subject = tested?.claim ?? ctx.dice.pick(interests.strongest(8));
    const answer = await ctx.engine.ask({
      name: 'query',
      tier: 'fast',
      schema: s.object({ query: s.words(120, prompts.query.query) }),
      text: tested ? prompts.query.otherSide : prompts.query.text,
      system: await ctx.voice.shortIdentity(),
      material: { subject, 'found-nothing': failures().map(({ query }) => query) },
      maxTokens: 100,
    });
    return withoutUrls(answer.query) || subject;
  }

  async function run(): Promise<Outcome> {
    const thread = questionWithQuery();
    const doubted = thread ? undefined : beliefToTest(ctx);
    const tested = doubted && ctx.dice.roll() < TEST_CHANCE ? doubted : undefined;

    const query = thread?.missing ?? (await queryFor(tested));
    if (tested) ctx.beliefs.markTested?.(tested);

    const common = { ok: true, note: query, satisfies: { curiosity: 0.1 } };
    if (hasFailed(query)) {
      emptySearches++;
      return common;
    }

    const found = await world.search(query);
    if (!found) {
      markFailed(query, PAUSE_MS.unanswered);
      return { ok: false, note: 'no search answered' };
    }

    const leads = found
      .filter(({ url }) => !tested || isNewVoiceOn(ctx, tested, url))
      .map((lead) => extended(lead, { sought: (thread ?? tested)?.id, offeredBy: query }));
    const { titles, remark } = await triage(ctx, leads, query);
    if (thread) threads.searched(thread.id);
    if (titles.length === 0) markFailed(query, PAUSE_MS.fruitless);
    emptySearches = found.length > 0 ? 0 : emptySearches + 1;

    const fixed = found.length > 0 ? say.searched(query, titles) : say.searchedInVain(query);
    const story = inOwnWords(ctx, remark, say.searchedFor(query)) ?? fixed;
    const line = tested
      ? fitLine(say.join, say.oneVoice(tested.claim), [story])
      : fitLine(say.join, story);
    return { ...common, story: line };
  }

  function affordance() {
    if (!world.canSearch()) return 0;
    if (questionWithQuery()) return 1 - world.readingList.fullness();
    if (!interests.any()) return 0;

    return AFFORDANCE * demandForLeads(ctx) * EMPTY_SEARCH_FACTOR ** emptySearches;
  }

  const act: Act = { name: 'search', drive: 'curiosity', cost: 'fast', affordance, run };
  return withRequests(ctx, 'look_up', act);
}
