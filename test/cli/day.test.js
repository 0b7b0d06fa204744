import assert from 'node:assert/strict';
import { test } from 'node:test';
import { homeFor } from '../support/home.js';

test("a late sleeper's day runs from waking to waking, in Chinese", async (t) => {
  const home = homeFor(t, {}, { HH_PERSONA: 'achen' });
  await home.hh('dry', '--days', '3', '--seed', '1', '--start', '2027-03-09');

  const day = await home.json('day', '昨天', '--dry');
  assert.deepEqual([day[0].kind, day[0].at.slice(0, 10)], ['wake', '2027-03-10']);
  assert.equal(day.findLast(({ kind }) => kind === 'dream').at.slice(0, 10), '2027-03-11');
  assert.match(
    (await home.hh('day', '-2', '--dry')).stdout,
    /^2027年3月9日.*\n\n10:30 {2}醒 {2}头一回醒来。/,
  );
});

test('the day words of every built-in language work with an English persona', async (t) => {
  const home = homeFor(t);
  await home.hh('dry', '--days', '3', '--seed', '1', '--start', '2027-03-09');

  const dates = [];
  for (const word of ['Today', '今天', 'yesterday', '昨天', '前天']) {
    dates.push((await home.json('journal', word, '--dry')).date);
  }
  assert.deepEqual(dates, ['2027-03-11', '2027-03-11', '2027-03-10', '2027-03-10', '2027-03-09']);
});
