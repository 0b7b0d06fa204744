// Chooses which of some leads to keep for reading. All of them have then been seen.
import type { Context } from '../../kernel.ts';
import { numbered } from '../../lib/numbered.ts';
import * as s from '../../lib/schema.ts';
import { cut, withoutAddresses } from '../../lib/text.ts';
import type { Kept } from './reading-list.ts';

const MOST_KEPT = 3;
/** A site with this much pull always gets a look. One with less gets it that much less often. */
const ENOUGH_PULL = 0.7;
/** Even the worst gets a look now and then, or it could never clear its name. */
const SECOND_CHANCE = 0.05;

const PROMPT = {
  en: {
    text: 'I am skimming these headlines. Which would I really read? At most three, best first.',
    keep: 'the numbers of the headlines to keep',
  },
  zh: {
    text: '我在翻这些标题。哪几条是我真想读的？最多三条，最想读的在前。',
    keep: '要留下的标题编号',
  },
};

/** The more it has to read, the less it looks for more. */
export const appetite = ({ world }: Context) => (1 - world.shelf.fullness()) ** 4;

/** The leads that its eye does not slide past. */
export function noticed({ dice, sources }: Context, leads: readonly Kept[]): Kept[] {
  return leads.filter(
    ({ url }) => dice.roll() < Math.max(SECOND_CHANCE, sources.pull(url) / ENOUGH_PULL),
  );
}

async function choose(ctx: Context, leads: readonly Kept[], query: string): Promise<Kept[]> {
  if (leads.length === 0) return [];

  const { text, keep } = ctx.persona.pick(PROMPT);
  const headlines = numbered(leads, ({ title, summary }) =>
    summary ? `${title} | ${cut(summary, 120)}` : title,
  );

  const answer = await ctx.engine.ask({
    name: 'triage',
    tier: 'fast',
    schema: s.object({ keep: headlines.some(MOST_KEPT, keep) }),
    text,
    system: await ctx.voice.inward(),
    material: { interests: ctx.interests.strongest(8), query, headlines: headlines.lines },
    maxTokens: 60,
  });
  return headlines.each(answer.keep);
}

/** Resolves to the titles that it kept, as the story gives them. */
export async function triage(ctx: Context, leads: Kept[], query = ''): Promise<string[]> {
  if (leads.length === 0) return [];

  const kept = await choose(ctx, noticed(ctx, leads), query);
  ctx.world.shelf.markSeen(leads);
  for (const lead of kept) ctx.world.shelf.keep(lead);
  return [...new Set(kept.map((lead) => cut(withoutAddresses(lead.title), 70)))];
}
