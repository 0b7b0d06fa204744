// Parses an entry of OpenRouter's model list: its highest price, its window, its lowest reasoning
// effort, whether it takes pictures, and the day on which it expires.
import { t } from '../../lib/translate.ts';
import { asList, asNonNegative, asText, valueAt } from '../../lib/validate.ts';
import type { ModelFacts } from '../types.ts';
import { REASONING_TOKENS } from './chat.ts';

export interface Listing extends ModelFacts {
  /** The lowest reasoning effort that the model accepts. Undefined if it cannot reason. */
  effort?: 'none' | 'low';
  /** Undefined if the entry does not tell. */
  takesImages?: boolean;
}

/** Returns the highest rate for a field, including peak-hour overrides, in USD per unit. */
function highestRate(pricing: unknown, field: string): number | undefined {
  const perUnit = (rates: unknown) => asNonNegative(Number.parseFloat(`${valueAt(rates, field)}`));
  const baseRate = perUnit(pricing);
  if (baseRate === undefined) return undefined;

  const overrideRates = asList(valueAt(pricing, 'overrides')).map((rates) => perUnit(rates) ?? 0);
  return Math.max(baseRate, ...overrideRates);
}

function parsePrice(pricing: unknown): Listing['price'] {
  const fields = ['prompt', 'completion', 'input_cache_read', 'input_cache_write'];
  const [input, output, cacheRead, cacheWrite] = fields
    .map((field) => highestRate(pricing, field))
    .map((perToken) => perToken && perToken * 1e6);
  if (input === undefined || output === undefined) return undefined;

  return { input, output, cacheRead, cacheWrite, call: highestRate(pricing, 'request') };
}

function expiryWarning(entry: unknown): string | undefined {
  const [date] = /^\d{4}-\d\d-\d\d/.exec(asText(valueAt(entry, 'expiration_date'))) ?? [];
  const fix = t`Choose another model in engine.fast or engine.deep before then.`;
  return date && t`OpenRouter lists ${valueAt(entry, 'id')} as expiring on ${date}. ${fix}`;
}

export function parseListing(entry: unknown): Listing {
  const inputs = valueAt(entry, 'architecture', 'input_modalities');
  const facts = {
    takesImages: Array.isArray(inputs) ? inputs.includes('image') : undefined,
    price: parsePrice(valueAt(entry, 'pricing')),
    contextTokens: asNonNegative(valueAt(entry, 'context_length')),
    warning: expiryWarning(entry),
  };

  if (valueAt(entry, 'reasoning', 'mandatory')) {
    return { ...facts, effort: 'low', reasoningTokens: REASONING_TOKENS };
  }

  const canReason = asList(valueAt(entry, 'supported_parameters')).includes('reasoning');
  return { ...facts, effort: canReason ? 'none' : undefined };
}
