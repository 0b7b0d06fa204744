// The hottest stories on Lobsters.
import type { Context } from '../../kernel.ts';
import { endpoint } from '../../lib/address.ts';
import { asText, dig } from '../../lib/validate.ts';
import { baseUrlOf, listIn } from '../service.ts';
import type { Sense } from '../skim.ts';

export function lobsters(ctx: Context): Sense {
  const baseUrl = baseUrlOf(ctx, 'lobsters', 'https://lobste.rs');

  async function pull() {
    return listIn(await ctx.world.fetch(endpoint(baseUrl, 'hottest.json'))).map((story) => ({
      title: asText(dig(story, 'title')),
      url: asText(dig(story, 'url')) || asText(dig(story, 'comments_url')),
      summary: asText(dig(story, 'description_plain')),
    }));
  }

  return { name: 'lobsters', label: 'Lobsters', pull };
}
