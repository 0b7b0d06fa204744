// Reads a model's entry in OpenRouter's list: what it may cost, and how little it can reason.
import { asAmount, asList, valueAt } from '../../lib/validate.ts';
import type { ModelFacts } from '../types.ts';
import { REASONING_TOKENS } from './chat.ts';

export interface Listing extends ModelFacts {
  /** The least effort of reasoning that the model accepts, if it reasons at all. */
  effort?: 'none' | 'low';
}

/** The dearest of a model's rates, peak hours included, in USD for each unit. */
function rateOf(pricing: unknown, field: string): number | undefined {
  const perUnit = (rates: unknown) => asAmount(Number.parseFloat(`${valueAt(rates, field)}`));
  const usual = perUnit(pricing);
  if (usual === undefined) return undefined;

  const special = asList(valueAt(pricing, 'overrides')).map((rates) => perUnit(rates) ?? 0);
  return Math.max(usual, ...special);
}

function priceIn(pricing: unknown): Listing['price'] {
  const input = rateOf(pricing, 'prompt');
  const output = rateOf(pricing, 'completion');
  if (input === undefined || output === undefined) return undefined;

  return { input: input * 1e6, output: output * 1e6, call: rateOf(pricing, 'request') };
}

export function listingOf(entry: unknown): Listing {
  const price = priceIn(valueAt(entry, 'pricing'));

  if (valueAt(entry, 'reasoning', 'mandatory')) {
    return { price, effort: 'low', reasoningTokens: REASONING_TOKENS };
  }

  const canReason = asList(valueAt(entry, 'supported_parameters')).includes('reasoning');
  return { price, effort: canReason ? 'none' : undefined };
}
