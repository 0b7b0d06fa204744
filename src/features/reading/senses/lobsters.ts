// A sense for the hottest stories on Lobsters.

import type { Context } from '../../../kernel.ts';
import { endpoint } from '../../../lib/address.ts';
import { Fault } from '../../../lib/fault.ts';
import { t } from '../../../lib/translate.ts';
import { SECOND } from '../../../lib/units.ts';
import { asNonNegative, asText, valueAt } from '../../../lib/validate.ts';
import type { Sense } from '../leads.ts';
import { configuredBaseUrl, requireList } from './endpoints.ts';

export function lobsters(ctx: Context): Sense {
  const baseUrl = configuredBaseUrl(ctx, 'lobsters', 'https://lobste.rs');

  async function pull() {
    const response = await ctx.world.fetch(endpoint(baseUrl, 'hottest.json'), {
      tolerate: (status) => status === 429,
    });
    if (!response.ok) {
      const resetsAt = Number(response.headers['ratelimit-reset']) * SECOND;
      const retryAfterMs = asNonNegative(resetsAt - ctx.time.now());
      throw new Fault('rate', t`it is limiting the rate of requests`, { retryAfterMs });
    }

    return requireList(response).map((story) => ({
      title: asText(valueAt(story, 'title')),
      url: asText(valueAt(story, 'url')) || asText(valueAt(story, 'comments_url')),
      summary: asText(valueAt(story, 'description_plain')),
    }));
  }

  return { name: 'lobsters', label: 'Lobsters', pull };
}
