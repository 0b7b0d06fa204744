// The hottest stories on Lobsters.
import type { Context } from '../../kernel.ts';
import { endpoint } from '../../lib/address.ts';
import { Fault } from '../../lib/fault.ts';
import { SECOND } from '../../lib/units.ts';
import { asAmount, asText, dig } from '../../lib/validate.ts';
import { baseUrlOf, listIn } from '../service.ts';
import type { Sense } from '../skim.ts';

export function lobsters(ctx: Context): Sense {
  const baseUrl = baseUrlOf(ctx, 'lobsters', 'https://lobste.rs');

  async function pull() {
    const response = await ctx.world.fetch(endpoint(baseUrl, 'hottest.json'), {
      tolerate: (status) => status === 429,
    });
    if (!response.ok) {
      const resetsAt = Number(response.headers['ratelimit-reset']) * SECOND;
      const retryAfterMs = asAmount(resetsAt - ctx.time.now());
      throw new Fault('rate', 'it is limiting the rate of requests', { retryAfterMs });
    }

    return listIn(response).map((story) => ({
      title: asText(dig(story, 'title')),
      url: asText(dig(story, 'url')) || asText(dig(story, 'comments_url')),
      summary: asText(dig(story, 'description_plain')),
    }));
  }

  return { name: 'lobsters', label: 'Lobsters', pull };
}
