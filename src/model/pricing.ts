// What a model charges, what a call could cost at worst, and what it did cost.

import { isLocal } from '../lib/address.ts';
import { codeOf, Fault } from '../lib/fault.ts';
import { sum } from '../lib/math.ts';
import { asAmount } from '../lib/validate.ts';
import type { Price, Settings } from '../runtime/config.ts';
import type { Backend, BackendReply, BackendRequest, ModelFacts } from './types.ts';

export const FREE: Price = { input: 0, output: 0 };

/** The marks of a chat template, and a service's own preamble for structured output. */
const OVERHEAD_TOKENS = 400;

export function priceOf(price: Price, input: number, output: number): number {
  return (price.input * input + price.output * output) / 1e6 + (price.call ?? 0);
}

export async function factsOf(
  backend: Backend,
  model: string,
  settings: Settings['engine'],
): Promise<Required<ModelFacts>> {
  const baseUrl = settings.baseUrl ?? backend.baseUrl;
  const isNearby = baseUrl !== undefined && isLocal(new URL(baseUrl));
  const known = settings.prices[model] ?? (isNearby ? FREE : undefined);

  const told = await backend.describe?.(model).catch((error: unknown) => {
    if (!known || codeOf(error) === 'stopped') throw error;
  });

  const price = settings.prices[model] ?? told?.price ?? known;
  if (!price) {
    const fix = `Check its name, or add "${model}": {"input": …, "output": …} to engine.prices, in USD for a million tokens.`;
    throw new Fault('price', `its price is unknown, so it will not be called. ${fix}`);
  }
  return { price, reasoningTokens: told?.reasoningTokens ?? 0 };
}

/** No tokenizer makes more tokens than the text has bytes. */
export function worstCase(
  price: Price,
  { system, text, schema, maxTokens }: BackendRequest,
): number {
  const bytes = [system, text, JSON.stringify(schema)].map((part) => Buffer.byteLength(part));
  return priceOf(price, sum(bytes) + OVERHEAD_TOKENS, maxTokens);
}

/** Undefined when the reply does not tell. */
export function costOfReply(price: Price, reply: BackendReply): number | undefined {
  const input = asAmount(reply.input);
  const output = asAmount(reply.output);
  return (
    asAmount(reply.usd) ??
    (input === undefined || output === undefined ? undefined : priceOf(price, input, output))
  );
}

/** Undefined when the call may have run, and been billed, without our hearing of it. */
export function costOfFailure(error: unknown): number | undefined {
  if (codeOf(error) === 'unreachable') return 0;
  return error instanceof Fault ? error.details.usd : undefined;
}
