// Tells a model server's refusals apart, and says in one line what to do about each.

import { Fault, type FaultDetails } from '../lib/fault.ts';
import { retryAfterMs } from '../lib/http.ts';
import { cut, oneLine } from '../lib/text.ts';
import { HOUR } from '../lib/units.ts';
import { asAmount, asText, valueAt } from '../lib/validate.ts';
import type { Response } from '../runtime/net.ts';
import { costOf } from './backends/chat.ts';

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

/** How long to stay away from a server which says that trying again is of no use. */
const HOPELESS_WAIT = HOUR;

interface Refusal extends FaultDetails {
  who: string;
  kind: RefusalKind;
  /** In its own words, with no secret in them. */
  said: string;
}

export function faultOf({ who, kind, said, ...details }: Refusal, advice = ADVICE): Fault {
  const [what, fix] = advice[kind];
  return new Fault(kind, `${who} ${what} (${cut(oneLine(said), 200)}). ${fix}`, details);
}

function errorIn(body: unknown): unknown {
  const choice = valueAt(body, 'choices', 0);
  const brokeOff =
    valueAt(choice, 'finish_reason') === 'error' ? 'the answer broke off' : undefined;
  return valueAt(body, 'error') ?? valueAt(choice, 'error') ?? brokeOff;
}

/** What it says of the error, the most telling words first. Servers differ in where they put them. */
function wordsOf(error: unknown, body: unknown): string[] {
  const places = [
    valueAt(error, 'metadata', 'raw'),
    valueAt(error, 'message'),
    error,
    valueAt(body, 'message'),
    valueAt(body, 'detail'),
    valueAt(error, 'metadata', 'error_type'),
    valueAt(error, 'type'),
    valueAt(error, 'code'),
  ];
  return places.map(asText).filter(Boolean);
}

function kindOf(status: number, words: string, willPass: boolean): RefusalKind {
  if (status === 401) return 'key';
  if (status === 403) return 'forbidden';
  if (status === 402) return willPass ? 'rate' : 'quota';
  if (status === 429) return /insufficient_quota/.test(words) ? 'quota' : 'rate';
  if (status === 408 || status >= 500 || status < 300) return 'server';
  if (status === 404) return willPass ? 'server' : 'model';
  if (/context[ _](?:length|size|window)/i.test(words)) return 'context';
  if (/not a valid model|model not (?:exist|found)|model_not_found/i.test(words)) return 'model';
  return 'request';
}

/** The fault in a response, if it has one. An error can arrive inside a 200. */
export function refusalIn(
  response: Response,
  body: unknown,
  now: number,
  scrub: (text: string) => string,
): Fault | undefined {
  const error = errorIn(body);
  if (response.ok && !error) return undefined;

  const status = response.ok ? (asAmount(valueAt(error, 'code')) ?? 500) : response.status;
  const words = wordsOf(error, body);

  const isRetryable = valueAt(error, 'availability', 'retryable');
  const hinted = asAmount(valueAt(error, 'availability', 'retry_after'));
  const wait = retryAfterMs(response.headers['retry-after'] ?? hinted?.toString(), now);
  const kind = kindOf(status, words.join(' '), isRetryable === true || wait !== undefined);

  return faultOf({
    who: new URL(response.url).host,
    kind,
    said: words[0] ? `${status}: ${scrub(words[0])}` : `${status}`,
    retryAfterMs: wait ?? (isRetryable === false ? HOPELESS_WAIT : undefined),
    usd: costOf(body) ?? 0,
  });
}
