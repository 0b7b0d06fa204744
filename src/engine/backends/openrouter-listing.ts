// Reads a model's entry in OpenRouter's list: what it may cost, and how little it can reason.
import { asAmount, asList, dig } from '../../lib/validate.ts';
import type { ModelFacts } from '../types.ts';
import { REASONING_TOKENS } from './chat.ts';

export interface Listing extends ModelFacts {
  /** The least effort of reasoning that the model accepts, if it reasons at all. */
  effort?: 'none' | 'low';
}

/** The dearest of a model's rates, peak hours included, in USD for a million tokens. */
function rateOf(pricing: unknown, field: string): number | undefined {
  const perToken = (rates: unknown) => asAmount(Number.parseFloat(`${dig(rates, field)}`));
  const usual = perToken(pricing);
  if (usual === undefined) return undefined;

  const special = asList(dig(pricing, 'overrides')).map((rates) => perToken(rates) ?? 0);
  return Math.max(usual, ...special) * 1e6;
}

export function listingOf(entry: unknown): Listing {
  const input = rateOf(dig(entry, 'pricing'), 'prompt');
  const output = rateOf(dig(entry, 'pricing'), 'completion');
  const price = input === undefined || output === undefined ? undefined : { input, output };

  if (dig(entry, 'reasoning', 'mandatory')) {
    return { price, effort: 'low', reasoningTokens: REASONING_TOKENS };
  }

  const canReason = asList(dig(entry, 'supported_parameters')).includes('reasoning');
  return { price, effort: canReason ? 'none' : undefined };
}
