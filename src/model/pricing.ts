// Computes a call's worst-case cost and its real cost.
import { codeOf, Fault } from '../lib/fault.ts';
import { sum } from '../lib/math.ts';
import { asNonNegative } from '../lib/validate.ts';
import type { Price } from '../runtime/config.ts';
import { worstImageTokens } from './images.ts';
import type { BackendRequest, Usage } from './types.ts';

export const FREE: Price = { input: 0, output: 0 };

/** Allows for the chat template's special tokens, and the service's preamble for structured output. */
const OVERHEAD_TOKENS = 400;
/** A provider that counts cache writes bills them at this many times the input price, unless stated. */
const CACHE_WRITE_FACTOR = 1.25;

export const isFree = ({ input, output, call = 0 }: Price) => input + output + call === 0;

export function costOfTokens(price: Price, input: number, output: number): number {
  return (price.input * input + price.output * output) / 1e6 + (price.call ?? 0);
}

export function scalePrice(price: Price, factor: number): Price {
  const rates = Object.entries(price).map(([key, rate]) => [key, rate && rate * factor]);
  return Object.fromEntries(rates);
}

/** An upper bound on a call's cost. Counts one token per byte, since no tokenizer produces more. */
export function worstCaseCost(price: Price, request: BackendRequest, outputTokens: number): number {
  const { system, text, schema } = request;
  const bytes = [system, text, JSON.stringify(schema)].map((part) => Buffer.byteLength(part));
  const input = Math.max(price.input, price.cacheWrite ?? 0);
  const inputTokens = sum(bytes) + worstImageTokens(request) + OVERHEAD_TOKENS;
  return costOfTokens({ ...price, input }, inputTokens, outputTokens);
}

/** Returns undefined if a count of tokens is missing. */
export function costOfUsage(price: Price, usage: Usage): number | undefined {
  const input = asNonNegative(usage.input);
  const output = asNonNegative(usage.output);
  if (input === undefined || output === undefined) return undefined;

  const read = Math.min(input, asNonNegative(usage.cacheRead) ?? 0);
  const written = Math.min(input - read, asNonNegative(usage.cacheWrite) ?? 0);
  const { cacheRead = price.input, cacheWrite = CACHE_WRITE_FACTOR * price.input } = price;

  const cached = (read * cacheRead + written * cacheWrite) / 1e6;
  return costOfTokens(price, input - read - written, output) + cached;
}

/** Returns undefined if the cost is unknown: the call may have run and been billed. */
export function costOfFailure(error: unknown): number | undefined {
  if (codeOf(error) === 'unreachable') return 0;
  return error instanceof Fault ? error.details.usd : undefined;
}
