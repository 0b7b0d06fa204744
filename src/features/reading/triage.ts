// Chooses which leads go on the reading list, and marks all of them as seen.
import type { Context } from '../../kernel.ts';
import { numbered } from '../../lib/numbered.ts';
import * as s from '../../lib/schema.ts';
import { cut, withoutUrls } from '../../lib/text.ts';
import type { ListedLead } from './state.ts';

const MAX_KEPT = 3;
/** A lead from a site with this much pull is always considered. With less, the chance falls in proportion. */
const FULL_PULL = 0.7;
/** The lowest chance of being considered. Without it, a site could never regain trust. */
const MIN_CHANCE = 0.05;

/** From 0 to 1: the wish to look for more leads. It falls quickly as the reading list fills. */
export const demandForLeads = ({ world }: Context) => (1 - world.readingList.fullness()) ** 4;

/** Drops leads at random. The less pull a site has, the more often its leads are dropped. */
export function sampleByPull({ dice, sources }: Context, leads: readonly ListedLead[]) {
  return leads.filter(
    ({ url }) => dice.roll() < Math.max(MIN_CHANCE, sources.pull(url) / FULL_PULL),
  );
}

async function choose(ctx: Context, leads: readonly ListedLead[], query: string) {
  if (leads.length === 0) return [];

  const prompt = ctx.persona.locale.prompts.triage;
  const headlines = numbered(leads, ({ title, summary }) =>
    summary ? `${title} | ${cut(summary, 120)}` : title,
  );

  const answer = await ctx.engine.ask({
    name: 'triage',
    tier: 'fast',
    schema: s.object({ keep: headlines.upTo(MAX_KEPT, prompt.keep) }),
    text: prompt.text,
    system: await ctx.voice.shortIdentity(),
    material: { interests: ctx.interests.strongest(8), query, headlines: headlines.lines },
    maxTokens: 60,
  });
  return headlines.itemsAt(answer.keep);
}

/** Resolves to the titles of the kept leads, shortened for the story. */
export async function triage(ctx: Context, leads: ListedLead[], query = ''): Promise<string[]> {
  if (leads.length === 0) return [];

  const kept = await choose(ctx, sampleByPull(ctx, leads), query);
  ctx.world.readingList.markSeen(leads);
  for (const lead of kept) ctx.world.readingList.keep(lead);
  return [...new Set(kept.map((lead) => cut(withoutUrls(lead.title), 70)))];
}
