// Parses an entry of OpenRouter's model list: its highest price and its lowest reasoning effort.
import { asList, asNonNegative, valueAt } from '../../lib/validate.ts';
import type { ModelFacts } from '../types.ts';
import { REASONING_TOKENS } from './chat.ts';

export interface Listing extends ModelFacts {
  /** The lowest reasoning effort that the model accepts. Undefined if it cannot reason. */
  effort?: 'none' | 'low';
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
  const input = highestRate(pricing, 'prompt');
  const output = highestRate(pricing, 'completion');
  if (input === undefined || output === undefined) return undefined;

  return { input: input * 1e6, output: output * 1e6, call: highestRate(pricing, 'request') };
}

export function parseListing(entry: unknown): Listing {
  const price = parsePrice(valueAt(entry, 'pricing'));

  if (valueAt(entry, 'reasoning', 'mandatory')) {
    return { price, effort: 'low', reasoningTokens: REASONING_TOKENS };
  }

  const canReason = asList(valueAt(entry, 'supported_parameters')).includes('reasoning');
  return { price, effort: canReason ? 'none' : undefined };
}
