// browse: pulls leads from the senses, or sweeps the feeds, and keeps a few to read.

import type { Context } from '../../../kernel.ts';
import { extended } from '../../../lib/objects.ts';
import { fitLine } from '../../../lib/story-line.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { inOwnWords } from '../page-prompts.ts';
import { demandForLeads, triage } from '../triage.ts';

/** It wins most draws, whatever the reading list holds, and loses most to a person's request. */
const SWEEP_URGENCY = 0.4;

export function browse(ctx: Context): Act {
  const { world } = ctx;
  const say = ctx.persona.locale.story;

  async function run(): Promise<Outcome> {
    const sweep = world.feeds?.isSweepDue() ? await world.feeds.sweep() : undefined;
    const { places, leads: found, offeredBy } = sweep ?? (await world.skim());

    // A failure would pause this act, and the sweep with it.
    if (places.length === 0) return { ok: world.feeds?.any() ?? false, note: 'no sense answered' };

    const leads = found.map((lead) => extended(lead, { offeredBy: offeredBy?.get(lead.url) }));
    const { titles, remark } = await triage(ctx, leads, '', { showsAll: sweep !== undefined });
    sweep?.finish();

    const fixed = leads.length > 0 ? say.browsed(places, titles) : say.nothingNew(places);
    return {
      ok: true,
      note: `kept ${titles.length} of ${leads.length}`,
      story: fitLine(say.join, inOwnWords(ctx, remark, say.wentThrough(places)) ?? fixed),
      satisfies: { curiosity: 0.1 },
    };
  }

  const affordance = () => (world.canSkim() ? demandForLeads(ctx) : 0);
  const urgency = () => (world.feeds?.isSweepDue() ? SWEEP_URGENCY : 0);

  return { name: 'browse', drive: 'curiosity', cost: 'fast', affordance, urgency, run };
}
