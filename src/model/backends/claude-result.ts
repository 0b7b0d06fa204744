// Parses the output of `claude -p` into a reply, or throws a Fault with advice.

import type { Fault } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import { asList, asNonNegative, asText, parseJson, valueAt } from '../../lib/validate.ts';
import type { RefusalKind } from '../refusal-table.ts';
import { ADVICE, refusalFault } from '../refusals.ts';
import type { BackendReply, Usage } from '../types.ts';
import { waitUntilReset } from './claude-reset.ts';
import type { ProgramResult } from './program.ts';

const CLAUDE_ADVICE = {
  ...ADVICE,
  key: [t`is not signed in`, t`Run "claude" and sign in with /login.`],
  forbidden: [t`was forbidden the request`, t`Check your plan and your region.`],
  model: [t`has no such model`, t`Check engine.fast and engine.deep.`],
  quota: [t`says the quota is spent`, t`It will try again later.`],
  request: [t`rejected the request`, t`Run "claude update", or set engine.jsonMode to "none".`],
};

/** A passing rate limit says "not your usage limit". */
const QUOTA_ERROR =
  /hit your .*limit|(?<!not your )usage limit|(?:hour|weekly|session) limit reached|credit balance/i;

const OUTPUT_LIMIT_ERROR = /exceeded the \d+ output token maximum/i;
/** After a structured answer that was cut off, this may be the only sign of it. */
const BROKEN_JSON_ERROR = /could not be parsed as JSON/i;

/** The error text changes between releases, so it only refines the status or replaces a missing one. */
function classify(status: number | undefined, errorText: string): RefusalKind {
  if (status === 401) return 'key';
  if (status === 402 || QUOTA_ERROR.test(errorText)) return 'quota';
  if (status === 429) return 'rate';
  if (status === 408 || (status ?? 0) >= 500) return 'server';
  if (/not logged in|\/login|invalid api key/i.test(errorText)) return 'key';
  if (status === 403) return 'forbidden';
  if (/prompt is too long/i.test(errorText)) return 'context';
  if (status === 404 || /selected model|invalid model/i.test(errorText)) return 'model';
  return status || /unknown option|json-schema/i.test(errorText) ? 'request' : 'server';
}

/** The result message may be the whole output, follow a warning line, or end a verbose message list. */
function findResult(stdout: string): unknown {
  return [stdout, ...stdout.split('\n')]
    .flatMap(parseJson)
    .findLast((message) => valueAt(message, 'type') === 'result');
}

/** If the API refuses a picture, the CLI asks again without it. Only a streamed message tells of that. */
function hasRemovedImage(stdout: string): boolean {
  const messages = stdout.split('\n').map(parseJson);
  return messages.some((message) => valueAt(message, 'api_error') === 'media_removed');
}

/** `input_tokens` leaves out the cached tokens. */
function tokenCounts(usage: unknown): Usage {
  const count = (field: string) => asNonNegative(valueAt(usage, field));
  const uncached = count('input_tokens');
  const cacheRead = count('cache_read_input_tokens') ?? 0;
  const cacheWrite = count('cache_creation_input_tokens') ?? 0;

  const input = uncached === undefined ? undefined : uncached + cacheRead + cacheWrite;
  return { input, output: count('output_tokens'), cacheRead, cacheWrite };
}

function toFault(status: number | undefined, errorText: string, now: number, usd?: number): Fault {
  const kind = classify(status, errorText);
  const retryAfterMs = waitUntilReset(errorText, now);

  return refusalFault({ server: 'claude', kind, errorText, retryAfterMs, usd }, CLAUDE_ADVICE);
}

export function readResult(
  { status, stdout, stderr }: ProgramResult,
  now: number,
  scrub: (text: string) => string,
): BackendReply {
  const result = findResult(stdout);
  if (!result) {
    const errorText = scrub(
      stderr.trim() || stdout.trim() || t`it ended with ${status} and no result`,
    );
    const failedBeforeCall = classify(undefined, errorText) !== 'server';
    throw toFault(undefined, errorText, now, failedBeforeCall ? 0 : undefined);
  }

  const tokens = tokenCounts(valueAt(result, 'usage'));
  const subtype = asText(valueAt(result, 'subtype'));
  const text = asText(valueAt(result, 'result'));
  const errors = asList(valueAt(result, 'errors')).map(asText).join(' ');
  const stopReason = valueAt(result, 'stop_reason');
  const truncated = stopReason === 'max_tokens';

  if (hasRemovedImage(stdout)) {
    return {
      text: '',
      refusal: { kind: 'filtered', reason: t`the API could not process it` },
      ...tokens,
    };
  }

  // An API error has the subtype "success", with `is_error` set.
  if (!valueAt(result, 'is_error') && subtype === 'success') {
    const structured = valueAt(result, 'structured_output');
    return { text: structured ? JSON.stringify(structured) : text, truncated, ...tokens };
  }

  // The model works but gave a bad answer. An empty reply makes the engine ask again.
  if (subtype === 'error_max_structured_output_retries') {
    // The CLI reports no tokens for the last attempt. Without counts, the worst case is booked.
    const counts = tokens.input ? tokens : {};
    return { text: '', truncated: truncated || BROKEN_JSON_ERROR.test(errors), ...counts };
  }
  if (OUTPUT_LIMIT_ERROR.test(text)) return { text: '', truncated: true, ...tokens };

  if (stopReason === 'refusal') {
    return { text: '', refusal: { kind: 'filtered', reason: text || stopReason }, ...tokens };
  }

  const errorText = text || errors || subtype;
  const apiStatus = asNonNegative(valueAt(result, 'api_error_status'));
  throw toFault(apiStatus, scrub(errorText), now, tokens.input ? undefined : 0);
}
