// browse: pulls leads from the senses, and keeps a few to read.
import type { Context } from '../../../kernel.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { inOwnWords } from '../page-prompts.ts';
import { demandForLeads, triage } from '../triage.ts';

export function browse(ctx: Context): Act {
  const { world } = ctx;
  const say = ctx.persona.locale.story;

  async function run(): Promise<Outcome> {
    const { places, leads } = await world.skim();
    if (places.length === 0) return { ok: false, note: 'no sense answered' };

    const { titles, remark } = await triage(ctx, leads);
    const fixed = leads.length > 0 ? say.browsed(places, titles) : say.nothingNew(places);
    return {
      ok: true,
      note: `kept ${titles.length} of ${leads.length}`,
      story: inOwnWords(ctx, remark, say.wentThrough(places)) ?? fixed,
      satisfies: { curiosity: 0.1 },
    };
  }

  const affordance = () => (world.canSkim() ? demandForLeads(ctx) : 0);

  return { name: 'browse', drive: 'curiosity', cost: 'fast', affordance, run };
}
