// Tells a model server's refusals apart, and says in one line what to do about each.
import type { Response } from '../ground/net.ts';
import { Fault } from '../lib/fault.ts';
import { retryAfterMs } from '../lib/http.ts';
import { cut, oneLine } from '../lib/text.ts';
import { asAmount, asText, dig } from '../lib/validate.ts';

const ADVICE = {
  key: ['refused the API key', 'Check OPENROUTER_API_KEY or OPENAI_API_KEY, and start again.'],
  forbidden: ['forbade the request', "Check the key's permissions and your region."],
  model: ['has no such model', 'Check engine.fast, engine.deep and engine.baseUrl.'],
  quota: ['says the quota is spent', "Add credit, or raise the key's limit."],
  rate: ['is limiting the rate of calls', 'It will wait and try again.'],
  context: ['found the prompt too long', 'Lower engine.contextTokens.'],
  request: ['rejected the request', 'Check the engine settings.'],
  server: ['failed', 'It will wait and try again.'],
};

function kindOf(status: number, said: string, toldToWait: boolean): keyof typeof ADVICE {
  if (status === 401) return 'key';
  if (status === 403) return 'forbidden';
  if (status === 402) return toldToWait ? 'rate' : 'quota';
  if (status === 429) return /insufficient_quota/.test(said) ? 'quota' : 'rate';
  if (status === 408 || status >= 500 || status < 300) return 'server';
  if (/context[ _](?:length|size|window)/i.test(said)) return 'context';
  if (status === 404 || /not a valid model|model not (?:exist|found)|model_not_found/i.test(said)) {
    return 'model';
  }
  return 'request';
}

/** The fault in a response, if it has one. An error can arrive inside a 200. */
export function refusalIn(
  response: Response,
  body: unknown,
  now: number,
  scrub: (text: string) => string,
): Fault | undefined {
  const error = dig(body, 'error') ?? dig(body, 'choices', 0, 'error');
  if (response.ok && !error) return undefined;

  const places = [
    dig(error, 'metadata', 'raw'),
    dig(error, 'message'),
    error,
    dig(body, 'message'),
    dig(body, 'detail'),
  ];
  const said = cut(oneLine(scrub(places.map(asText).find(Boolean) ?? '')), 200);
  const status = response.ok ? (asAmount(dig(error, 'code')) ?? 500) : response.status;

  const hinted = dig(error, 'availability', 'retry_after');
  const wait = retryAfterMs(response.headers['retry-after'] ?? asAmount(hinted)?.toString(), now);
  const kind = kindOf(
    status,
    `${said} ${dig(error, 'type')} ${dig(error, 'code')}`,
    wait !== undefined,
  );
  const [what, fix] = ADVICE[kind];

  const message = `${new URL(response.url).host} ${what} (${said ? `${status}: ${said}` : status}). ${fix}`;
  return new Fault(kind, message, {
    retryAfterMs: wait,
    usd: asAmount(dig(body, 'usage', 'cost')) ?? 0,
  });
}
