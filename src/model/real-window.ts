// Works out a model's real context window, when that is smaller than the configured one.
import { Fault } from '../lib/fault.ts';
import { countTokens } from '../lib/text.ts';
import type { Fitted } from './call.ts';
import type { Target } from './routes.ts';
import type { BackendReply } from './types.ts';

/** No prompt fits in a smaller window. */
const MIN_WINDOW = 1024;
/** If the server names no usable figure, the next prompt is this share of the refused one. */
const SHRINK = 0.7;
/** Windows come in multiples of this. A server that cuts a prompt reports a count this near to one. */
const WINDOW_STEP = { tokens: 1024, slack: 8 };
/** A prompt was cut if its first half shows that the whole has this many times the reported tokens. */
const CUT_FACTOR = 1.1;

const sizeOf = ({ system, text }: Fitted) => countTokens(system + text);

/** The window to try after a prompt was refused as too long. Undefined if it cannot be made shorter. */
export async function windowAfterRefusal(target: Target, sent: Fitted, error: unknown) {
  const { backend, model, route } = target;
  const refusedSize = sizeOf(sent) + sent.maxTokens;

  const stated =
    (error instanceof Fault && error.details.contextTokens) ||
    (await backend.inspect?.(model, route).catch(() => undefined))?.contextTokens;

  // The server's tokenizer may count more than our estimate, so a prompt can be refused that seemed to fit.
  const window = stated && stated < refusedSize ? stated : Math.floor(SHRINK * refusedSize);
  return window >= MIN_WINDOW ? window : undefined;
}

/**
 * The window of a server that has cut the prompt without a word, as Ollama's OpenAI route does.
 * `countOf` resolves to the server's count of tokens for a text.
 */
export async function windowAfterCut(
  sent: Fitted,
  { input = 0 }: BackendReply,
  countOf: (text: string) => Promise<number | undefined>,
): Promise<number | undefined> {
  const window = WINDOW_STEP.tokens * Math.round(input / WINDOW_STEP.tokens);
  const isAtLimit = window >= MIN_WINDOW && Math.abs(input - window) <= WINDOW_STEP.slack;
  if (!isAtLimit || sizeOf(sent) <= window) return undefined;

  const whole = sent.system + sent.text;
  const half = (await countOf(whole.slice(0, whole.length / 2))) ?? 0;
  return 2 * half > CUT_FACTOR * input ? window : undefined;
}
