// Reads a model server's error response, and builds a one-line message with a fix.

import { Fault, type FaultDetails } from '../lib/fault.ts';
import { retryAfterMs } from '../lib/http.ts';
import { cut, oneLine } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { HOUR } from '../lib/units.ts';
import { asList, asNonNegative, asText, valueAt } from '../lib/validate.ts';
import type { Response } from '../runtime/net.ts';
import { reportedCost } from './backends/chat.ts';
import { classify, type RefusalKind, windowIn } from './refusal-table.ts';

/** For each kind of refusal: what the server did, and what to do about it. */
export const ADVICE: Record<RefusalKind, string[]> = {
  key: [
    t`refused the API key`,
    t`Check OPENROUTER_API_KEY, OPENAI_API_KEY or the variable in engine.keyVariable, and start again.`,
  ],
  forbidden: [t`forbade the request`, t`Check the key's permissions and your region.`],
  region: [
    t`does not serve this model in your region`,
    t`Run "hh init" and choose openrouter-cn, DeepSeek, Qwen, Kimi or GLM.`,
  ],
  model: [t`has no such model`, t`Check engine.fast, engine.deep and engine.baseUrl.`],
  quota: [t`says the quota is spent`, t`Add credit, or raise the key's limit.`],
  rate: [t`is limiting the rate of calls`, t`It will wait and try again.`],
  context: [
    t`found the prompt too long`,
    t`Raise the model's window, or lower engine.contextTokens.`,
  ],
  filtered: [t`refused the text by its content filter`, ''],
  length: [t`ran out of output tokens`, ''],
  request: [t`rejected the request`, t`Check the model's name, and try another "engine.jsonMode".`],
  server: [t`failed`, t`It will wait and try again.`],
};

/** How long to wait after a server says that the error is not retryable. */
const NOT_RETRYABLE_WAIT_MS = HOUR;
/** Only this much of an error's text is read. */
const MAX_TEXT_LENGTH = 4000;
/** A server may quote the picture that it refuses, whole or with dots in the middle. */
const ENCODED_DATA = /(?<=base64,)[\w+/=.\\]+|[A-Za-z\d+/\\]{80,}=*/g;

interface Refusal extends FaultDetails {
  server: string;
  kind: RefusalKind;
  /** The server's error message, with secrets removed. */
  errorText: string;
}

export function refusalFault(
  { server, kind, errorText, ...details }: Refusal,
  advice = ADVICE,
): Fault {
  const [description, fix] = advice[kind];
  const withoutData = errorText.slice(0, MAX_TEXT_LENGTH).replace(ENCODED_DATA, '[data]');
  const reason = cut(oneLine(withoutData), 200);
  const message = `${server} ${description} (${reason}). ${fix}`;
  return new Fault(kind, message.trim(), { ...details, reason });
}

function findError(body: unknown): unknown {
  const choice = valueAt(body, 'choices', 0);
  const interrupted =
    valueAt(choice, 'finish_reason') === 'error' ? t`the answer broke off` : undefined;
  return valueAt(body, 'error') ?? valueAt(choice, 'error') ?? interrupted;
}

/** Mistral and vLLM list the fields that they refuse. Each entry also repeats our text, which is left out. */
function refusedFields(body: unknown): string {
  const entries = asList(valueAt(body, 'message', 'detail') ?? valueAt(body, 'detail'));
  const describe = (entry: unknown) =>
    `${asList(valueAt(entry, 'loc')).join('.')}: ${asText(valueAt(entry, 'msg'))}`;
  return entries.map(describe).join('; ');
}

/** Collects the error's messages, most informative first. Servers put them in different fields. */
function messagesIn(error: unknown, body: unknown): string[] {
  const candidates = [
    valueAt(error, 'metadata', 'raw'),
    valueAt(error, 'message'),
    error,
    valueAt(body, 'message'),
    valueAt(body, 'detail'),
    refusedFields(body),
  ];
  return candidates.map(asText).filter(Boolean);
}

/** Mistral's errors have no wrapper, so their codes are in the body itself. */
function codesIn(error: unknown, body: unknown): string[] {
  const candidates = [
    valueAt(error, 'availability', 'code'),
    valueAt(error, 'metadata', 'error_type'),
    valueAt(error ?? body, 'type'),
    valueAt(error ?? body, 'code'),
    valueAt(error, 'metadata', 'reasons') && 'content_filter',
  ];
  return candidates.map((code) => (typeof code === 'number' ? `${code}` : asText(code)));
}

/** Returns a Fault if the response reports an error. A response with status 200 can also hold one. */
export function faultFromResponse(
  response: Response,
  parsed: unknown,
  now: number,
  scrub: (text: string) => string,
): Fault | undefined {
  // Gemini wraps its errors in an array.
  const body = Array.isArray(parsed) ? parsed[0] : parsed;
  const error = findError(body);
  if (response.ok && !error) return undefined;

  const server = new URL(response.url).host;
  const status = response.ok ? (asNonNegative(valueAt(error, 'code')) ?? 500) : response.status;
  const messages = messagesIn(error, body);
  const codes = codesIn(error, body).filter(Boolean);
  const serverText = scrub(messages.join(' ')).slice(0, MAX_TEXT_LENGTH);
  const shown = messages[0] ?? codes[0];

  const isRetryable = valueAt(error, 'availability', 'retryable');
  const retryAfterHint = asNonNegative(valueAt(error, 'availability', 'retry_after'));
  const waitMs = retryAfterMs(response.headers['retry-after'] ?? retryAfterHint?.toString(), now);
  const isTemporary = isRetryable === true || waitMs !== undefined;
  const kind = classify({ status, codes, text: `${server} ${serverText}`, isTemporary });

  return refusalFault({
    server,
    kind,
    errorText: shown ? `${status}: ${scrub(shown)}` : `${status}`,
    serverText,
    contextTokens: asNonNegative(valueAt(error, 'n_ctx')) ?? windowIn(serverText),
    retryAfterMs: waitMs ?? (isRetryable === false ? NOT_RETRYABLE_WAIT_MS : undefined),
    usd: reportedCost(body) ?? 0,
  });
}
