import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createHostDelays } from '../../../dist/src/features/reading/web/host-delays.js';
import { DAY } from '../../../dist/src/lib/units.js';
import { appFor } from '../../support/app.js';

test('a delay or a backoff from a clock that was a year ahead does not hold up a request', async (t) => {
  const { config, store } = (await appFor(t)).ctx;
  let now = 400 * DAY;
  const time = { now: () => now, iso: String, sleep: (ms) => assert.fail(`It waits ${ms} ms.`) };
  const delays = createHostDelays({ config, store, time });
  const url = new URL('https://a.example/');

  await delays.waitForHost(url);
  delays.recordBackoff(url, { status: 429, headers: {} });
  await assert.rejects(delays.waitForHost(url), /left alone/);

  now -= 365 * DAY;
  await delays.waitForHost(url);
});
