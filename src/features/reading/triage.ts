// Chooses which leads go on the reading list, and marks all of them as seen.
import type { Context } from '../../kernel.ts';
import { numbered } from '../../lib/numbered.ts';
import * as s from '../../lib/schema.ts';
import { cut, withoutUrls } from '../../lib/text.ts';
import { sampleByPull } from './pull.ts';
import type { ListedLead } from './state.ts';

const MAX_KEPT = 3;
/** More leads than this are shown by their titles alone. */
const MAX_WITH_SUMMARIES = 20;

/** From 0 to 1: the wish to look for more leads. It falls quickly as the reading list fills. */
export const demandForLeads = ({ world }: Context) => (1 - world.readingList.fullness()) ** 4;

/** Has the model choose among leads, for the agent itself or for a person's request. It changes nothing. */
export async function chooseLeads(
  ctx: Context,
  leads: readonly ListedLead[],
  query: string,
  purpose: 'own' | 'request' = 'own',
) {
  if (leads.length === 0) return { kept: [], remark: '' };

  const prompt = ctx.persona.locale.prompts.triage;
  const isOwn = purpose === 'own';
  const headlines = numbered(leads, ({ title, summary }) =>
    summary && leads.length <= MAX_WITH_SUMMARIES ? `${title} | ${cut(summary, 120)}` : title,
  );

  const answer = await ctx.engine.ask({
    name: 'triage',
    tier: 'fast',
    schema: s.object({
      keep: headlines.upTo(MAX_KEPT, prompt.keep),
      ...(isOwn && { story: s.string({ maxLength: 220, description: prompt.story }) }),
    }) as s.Schema<{ keep: string[]; story?: string }>,
    mayOmit: ['story'],
    text: isOwn ? prompt.text : prompt.forRequest,
    system: await ctx.voice.shortIdentity(),
    material: {
      interests: isOwn ? ctx.interests.strongest(8) : [],
      query,
      headlines: headlines.lines,
    },
    maxTokens: 220,
  });
  return { kept: headlines.itemsAt(answer.keep), remark: answer.story ?? '' };
}

/**
 * Resolves to the titles of the kept leads, shortened for the story, and the model's own line on them.
 * With `showsAll`, no lead is dropped for its site's low pull.
 */
export async function triage(
  ctx: Context,
  leads: ListedLead[],
  query = '',
  { showsAll = false } = {},
) {
  const shown = showsAll ? leads : sampleByPull(ctx, leads);
  const { kept, remark } = await chooseLeads(ctx, shown, query);
  if (leads.length > 0) ctx.world.readingList.markSeen(leads);
  for (const lead of kept) ctx.world.readingList.keep(lead);

  return { titles: [...new Set(kept.map((lead) => cut(withoutUrls(lead.title), 70)))], remark };
}
