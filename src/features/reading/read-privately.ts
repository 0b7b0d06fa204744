// Reads a page for something private. It leaves one episode for that audience, and moves no belief, interest,
// trust, bet or reading list.
import type { Context } from '../../kernel.ts';
import type { Stamped } from '../../lib/origin.ts';
import { findQuote } from '../../lib/quote.ts';
import { createPagePrompts } from './page-prompts.ts';
import type { PageContent } from './read-page.ts';
import type { ListedLead } from './state.ts';

const SALIENCE = 0.6;

export function createPrivateReading(ctx: Context) {
  const prompts = createPagePrompts(ctx);
  const say = ctx.persona.locale.story;

  return async function readPrivately(
    lead: ListedLead,
    cause: Stamped,
    focus: string,
  ): Promise<PageContent> {
    const { expect } = await prompts.bet(lead);
    const page = await ctx.world.read(lead.url);
    const { title, found, claim, points, ...answer } = await prompts.understand(
      lead,
      expect,
      page,
      focus,
    );

    const text = say.learned(title, found);
    const episode = ctx.memory.remember({
      text,
      url: page.url,
      origin: 'web',
      salience: SALIENCE,
      from: [cause],
    });
    const quote = claim && findQuote(page.text, answer.quote || claim);

    return {
      page,
      title,
      episode,
      changes: [],
      points: quote ? [...points, { claim, quote }] : points,
    };
  };
}
