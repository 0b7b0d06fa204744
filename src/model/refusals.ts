// Classifies a model server's error responses, and builds a one-line message with a fix for each.

import { Fault, type FaultDetails } from '../lib/fault.ts';
import { retryAfterMs } from '../lib/http.ts';
import { cut, oneLine } from '../lib/text.ts';
import { HOUR } from '../lib/units.ts';
import { asNonNegative, asText, valueAt } from '../lib/validate.ts';
import type { Response } from '../runtime/net.ts';
import { reportedCost } from './backends/chat.ts';

/** For each kind of refusal: what the server did, and what to do about it. */
export const ADVICE = {
  key: ['refused the API key', 'Check OPENROUTER_API_KEY or OPENAI_API_KEY, and start again.'],
  forbidden: ['forbade the request', "Check the key's permissions and your region."],
  model: ['has no such model', 'Check engine.fast, engine.deep and engine.baseUrl.'],
  quota: ['says the quota is spent', "Add credit, or raise the key's limit."],
  rate: ['is limiting the rate of calls', 'It will wait and try again.'],
  context: ['found the prompt too long', 'Lower engine.contextTokens.'],
  request: ['rejected the request', 'Check the engine settings.'],
  server: ['failed', 'It will wait and try again.'],
};

export type RefusalKind = keyof typeof ADVICE;

/** How long to wait after a server says that the error is not retryable. */
const NOT_RETRYABLE_WAIT_MS = HOUR;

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
  return new Fault(
    kind,
    `${server} ${description} (${cut(oneLine(errorText), 200)}). ${fix}`,
    details,
  );
}

function findError(body: unknown): unknown {
  const choice = valueAt(body, 'choices', 0);
  const interrupted =
    valueAt(choice, 'finish_reason') === 'error' ? 'the answer broke off' : undefined;
  return valueAt(body, 'error') ?? valueAt(choice, 'error') ?? interrupted;
}

/** Collects the error's messages, most informative first. Servers put them in different fields. */
function errorMessages(error: unknown, body: unknown): string[] {
  const candidates = [
    valueAt(error, 'metadata', 'raw'),
    valueAt(error, 'message'),
    error,
    valueAt(body, 'message'),
    valueAt(body, 'detail'),
    valueAt(error, 'metadata', 'error_type'),
    valueAt(error, 'type'),
    valueAt(error, 'code'),
  ];
  return candidates.map(asText).filter(Boolean);
}

function classify(status: number, messages: string, isTemporary: boolean): RefusalKind {
  if (status === 401) return 'key';
  if (status === 403) return 'forbidden';
  if (status === 402) return isTemporary ? 'rate' : 'quota';
  if (status === 429) return /insufficient_quota/.test(messages) ? 'quota' : 'rate';
  if (status === 408 || status >= 500 || status < 300) return 'server';
  if (status === 404) return isTemporary ? 'server' : 'model';
  if (/context[ _](?:length|size|window)/i.test(messages)) return 'context';
  if (/not a valid model|model not (?:exist|found)|model_not_found/i.test(messages)) return 'model';
  return 'request';
}

/** Returns a Fault if the response reports an error. A response with status 200 can also hold one. */
export function faultFromResponse(
  response: Response,
  body: unknown,
  now: number,
  scrub: (text: string) => string,
): Fault | undefined {
  const error = findError(body);
  if (response.ok && !error) return undefined;

  const status = response.ok ? (asNonNegative(valueAt(error, 'code')) ?? 500) : response.status;
  const messages = errorMessages(error, body);

  const isRetryable = valueAt(error, 'availability', 'retryable');
  const retryAfterHint = asNonNegative(valueAt(error, 'availability', 'retry_after'));
  const waitMs = retryAfterMs(response.headers['retry-after'] ?? retryAfterHint?.toString(), now);
  const kind = classify(status, messages.join(' '), isRetryable === true || waitMs !== undefined);

  return refusalFault({
    server: new URL(response.url).host,
    kind,
    errorText: messages[0] ? `${status}: ${scrub(messages[0])}` : `${status}`,
    retryAfterMs: waitMs ?? (isRetryable === false ? NOT_RETRYABLE_WAIT_MS : undefined),
    usd: reportedCost(body) ?? 0,
  });
}
