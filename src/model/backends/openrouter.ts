// The OpenRouter backend. Estimates costs from OpenRouter's model list, and records the actual cost
// from each reply.

import type { Context } from '../../kernel.ts';
import { endpoint } from '../../lib/address.ts';
import { isPending } from '../../lib/cooldowns.ts';
import { randomId } from '../../lib/dice.ts';
import { Fault } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import { DAY } from '../../lib/units.ts';
import { asList, valueAt, withoutLimits } from '../../lib/validate.ts';
import type { Route } from '../../runtime/config.ts';
import { hasImages, namesImage } from '../images.ts';
import type { Backend, BackendReply, BackendRequest } from '../types.ts';
import { chatMessages, NO_SYSTEM_ROLE, parseReply, reportedCost, schemaFormat } from './chat.ts';
import { type Listing, parseListing } from './openrouter-listing.ts';

const OPENROUTER_BASE_URL = 'https://openrouter.ai/api/v1';

export const DEFAULT_MODELS = {
  fast: { model: 'google/gemini-3.1-flash-lite', price: { input: 0.25, output: 1.5 } },
  deep: { model: 'anthropic/claude-sonnet-5', price: { input: 2, output: 10 } },
};

/** These providers cache only up to a mark. The others cache by themselves. */
const NEEDS_CACHE_MARK = /^(?:anthropic|qwen)\//;
const CACHE_MARK = { cache_control: { type: 'ephemeral' } };

export function openrouter({ config, net, engine, time }: Context): Backend {
  const listings = new Map<string, Listing & { expires: number }>();
  const withoutSystemRole = new Set<string>();
  /** Keeps the calls on one provider, whose cache is warm. */
  const sessionId = randomId();

  const variableOf = ({ keyVariable = 'OPENROUTER_API_KEY' }: Route) => keyVariable;

  function fetchJson(route: Route, path: string, json?: object) {
    const { baseUrl = OPENROUTER_BASE_URL } = route;
    return engine.fetchJson(endpoint(baseUrl, path), {
      json,
      key: net.secret(variableOf(route)),
    });
  }

  /** Fetches a model's entry, and caches the parts that calls need. */
  async function fetchListing(route: Route, model: string) {
    const entries = asList(valueAt(await fetchJson(route, 'models'), 'data'));
    const find = (id: string) => entries.find((entry) => valueAt(entry, 'id') === id);

    // A variant such as ":nitro" has no entry of its own.
    const entry = find(model) ?? find(model.replace(/:\w+$/, ''));
    const listing = parseListing(entry);
    listings.set(model, { ...listing, expires: time.now() + DAY });
    return { entry, listing };
  }

  async function describe(model: string, route: Route = config.engine): Promise<Listing> {
    const cached = listings.get(model);
    return cached && isPending(cached.expires, time.now(), DAY)
      ? cached
      : (await fetchListing(route, model)).listing;
  }

  async function call(request: BackendRequest): Promise<BackendReply> {
    const { route = config.engine, model, system } = request;
    const effort = listings.get(model)?.effort;
    const hasNoSystemRole = withoutSystemRole.has(model);
    const cacheMark = NEEDS_CACHE_MARK.test(model) ? CACHE_MARK : undefined;

    try {
      const body = await fetchJson(route, 'chat/completions', {
        model,
        messages: chatMessages(request, { hasNoSystemRole, cacheMark }),
        max_tokens: request.maxTokens,
        // Some providers reject a schema with limits. The engine enforces them anyway.
        response_format: schemaFormat(request.name, withoutLimits(request.schema)),
        reasoning: effort && { effort },
        session_id: sessionId,
      });
      return { ...parseReply(body), usd: reportedCost(body) };
    } catch (error) {
      if (hasImages(request) && namesImage(error, model)) throw error;

      const refusal =
        error instanceof Fault && error.code === 'request' && error.details.serverText;
      if (!system || hasNoSystemRole || !NO_SYSTEM_ROLE.test(refusal || '')) throw error;

      withoutSystemRole.add(model);
      return call(request);
    }
  }

  return {
    name: 'openrouter',
    baseUrl: OPENROUTER_BASE_URL,
    models: { fast: DEFAULT_MODELS.fast.model, deep: DEFAULT_MODELS.deep.model },
    call,

    lacks(route = config.engine) {
      const variable = variableOf(route);
      if (net.secret(variable)) return undefined;
      return t`${variable} is not set. Export it, or choose another engine.backend in config.json.`;
    },

    describe,
    takesImages: async (model, route) => (await describe(model, route)).takesImages ?? true,

    async inspect(model, route = config.engine) {
      const remaining = valueAt(await fetchJson(route, 'key'), 'data', 'limit_remaining');
      if (typeof remaining === 'number' && remaining <= 0) {
        throw new Fault('quota', t`the key's limit is used up. Raise it, or wait until it resets.`);
      }

      const { entry, listing } = await fetchListing(route, model);
      if (entry) return { contextTokens: listing.contextTokens };
      if (config.engine.prices[model]) return { doubt: t`OpenRouter does not list ${model}.` };

      throw new Fault('model', t`OpenRouter does not list it. Check engine.fast and engine.deep.`);
    },
  };
}
