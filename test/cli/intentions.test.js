import assert from 'node:assert/strict';
import { test } from 'node:test';
import { conversationHome } from '../support/conversation.js';
import { assertUsageError } from '../support/home.js';
import { completion } from '../support/servers.js';
import { remind } from '../support/talking-life.js';

const NEXT_YEAR = new Date().getUTCFullYear() + 1;

/** The owner has a weekly reminder, and the guest ann has a later one. */
async function homeWithReminders(t) {
  const intends = [
    [remind('put the bins out', '+1d', { repeat: 'weekly' })],
    [remind('call mum', '+2d')],
  ];
  const { home, exchange } = await conversationHome(t, () =>
    completion({ reply: 'Right.', intends: intends.shift() }),
  );
  assert.deepEqual(await home.json('intentions'), []);

  await exchange('remind me to put the bins out');
  await exchange('remind me to call mum', '--as', 'ann');
  const [bins, mum] = await home.json('intentions');
  return { home, bins, mum };
}

test('hh intentions lists, moves and drops, and tells a guest of a change to theirs', async (t) => {
  const { home, bins, mum } = await homeWithReminders(t);
  const { id, when, ...rest } = bins;
  const expected = { kind: 'remind', about: 'put the bins out', repeat: 'weekly' };
  assert.deepEqual(rest, { ...expected, status: 'open', person: 'owner' });

  const rows = (await home.hh('intentions')).stdout.trim().split('\n');
  assert.match(rows[0], new RegExp(`^${id}.*${when.slice(11, 16)}.*put the bins out.*week`));
  assert.match(rows[1], /call mum.*ann/);

  const moved = await home.json(
    'intentions',
    'move',
    id.slice(0, 6),
    `${NEXT_YEAR}-06-01`,
    '18:00',
  );
  assert.deepEqual([moved.when.slice(0, 16), moved.repeat], [`${NEXT_YEAR}-06-01T18:00`, 'weekly']);

  await home.hh('intentions', 'drop', mum.id);
  assert.deepEqual(await home.json('intentions'), [moved]);
  assert.match((await home.hh('intentions', '--all')).stdout, /call mum.*dropped/);

  const [told, ...others] = home.log('messages').slice(2);
  assert.deepEqual([told.to, others], ['cli:ann', []]);
  assert.match(told.text, /Dropped: call mum/);
});

test('hh intentions refuses a wrong verb, id or time, and changes nothing', async (t) => {
  const { home, bins, mum } = await homeWithReminders(t);

  for (const [args, message] of [
    [['snooze', mum.id], /"drop ID" or "move ID WHEN"/],
    [['drop'], /"drop ID"/],
    [['move', mum.id], /"move ID WHEN"/],
    [['move', mum.id, '2020-01-01 10:00'], /already passed/],
    [['move', mum.id, '+900d'], /two years/],
    [['move', mum.id, 'soonish'], /\+20m/],
  ]) {
    await assertUsageError(home, ['intentions', ...args], message);
  }

  const unknown = await home.hh('intentions', 'drop', 'zzzzzz');
  assert.equal(unknown.code, 1);
  assert.match(unknown.stderr, /zzzzzz.*hh intentions/s);
  assert.deepEqual(await home.json('intentions'), [bins, mum]);
});
