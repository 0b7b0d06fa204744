// A search through the owner's SearXNG instance. Its URL is trusted, but its result links are not.

import type { Context } from '../../../kernel.ts';
import { Fault } from '../../../lib/fault.ts';
import { retryAfterMs } from '../../../lib/http.ts';
import * as s from '../../../lib/schema.ts';
import { t } from '../../../lib/translate.ts';
import { asList, asText, valueAt } from '../../../lib/validate.ts';
import type { Search } from '../leads.ts';
import { requireList, urlWithQuery } from '../senses/endpoints.ts';

/** What to do about a refusal, by its status. */
const ADVICE: Record<number, string> = {
  403: t`Add "json" to search.formats in its settings.yml`,
  429: t`That is usually its limiter, which turns programs away. Set server.limiter to false in its settings.yml, or add this machine's address to pass_ip in its limiter.toml`,
};

export function searxng({ config, world, time }: Context): Search | undefined {
  if (!('searxng' in config.plugins)) return undefined;
  const { baseUrl } = config.options('searxng', s.object({ baseUrl: s.url() }));

  async function find(q: string) {
    const address = urlWithQuery(baseUrl, 'search', { q, format: 'json' });
    const response = await world.fetch(address, {
      trusted: true,
      tolerate: (status) => status in ADVICE,
    });
    if (!response.ok) {
      const { status, headers } = response;
      throw new Fault('status', t`it answered ${status}. ${ADVICE[status]}`, {
        retryAfterMs: retryAfterMs(headers['retry-after'], time.now()),
      });
    }

    const results = requireList(response, 'results');
    const hasUnresponsiveEngines =
      asList(valueAt(response.json(), 'unresponsive_engines')).length > 0;
    if (results.length === 0 && hasUnresponsiveEngines) {
      throw new Fault('status', t`its engines did not respond`);
    }

    return results.map((result) => ({
      title: asText(valueAt(result, 'title')),
      url: asText(valueAt(result, 'url')),
      summary: asText(valueAt(result, 'content')),
    }));
  }

  return { name: 'searxng', label: 'SearXNG', find };
}
