// Reads what `claude -p` printed: the answer, or the kind of failure and what to do about it.
import type { Fault } from '../../lib/fault.ts';
import { sum } from '../../lib/math.ts';
import { SECOND } from '../../lib/units.ts';
import { asAmount, asList, asText, parseJson, valueAt } from '../../lib/validate.ts';
import { ADVICE, faultOf, type RefusalKind } from '../refusals.ts';
import type { BackendReply } from '../types.ts';
import type { Ended } from './program.ts';

const CLAUDE_ADVICE = {
  ...ADVICE,
  key: ['is not signed in', 'Run "claude" and sign in with /login.'],
  forbidden: ['was forbidden the request', 'Check your plan and your region.'],
  model: ['has no such model', 'Check engine.fast and engine.deep.'],
  quota: ['says the quota is spent', 'It will try again later.'],
  request: ['rejected the request', 'Run "claude update", or set engine.jsonMode to "none".'],
};

/** `input_tokens` leaves out what went through the cache. */
const INPUT_FIELDS = ['input_tokens', 'cache_read_input_tokens', 'cache_creation_input_tokens'];
const OUT_OF_ROOM = /exceeded the \d+ output token maximum/i;

/** The wording changes between releases, so it only refines the status or stands in for it. */
function kindOf(status: number | undefined, said: string): RefusalKind {
  if (status === 401) return 'key';
  if (status === 402 || /hit your .*limit|usage limit|credit balance/i.test(said)) return 'quota';
  if (status === 429) return 'rate';
  if (status === 408 || (status ?? 0) >= 500) return 'server';
  if (/not logged in|\/login|invalid api key/i.test(said)) return 'key';
  if (status === 403) return 'forbidden';
  if (/prompt is too long/i.test(said)) return 'context';
  if (status === 404 || /selected model|invalid model/i.test(said)) return 'model';
  return status || /unknown option|json-schema/i.test(said) ? 'request' : 'server';
}

/** The result stands alone, or after a line of warning, or last in a list of verbose messages. */
function resultIn(stdout: string): unknown {
  return [stdout, ...stdout.split('\n')]
    .flatMap(parseJson)
    .findLast((message) => valueAt(message, 'type') === 'result');
}

function tokensOf(usage: unknown): Pick<BackendReply, 'input' | 'output'> {
  const counts = INPUT_FIELDS.map((field) => asAmount(valueAt(usage, field)));
  return {
    input: counts[0] === undefined ? undefined : sum(counts.map((count) => count ?? 0)),
    output: asAmount(valueAt(usage, 'output_tokens')),
  };
}

function refusal(status: number | undefined, said: string, now: number, usd?: number): Fault {
  const kind = kindOf(status, said);
  const resetsAt = Number(/\|(\d{10})\b/.exec(said)?.[1]) * SECOND;
  const retryAfterMs = asAmount(resetsAt - now);

  return faultOf({ who: 'claude', kind, said, retryAfterMs, usd }, CLAUDE_ADVICE);
}

export function readResult(
  { status, stdout, stderr }: Ended,
  now: number,
  scrub: (text: string) => string,
): BackendReply {
  const result = resultIn(stdout);
  if (!result) {
    const said = scrub(stderr.trim() || stdout.trim() || `it ended with ${status} and no result`);
    const neverBegan = kindOf(undefined, said) !== 'server';
    throw refusal(undefined, said, now, neverBegan ? 0 : undefined);
  }

  const tokens = tokensOf(valueAt(result, 'usage'));
  const subtype = asText(valueAt(result, 'subtype'));
  const text = asText(valueAt(result, 'result'));

  // A failure of the API arrives as a "success" with `is_error` set.
  if (!valueAt(result, 'is_error') && subtype === 'success') {
    const structured = valueAt(result, 'structured_output');
    const truncated = valueAt(result, 'stop_reason') === 'max_tokens';
    return { text: structured ? JSON.stringify(structured) : text, truncated, ...tokens };
  }

  // These are bad answers from a model that works, and the engine asks again.
  if (subtype === 'error_max_structured_output_retries') return { text: '', ...tokens };
  if (OUT_OF_ROOM.test(text)) return { text: '', truncated: true, ...tokens };

  const said = text || asList(valueAt(result, 'errors')).map(asText).join(' ') || subtype;
  const apiStatus = asAmount(valueAt(result, 'api_error_status'));
  throw refusal(apiStatus, scrub(said), now, tokens.input ? undefined : 0);
}
