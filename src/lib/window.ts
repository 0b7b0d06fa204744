// What a prompt has room for grows with the model's window, from the default up to eight times that.
import { clamp } from './math.ts';

export const DEFAULT_CONTEXT_TOKENS = 8192;
const MOST_GROWTH = 8;

/** A budget that was set for the default window, as it is in this one. */
export function scaledTo(contextTokens: number, budget: number): number {
  return Math.round(budget * clamp(contextTokens / DEFAULT_CONTEXT_TOKENS, 1, MOST_GROWTH));
}
