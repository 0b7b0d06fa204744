// Looks up a model's price, and computes a call's worst-case and actual cost.

import { isLocal } from '../lib/address.ts';
import { codeOf, Fault } from '../lib/fault.ts';
import { sum } from '../lib/math.ts';
import { asNonNegative } from '../lib/validate.ts';
import type { Price, Settings } from '../runtime/config.ts';
import type { Backend, BackendReply, BackendRequest, ModelFacts } from './types.ts';

export const FREE: Price = { input: 0, output: 0 };

/** Allows for the chat template's special tokens, and the service's preamble for structured output. */
const OVERHEAD_TOKENS = 400;

export function costOfTokens(price: Price, input: number, output: number): number {
  return (price.input * input + price.output * output) / 1e6 + (price.call ?? 0);
}

export async function resolveModelFacts(
  backend: Backend,
  model: string,
  settings: Settings['engine'],
): Promise<Required<ModelFacts>> {
  const baseUrl = settings.baseUrl ?? backend.baseUrl;
  const isLocalServer = baseUrl !== undefined && isLocal(new URL(baseUrl));
  const fallbackPrice = settings.prices[model] ?? (isLocalServer ? FREE : undefined);

  const described = await backend.describe?.(model).catch((error: unknown) => {
    if (!fallbackPrice || codeOf(error) === 'stopped') throw error;
  });

  const price = settings.prices[model] ?? described?.price ?? fallbackPrice;
  if (!price) {
    const fix = `Check its name, or add "${model}": {"input": …, "output": …} to engine.prices, in USD for a million tokens.`;
    throw new Fault('price', `its price is unknown, so it will not be called. ${fix}`);
  }
  return { price, reasoningTokens: described?.reasoningTokens ?? 0 };
}

/** An upper bound on a call's cost. Counts one token per byte, since no tokenizer produces more. */
export function worstCaseCost(
  price: Price,
  { system, text, schema, maxTokens }: BackendRequest,
): number {
  const bytes = [system, text, JSON.stringify(schema)].map((part) => Buffer.byteLength(part));
  return costOfTokens(price, sum(bytes) + OVERHEAD_TOKENS, maxTokens);
}

/** Returns undefined if the reply reports neither its cost nor its token counts. */
export function costOfReply(price: Price, reply: BackendReply): number | undefined {
  const input = asNonNegative(reply.input);
  const output = asNonNegative(reply.output);
  return (
    asNonNegative(reply.usd) ??
    (input === undefined || output === undefined ? undefined : costOfTokens(price, input, output))
  );
}

/** Returns undefined if the cost is unknown: the call may have run and been billed. */
export function costOfFailure(error: unknown): number | undefined {
  if (codeOf(error) === 'unreachable') return 0;
  return error instanceof Fault ? error.details.usd : undefined;
}
