import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readResult } from '../../dist/src/model/backends/claude-result.js';
import { setVariable } from '../support/home.js';

/** A Wednesday. */
const NOW = Date.parse('2026-12-30T14:00:00Z');

function read(fields, now = NOW) {
  const usage = { input_tokens: 0, output_tokens: 0 };
  const result = { type: 'result', subtype: 'success', is_error: true, usage, ...fields };
  try {
    return readResult({ status: 1, stdout: JSON.stringify(result), stderr: '' }, now, String);
  } catch (fault) {
    return fault;
  }
}

function nextTry(result, now = NOW) {
  const { retryAfterMs } = read({ api_error_status: 429, result }, now).details;
  return retryAfterMs && new Date(now + retryAfterMs).toISOString().slice(0, 16);
}

test('the wait ends a minute after the time at which the limit resets', (t) => {
  setVariable(t, 'TZ', 'Asia/Tokyo');

  for (const [words, expected] of [
    ['resets 8:37pm (UTC)', '2026-12-30T20:38'],
    ['resets 8:37\u202fPM (America/New_York)', '2026-12-31T01:38'],
    ['resets 4am (Asia/Calcutta) · contact your admin', '2026-12-30T22:31'],
    ['resets 3pm', '2026-12-31T06:01'],
    ['resets 12am (UTC)', '2026-12-31T00:01'],
    ['resets 12pm (UTC)', '2026-12-31T12:01'],
    ['resets 15:45 (Europe/Berlin)', '2026-12-30T14:46'],
    ['resets 1:59pm (UTC)', '2026-12-30T14:01'],
    ['resets Jan 2, 2027, 1:20pm (UTC)', '2027-01-02T13:21'],
    ['resets Jan 2 at 10am (UTC)', '2027-01-02T10:01'],
    ['resets Dec 31, 9am (UTC)', '2026-12-31T09:01'],
    ['resets Mon 12:00am (UTC)', '2027-01-04T00:01'],
    ['resets Wednesday 9am (UTC)', '2027-01-06T09:01'],
    ['resets tomorrow at 6pm (UTC)', '2026-12-31T18:01'],
    ['resets in 2h 30m', '2026-12-30T16:30'],
    ['Your limit will reset at 3pm (Europe/London).', '2026-12-30T15:01'],
    [`usage limit reached|${NOW / 1000 + 3600}`, '2026-12-30T15:00'],
    ['resets 3pm (Mars/Base)', undefined],
    ['resets Feb 30, 3pm (UTC)', undefined],
    ['resets 25:99', undefined],
    ['resets every month', undefined],
  ]) {
    assert.equal(nextTry(`You've hit your limit · ${words}`), expected, words);
  }
});

test('a reset after a change of the clocks is read at the new offset', () => {
  const now = Date.parse('2027-03-13T20:00:00Z');
  assert.equal(nextTry('resets 9am (America/New_York)', now), '2027-03-14T13:01');
});

test('a passing rate limit is not a spent quota, and a refusal is not an outage', () => {
  const result = 'API Error: Server is temporarily limiting requests (not your usage limit)';
  assert.equal(read({ api_error_status: 429, result }).code, 'rate');
  assert.equal(read({ stop_reason: 'refusal', result: 'flagged' }).refusal.kind, 'filtered');
});

test('a structured answer that was cut off says so, and is not counted as free', () => {
  const subtype = 'error_max_structured_output_retries';
  const errors = ['StructuredOutput was called with input that could not be parsed as JSON.'];

  for (const sign of [{ stop_reason: 'max_tokens' }, { errors }]) {
    assert.deepEqual(read({ subtype, ...sign }), { text: '', truncated: true });
  }
});
