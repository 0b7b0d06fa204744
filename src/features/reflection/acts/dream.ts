// dream: goes over the day on falling asleep. The model says which episodes mattered, and writes one
// line of dream. Code does the rest in one commit, so a dream that fails changes nothing.
import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import { top } from '../../../lib/math.ts';
import { numbered } from '../../../lib/numbered.ts';
import * as s from '../../../lib/schema.ts';
import { cut, withoutUrls } from '../../../lib/text.ts';
import { DAY } from '../../../lib/units.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { learnsFromSurprise } from '../../reading/queries.ts';
import { ownerMaterial } from '../owner-material.ts';
import { LAST_DREAM } from '../state.ts';

/** The prompt shows at most this many new episodes, the most salient. */
const MAX_SHOWN = 24;
const MAX_KEPT = 3;
const DAYS_AHEAD = 3;

export function dream(ctx: Context): Act {
  const { memory, voice } = ctx;
  const prompt = ctx.persona.locale.prompts.dream;
  const lastDream = ctx.store.open(LAST_DREAM);
  const updatesTrust = learnsFromSurprise(ctx);

  async function run(): Promise<Outcome> {
    const today = ctx.story.today();
    const fresh = memory.fresh();
    if (lastDream.get().dreamtOn === today && fresh.length === 0) return { ok: true, note: 'done' };

    const mostSalient = new Set(top(fresh, MAX_SHOWN, ({ salience }) => salience));
    const day = numbered(
      fresh.filter((episode) => mostSalient.has(episode)),
      ({ who, text }) => cut(who ? `${who}: ${text}` : text, 240),
    );

    const answer = await ctx.engine.ask({
      name: 'dream',
      tier: 'deep',
      schema: s.object({
        keep: day.upTo(MAX_KEPT, prompt.keep),
        dream: s.words(160, prompt.dream),
      }),
      text: prompt.text,
      system: await voice.identity(OWNER),
      material: {
        ...ownerMaterial(ctx, ctx.time.now() - DAY, DAYS_AHEAD),
        day: day.lines,
        thought: voice.thought(OWNER),
      },
      maxTokens: 200,
      fatigue: { level: 0 },
    });

    const counts = memory.consolidate(day.itemsAt(answer.keep).map(({ id }) => id));
    const givenUp = updatesTrust ? ctx.beliefs.review() : [];
    ctx.threads.expire();

    const isFirstOfDay = lastDream.get().dreamtOn !== today;
    lastDream.update((state) => (state.dreamtOn = today));

    // The dream goes only into the story. It is not remembered, so it can never become evidence.
    return {
      ok: true,
      details: { ...counts, fallen: givenUp.map(({ id }) => id) },
      story: isFirstOfDay ? withoutUrls(answer.dream) : undefined,
    };
  }

  return { name: 'dream', on: 'sleep', cost: 'deep', run };
}
