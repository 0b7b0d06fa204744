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

/** The window that this count of input tokens would fill exactly. */
function windowFilledBy(input = 0): number | undefined {
  const window = WINDOW_STEP.tokens * Math.round(input / WINDOW_STEP.tokens);
  return window >= MIN_WINDOW && Math.abs(input - window) <= WINDOW_STEP.slack ? window : undefined;
}

/** Detects a server that cuts a prompt and reports no error, as Ollama's OpenAI route does. */
export function createCutDetector(today: () => string) {
  /** By model: the most input tokens that it has taken today. No window is smaller than that. */
  const largest = new Map<string, { day: string; input: number }>();

  /** Resolves to the window if the prompt was cut. `countOf` has the server count a text's tokens. */
  return async function windowAfterCut(
    { model }: Target,
    sent: Fitted,
    { input = 0 }: BackendReply,
    countOf: (text: string) => Promise<number | undefined>,
  ): Promise<number | undefined> {
    const seen = largest.get(model);
    const before = seen?.day === today() ? seen.input : 0;
    largest.set(model, { day: today(), input: Math.max(before, input) });

    const window = windowFilledBy(input);
    if (!window || sizeOf(sent) <= window || before > window + WINDOW_STEP.slack) return undefined;

    // The count may be a coincidence. It is not, if a longer text has the same one.
    const whole = sent.system + sent.text;
    const longer = await countOf(whole + whole.slice(whole.length / 2));
    largest.set(model, { day: today(), input: Math.max(input, longer ?? 0) });
    return windowFilledBy(longer) === window ? window : undefined;
  };
}
