// Brave's search API. Each call costs money, and is booked against the day's ceiling.
import type { Context } from '../../../kernel.ts';
import { codeOf, Fault } from '../../../lib/fault.ts';
import { SECOND } from '../../../lib/units.ts';
import { asList, asText, isRecord, valueAt } from '../../../lib/validate.ts';
import { textOf } from '../../../parsers/markup.ts';
import type { Search } from '../leads.ts';
import { addressAt, baseUrlOf } from '../senses/endpoints.ts';
import type { Fetched } from '../web/fetch.ts';

const USD_PER_CALL = 0.005;
/** The limits on a query. */
const MAX_WORDS = 50;
const MAX_LENGTH = 400;
/** Failures that come before anything is sent. */
const UNSENT = ['refused', 'rate', 'unreachable'];

function refusalOf(response: Fetched): Fault {
  const code = asText(valueAt(response.json(), 'error', 'code'));
  if (code === 'SUBSCRIPTION_TOKEN_INVALID') {
    return new Fault('key', 'it refused the key. Check BRAVE_API_KEY');
  }

  // Each header holds two values: the window of a second, then that of the month.
  const ofMonth = (header: string) => Number(response.headers[header]?.split(',')[1]);
  if (response.status === 429 && ofMonth('x-ratelimit-remaining') === 0) {
    return new Fault('quota', "the month's quota is spent", {
      retryAfterMs: ofMonth('x-ratelimit-reset') * SECOND || undefined,
    });
  }
  return new Fault('status', `it answered ${response.status} ${code}`.trim());
}

export function brave(ctx: Context): Search | undefined {
  const baseUrl = baseUrlOf(ctx, 'brave', 'https://api.search.brave.com');
  const key = ctx.net.secret('BRAVE_API_KEY');
  if (!key) return undefined;

  const headers = { 'x-subscription-token': key, accept: 'application/json' };

  async function paidFetch(address: string): Promise<Fetched> {
    const book = ctx.budget.reserve({ prompt: 'search', model: 'brave' }, USD_PER_CALL);
    const response = await ctx.world
      .fetch(address, { headers, tolerate: () => true })
      .catch((error: unknown) => {
        book({ usd: UNSENT.includes(codeOf(error)) ? 0 : USD_PER_CALL, outcome: codeOf(error) });
        throw error;
      });

    book(response.ok ? { usd: USD_PER_CALL, outcome: 'ok' } : { usd: 0, outcome: 'status' });
    return response;
  }

  async function find(query: string) {
    const q = query.split(/\s+/).slice(0, MAX_WORDS).join(' ').slice(0, MAX_LENGTH);
    const response = await paidFetch(
      addressAt(baseUrl, 'res/v1/web/search', { q, count: '12', text_decorations: 'false' }),
    );
    if (!response.ok) throw refusalOf(response);

    const answer = response.json();
    if (!isRecord(answer)) throw new Fault('status', 'it did not answer in JSON');

    // With no match there is no list at all.
    return asList(valueAt(answer, 'web', 'results')).map((result) => ({
      title: textOf(asText(valueAt(result, 'title'))),
      url: asText(valueAt(result, 'url')),
      summary: textOf(asText(valueAt(result, 'description'))),
    }));
  }

  return { name: 'brave', label: 'Brave', find };
}
