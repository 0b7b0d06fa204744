// Scales prompt budgets with the model's context window, from one to eight times the default.
import { clamp } from './math.ts';

export const DEFAULT_CONTEXT_TOKENS = 8192;
const MAX_SCALE = 8;

/** Scales a budget that was chosen for the default context window to a window of this size. */
export function scaleToContext(contextTokens: number, budget: number): number {
  return Math.round(budget * clamp(contextTokens / DEFAULT_CONTEXT_TOKENS, 1, MAX_SCALE));
}
