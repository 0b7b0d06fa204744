// Puts together what is known of a model: from the config, from its backend, and from its replies.

import { isLocal } from '../lib/address.ts';
import { codeOf, Fault } from '../lib/fault.ts';
import { countTokens } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { asNonNegative } from '../lib/validate.ts';
import type { Price, Settings } from '../runtime/config.ts';
import { withoutReasoning } from './answer.ts';
import { REASONING_TOKENS } from './backends/chat.ts';
import type { Measured } from './measured.ts';
import { costOfUsage, FREE, isFree, scalePrice } from './pricing.ts';
import { baseUrlOf, type Target } from './routes.ts';
import type { BackendReply, Usage } from './types.ts';

export interface Facts {
  price: Price;
  /** The price in the config or the backend's list. */
  statedPrice: Price;
  /** Nothing says that the model is free, except that its address is local. */
  isAssumedFree: boolean;
  /** The window that prompts are fitted to. */
  contextTokens: number;
  /** The output tokens to allow for thinking. */
  reasoningTokens: number;
  /** A problem that the owner should know of, as a sentence. */
  warning?: string;
}

/** A model may think for this many times as long as it has been seen to. */
const THINKING_MARGIN = 2;
/** Fewer output tokens than this, beyond the visible answer, are no sign of thinking. */
const MIN_HIDDEN_TOKENS = 256;
/** The usual proportions of a price, for a model that reports a cost and has no stated price. */
const UNIT_PRICE: Price = { input: 1, output: 5, cacheRead: 0.1 };
/** A reported cost may be this many times the stated one, for fees and rounding. */
const PRICE_TOLERANCE = 1.1;

const scalable = (stated: Price) => (isFree(stated) ? UNIT_PRICE : stated);

export async function resolveFacts(
  target: Target,
  prices: Settings['engine']['prices'],
  measured: Measured,
): Promise<Facts> {
  const { backend, model, route } = target;
  const baseUrl = baseUrlOf(target);
  const localPrice = baseUrl !== undefined && isLocal(new URL(baseUrl)) ? FREE : undefined;

  const described = await backend.describe?.(model, route).catch((error: unknown) => {
    if (!(prices[model] ?? localPrice) || codeOf(error) === 'stopped') throw error;
  });

  const statedPrice = prices[model] ?? described?.price ?? localPrice;
  if (!statedPrice) {
    const fix = t`Check its name, or add "${model}": {"input": …, "output": …} to engine.prices, in USD for a million tokens.`;
    throw new Fault('price', t`its price is unknown, so it will not be called. ${fix}`);
  }

  const factor = measured.get(target, 'priceFactor');
  const thinking = measured.get(target, 'thinkingTokens');
  const windows = [route.contextTokens, described?.contextTokens, measured.get(target, 'window')];

  return {
    statedPrice,
    price: factor ? scalePrice(scalable(statedPrice), factor) : statedPrice,
    isAssumedFree: !prices[model] && !described?.price && !factor,
    contextTokens: Math.min(...windows.map((tokens) => tokens || Infinity)),
    reasoningTokens: Math.max(
      described?.reasoningTokens ?? 0,
      thinking ? Math.max(REASONING_TOKENS, THINKING_MARGIN * thinking) : 0,
    ),
    warning: described?.warning,
  };
}

/** Some servers do not itemise thinking. It then shows as output that is not in the answer. */
function thinkingIn(reply: BackendReply): number {
  const visible = countTokens(withoutReasoning(reply.text));
  const hidden = (asNonNegative(reply.output) ?? countTokens(reply.text)) - visible;
  const isThinking = hidden >= MIN_HIDDEN_TOKENS || (reply.truncated && visible === 0);
  return Math.max(asNonNegative(reply.reasoning) ?? 0, isThinking ? hidden : 0);
}

export function learnThinking(target: Target, reply: BackendReply, measured: Measured) {
  const thinking = thinkingIn(reply);
  if (thinking > 0) measured.raise(target, 'thinkingTokens', thinking);
}

/** Remembers a reported cost that the stated price does not explain. `estimate` stands in for missing counts. */
export function learnPrice(
  target: Target,
  { statedPrice }: Facts,
  reply: Usage & { usd?: number },
  estimate: Usage,
  measured: Measured,
) {
  const usd = asNonNegative(reply.usd) ?? 0;
  const costAt = (price: Price) => costOfUsage(price, reply) ?? costOfUsage(price, estimate) ?? 0;
  const unitCost = costAt(scalable(statedPrice));

  if (unitCost > 0 && usd > PRICE_TOLERANCE * costAt(statedPrice)) {
    measured.raise(target, 'priceFactor', usd / unitCost);
  }
}
