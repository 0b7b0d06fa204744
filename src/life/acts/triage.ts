// Chooses which of some leads to keep for reading. All of them have then been seen.
import type { Context } from '../../kernel.ts';
import { PUBLIC } from '../../lib/audience.ts';
import * as s from '../../lib/schema.ts';
import { cut, withoutAddresses } from '../../lib/text.ts';
import type { Lead } from '../../world/shelf.ts';

const MOST_KEPT = 3;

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

/** Resolves to the titles that it kept, as the story gives them. */
export async function triage(ctx: Context, leads: Lead[], query = ''): Promise<string[]> {
  if (leads.length === 0) return [];

  const { text, keep } = ctx.persona.pick(PROMPT);
  const numbers = leads.map((_, index) => `${index + 1}`);
  const headlines = leads.map(
    ({ title, summary }, index) =>
      `${index + 1}. ${title}${summary ? ` | ${cut(summary, 120)}` : ''}`,
  );

  const answer = await ctx.engine.ask({
    name: 'triage',
    tier: 'fast',
    schema: s.object({
      keep: s.array(s.choice(numbers), { maxItems: MOST_KEPT, description: keep }),
    }),
    text,
    system: await ctx.voice.identity(PUBLIC),
    material: { interests: ctx.interests.strongest(8), query, headlines },
    maxTokens: 60,
  });
  const kept = [...new Set(answer.keep)].flatMap((number) => leads[Number(number) - 1] ?? []);

  ctx.world.shelf.markSeen(leads);
  for (const lead of kept) ctx.world.shelf.keep(lead);
  return kept.map((lead) => cut(withoutAddresses(lead.title), 70));
}
