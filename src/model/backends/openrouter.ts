// The OpenRouter backend. Estimates costs from OpenRouter's model list, and records the actual cost
// from each reply.

import type { Context } from '../../kernel.ts';
import { endpoint } from '../../lib/address.ts';
import { isPending } from '../../lib/cooldowns.ts';
import { Fault } from '../../lib/fault.ts';
import type { Schema } from '../../lib/schema.ts';
import { DAY } from '../../lib/units.ts';
import { asList, asNonNegative, valueAt } from '../../lib/validate.ts';
import type { Backend } from '../types.ts';
import { chatMessages, parseReply, reportedCost, schemaFormat } from './chat.ts';
import { type Listing, parseListing } from './openrouter-listing.ts';

const OPENROUTER_BASE_URL = 'https://openrouter.ai/api/v1';

export const DEFAULT_MODELS = {
  fast: { model: 'google/gemini-3.1-flash-lite', price: { input: 0.25, output: 1.5 } },
  deep: { model: 'anthropic/claude-sonnet-5', price: { input: 2, output: 10 } },
};

/** Some providers reject a schema with these keywords. The engine enforces the limits anyway. */
const LIMIT_KEYWORDS = new Set([
  'minimum',
  'maximum',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
]);

function withoutLimits(schema: Schema): Schema {
  const dropLimit = (key: string, value: unknown) =>
    LIMIT_KEYWORDS.has(key) && typeof value === 'number' ? undefined : value;
  return JSON.parse(JSON.stringify(schema, dropLimit));
}

export function openrouter({ config, net, engine, time }: Context): Backend {
  const { baseUrl = OPENROUTER_BASE_URL } = config.engine;
  const key = net.secret('OPENROUTER_API_KEY');
  const listings = new Map<string, Listing & { expires: number }>();

  const get = async (path: string) =>
    valueAt(await engine.fetchJson(endpoint(baseUrl, path), { key }), 'data');

  /** Fetches a model's entry, and caches the parts that calls need. */
  async function fetchListing(model: string) {
    const entries = asList(await get('models'));
    const find = (id: string) => entries.find((entry) => valueAt(entry, 'id') === id);

    // A variant such as ":nitro" has no entry of its own.
    const entry = find(model) ?? find(model.replace(/:\w+$/, ''));
    const listing = parseListing(entry);
    listings.set(model, { ...listing, expires: time.now() + DAY });
    return { entry, listing };
  }

  return {
    name: 'openrouter',
    baseUrl,
    models: { fast: DEFAULT_MODELS.fast.model, deep: DEFAULT_MODELS.deep.model },

    lacks: () =>
      key
        ? undefined
        : 'OPENROUTER_API_KEY is not set. Export it, or choose another engine.backend in config.json.',

    async describe(model) {
      const cached = listings.get(model);
      return cached && isPending(cached.expires, time.now(), DAY)
        ? cached
        : (await fetchListing(model)).listing;
    },

    async inspect(model) {
      const remaining = valueAt(await get('key'), 'limit_remaining');
      if (typeof remaining === 'number' && remaining <= 0) {
        throw new Fault('quota', "the key's limit is used up. Raise it, or wait until it resets.");
      }

      const { entry } = await fetchListing(model);
      if (entry) return { contextTokens: asNonNegative(valueAt(entry, 'context_length')) };
      if (config.engine.prices[model]) return { doubt: `OpenRouter does not list ${model}.` };

      throw new Fault('model', 'OpenRouter does not list it. Check engine.fast and engine.deep.');
    },

    async call(request) {
      const effort = listings.get(request.model)?.effort;
      const json = {
        model: request.model,
        messages: chatMessages(request),
        max_tokens: request.maxTokens,
        response_format: schemaFormat(request.name, withoutLimits(request.schema)),
        reasoning: effort && { effort },
      };

      const body = await engine.fetchJson(endpoint(baseUrl, 'chat/completions'), { json, key });
      return { ...parseReply(body), usd: reportedCost(body) };
    },
  };
}
