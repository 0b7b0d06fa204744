// A reminder comes on time, whatever state the agent is in.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Fault } from '../../../dist/src/lib/fault.js';
import { DAY, HOUR } from '../../../dist/src/lib/units.js';
import { remind, talkingLife } from '../../support/talking-life.js';

const PILL = 'remind me to take the pill';
const timesOf = (messages) => messages.map(({ at }) => at.slice(0, 19));

test('a reminder comes on time in the planned words, and does not count as writing first', async (t) => {
  const { ctx, ask, live, stored } = await talkingLife(t);
  await ask(PILL, remind('take the pill', '+20m', { words: 'Time to take the pill.' }));

  const sent = await live(HOUR);
  assert.deepEqual(
    [timesOf(sent), sent[0].text],
    [['2027-03-01T08:20:00'], 'Time to take the pill.'],
  );
  assert.deepEqual([stored()[0].status, ctx.people.get('owner').unanswered], ['kept', 0]);
});

test('a reminder comes in sleep and in the quiet hours, and wakes nothing', async (t) => {
  const { ctx, ask, live, prompts } = await talkingLife(t, {}, { start: '2027-03-01T20:00:00Z' });
  await ask(PILL, remind('take the pill', '2027-03-02 03:00'));
  await live(6 * HOUR);
  assert.deepEqual([ctx.clock.phase(), ctx.outlets.isQuiet()], ['asleep', true]);

  const calls = prompts.length;
  const sent = await live(2 * HOUR);
  assert.deepEqual(timesOf(sent), ['2027-03-02T03:00:00']);
  assert.match(sent[0].text, /take the pill/);
  assert.deepEqual([ctx.clock.phase(), prompts.length], ['asleep', calls]);
});

test('a reminder comes when the allowance is spent, to the owner and to a guest', async (t) => {
  const { ask, live, prompts } = await talkingLife(t, { engine: { maxCallsPerDay: 2 } });
  await ask(PILL, remind('take the pill', '+1h'), 'cli:ann');
  await ask(PILL, remind('take the pill', '+2h'));

  assert.deepEqual(
    (await live(3 * HOUR)).map(({ to, at }) => [to, at.slice(11, 19)]),
    [
      ['cli:ann', '09:00:00'],
      ['owner', '10:00:00'],
    ],
  );
  assert.equal(prompts.length, 2);
});

test('a reminder comes while the model is down, in the language in which it was asked for', async (t) => {
  const { ctx, say, live } = await talkingLife(t);
  await say('一小时后提醒我吃药', { reply: '好的。', intends: [remind('吃药', '+1h')] });
  t.mock.method(ctx.engine.backends.get('offline'), 'call', async () => {
    throw new Fault('server', 'It is down.');
  });

  const sent = await live(2 * HOUR);
  assert.deepEqual(timesOf(sent), ['2027-03-01T09:00:00']);
  assert.match(sent[0].text, /^[^a-z]*吃药[^a-z]*$/i);
});

test('after downtime a reminder comes once and says that it is late, even if it repeats', async (t) => {
  const { ctx, ask, live, open } = await talkingLife(t);
  await ask(PILL, remind('take the pill', '2027-03-01 18:00', { repeat: 'daily' }));
  await ctx.time.sleep(5 * DAY);

  const sent = await live(HOUR);
  assert.equal(sent.length, 1);
  assert.match(sent[0].text, /late.*18:00.*take the pill/);
  assert.match(open()[0].when, /^2027-03-06T18:00/);
});

test('planned words that do not name the subject are replaced by fixed ones', async (t) => {
  const { ask, live } = await talkingLife(t);
  await ask(PILL, remind('take the pill', '+5m', { words: 'Sure, will do!' }));

  assert.match((await live(HOUR))[0].text, /take the pill/);
});

test('asking once more for a reminder that repeats does not end the repeat', async (t) => {
  const { ask, open } = await talkingLife(t);
  await ask(PILL, remind('take the pill', '2027-03-01 09:00', { repeat: 'daily' }));
  await ask(PILL, remind('take the pill', '2027-03-01 09:00'));

  assert.equal(open()[0].repeat?.period, 'daily');
});
