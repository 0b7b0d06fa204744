// OpenRouter. Prices are estimated from its list of models, and booked from what each reply says.
import type { Context } from '../../kernel.ts';
import { endpoint } from '../../lib/address.ts';
import { Fault } from '../../lib/fault.ts';
import { DAY } from '../../lib/units.ts';
import { asAmount, asList, dig } from '../../lib/validate.ts';
import type { Backend, ModelFacts } from '../types.ts';
import { messagesOf, replyOf, schemaFormat } from './chat.ts';

const OPENROUTER = 'https://openrouter.ai/api/v1';

export const SHIPPED = {
  fast: { model: 'google/gemini-3.1-flash-lite', price: { input: 0.25, output: 1.5 } },
  deep: { model: 'anthropic/claude-sonnet-5', price: { input: 2, output: 10 } },
};

/** Room for a model that must reason. Some will not take less than 1,024. */
const REASONING_TOKENS = 1500;

/** Some providers reject a schema with limits. The engine enforces them in any case. */
const LIMITS = new Set(['minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems']);

interface Listing extends ModelFacts {
  effort?: 'none' | 'low';
}

/** The dearest of a model's rates, peak hours included, in USD for a million tokens. */
function rateOf(pricing: unknown, field: string): number | undefined {
  const rates = [pricing, ...asList(dig(pricing, 'overrides'))].map((one) =>
    asAmount(Number(dig(one, field))),
  );
  return rates[0] === undefined ? undefined : Math.max(...rates.map((rate) => rate ?? 0)) * 1e6;
}

function listingOf(entry: unknown): Listing {
  const input = rateOf(dig(entry, 'pricing'), 'prompt');
  const output = rateOf(dig(entry, 'pricing'), 'completion');
  const price = input === undefined || output === undefined ? undefined : { input, output };

  if (dig(entry, 'reasoning', 'mandatory')) {
    return { price, effort: 'low', reasoningTokens: REASONING_TOKENS };
  }
  return {
    price,
    effort: asList(dig(entry, 'supported_parameters')).includes('reasoning') ? 'none' : undefined,
  };
}

/** With the owner's own provider key, the provider's bill comes on top of OpenRouter's. */
function costOf(usage: unknown): number | undefined {
  const cost = asAmount(dig(usage, 'cost'));
  const upstream = dig(usage, 'is_byok')
    ? asAmount(dig(usage, 'cost_details', 'upstream_inference_cost'))
    : 0;
  return cost === undefined || upstream === undefined ? undefined : cost + upstream;
}

export function openrouter({ config, net, engine, time }: Context): Backend {
  const { baseUrl = OPENROUTER } = config.engine;
  const key = net.secret('OPENROUTER_API_KEY');
  const listings = new Map<string, Listing & { expires: number }>();

  const get = async (path: string) =>
    dig(await engine.fetchJson(endpoint(baseUrl, path), { key }), 'data');

  /** Fetches a model's entry afresh, and keeps what calls need of it. */
  async function lookUp(model: string) {
    const entries = asList(await get('models'));
    const find = (id: string) => entries.find((entry) => dig(entry, 'id') === id);

    // A variant such as ":nitro" has no entry of its own.
    const entry = find(model) ?? find(model.replace(/:\w+$/, ''));
    const listing = listingOf(entry);
    listings.set(model, { ...listing, expires: time.now() + DAY });
    return { entry, listing };
  }

  return {
    name: 'openrouter',
    baseUrl,
    models: { fast: SHIPPED.fast.model, deep: SHIPPED.deep.model },

    lacks: () =>
      key
        ? undefined
        : 'OPENROUTER_API_KEY is not set. Export it, or choose another engine.backend in config.json.',

    async describe(model) {
      const known = listings.get(model);
      return known && known.expires > time.now() ? known : (await lookUp(model)).listing;
    },

    async inspect(model) {
      const left = dig(await get('key'), 'limit_remaining');
      if (typeof left === 'number' && left <= 0) {
        throw new Fault('quota', "the key's limit is used up. Raise it, or wait until it resets.");
      }

      const { entry } = await lookUp(model);
      if (entry) return { contextTokens: asAmount(dig(entry, 'context_length')) };
      if (config.engine.prices[model]) return { doubt: `OpenRouter does not list ${model}.` };

      throw new Fault('model', 'OpenRouter does not list it. Check engine.fast and engine.deep.');
    },

    async call(request) {
      const effort = listings.get(request.model)?.effort;
      const schema: unknown = JSON.parse(
        JSON.stringify(request.schema, (name, value) =>
          LIMITS.has(name) && typeof value === 'number' ? undefined : value,
        ),
      );
      const json = {
        model: request.model,
        messages: messagesOf(request),
        max_tokens: request.maxTokens,
        response_format: schemaFormat(request.name, schema),
        reasoning: effort && { effort },
      };

      const body = await engine.fetchJson(endpoint(baseUrl, 'chat/completions'), { json, key });
      return { ...replyOf(body), usd: costOf(dig(body, 'usage')) };
    },
  };
}
