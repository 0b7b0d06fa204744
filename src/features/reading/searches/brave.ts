// A search through the Brave API. Each call costs money and counts toward the daily budget.

import type { Context } from '../../../kernel.ts';
import { codeOf, Fault } from '../../../lib/fault.ts';
import { t } from '../../../lib/translate.ts';
import { SECOND } from '../../../lib/units.ts';
import { asList, asText, isRecord, valueAt } from '../../../lib/validate.ts';
import { textOf } from '../../../parsers/markup.ts';
import type { Search } from '../leads.ts';
import { configuredBaseUrl, urlWithQuery } from '../senses/endpoints.ts';
import type { Fetched } from '../web/fetch.ts';

const USD_PER_CALL = 0.005;
/** Brave's limits on a query. */
const MAX_QUERY_WORDS = 50;
const MAX_QUERY_CHARS = 400;
/** Errors that occur before the request is sent, and so cost nothing. */
const UNSENT_CODES = ['refused', 'rate', 'unreachable'];

function toFault(response: Fetched): Fault {
  const code = asText(valueAt(response.json(), 'error', 'code'));
  if (code === 'SUBSCRIPTION_TOKEN_INVALID') {
    return new Fault('key', t`it refused the key. Check BRAVE_API_KEY`);
  }

  // The headers cannot tell these apart: a plan with no monthly limit also reports 0 calls left.
  if (code === 'QUOTA_LIMITED') {
    // The header holds two values: per second, then per month.
    const seconds = Number(response.headers['x-ratelimit-reset']?.split(',')[1]);
    return new Fault('quota', t`the month's quota is spent`, {
      retryAfterMs: seconds * SECOND || undefined,
    });
  }
  if (code === 'RATE_LIMITED') return new Fault('rate', t`it is limiting the rate of calls`);

  // The owner can lift these at any time, so they do not wait for the next month.
  if (code === 'USAGE_LIMIT_EXCEEDED' || response.status === 402) {
    return new Fault(
      'quota',
      t`the credit or the spending limit is used up. See Brave's dashboard`,
    );
  }
  return new Fault('status', t`it answered ${response.status} ${code}`.trim());
}

export function brave(ctx: Context): Search | undefined {
  const baseUrl = configuredBaseUrl(ctx, 'brave', 'https://api.search.brave.com');
  const key = ctx.net.secret('BRAVE_API_KEY');
  if (!key) return undefined;

  const headers = { 'x-subscription-token': key, accept: 'application/json' };

  async function paidFetch(address: string): Promise<Fetched> {
    const recordCost = ctx.budget.reserve({ prompt: 'search', model: 'brave' }, USD_PER_CALL);
    const response = await ctx.world
      .fetch(address, { headers, tolerate: () => true })
      .catch((error: unknown) => {
        recordCost({
          usd: UNSENT_CODES.includes(codeOf(error)) ? 0 : USD_PER_CALL,
          outcome: codeOf(error),
        });
        throw error;
      });

    recordCost(response.ok ? { usd: USD_PER_CALL, outcome: 'ok' } : { usd: 0, outcome: 'status' });
    return response;
  }

  async function find(query: string) {
    const q = query.split(/\s+/).slice(0, MAX_QUERY_WORDS).join(' ').slice(0, MAX_QUERY_CHARS);
    const response = await paidFetch(
      urlWithQuery(baseUrl, 'res/v1/web/search', { q, count: '12', text_decorations: 'false' }),
    );
    if (!response.ok) throw toFault(response);

    const body = response.json();
    if (!isRecord(body)) throw new Fault('status', t`it did not answer in JSON`);

    // Brave omits the list when there are no results.
    return asList(valueAt(body, 'web', 'results')).map((result) => ({
      title: textOf(asText(valueAt(result, 'title'))),
      url: asText(valueAt(result, 'url')),
      summary: textOf(asText(valueAt(result, 'description'))),
    }));
  }

  return { name: 'brave', label: 'Brave', find };
}
