// The times of intentions: which are refused, and when one that repeats comes next.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { remind, talkingLife } from '../../support/talking-life.js';

const LONDON = { persona: { timezone: 'Europe/London' } };

test('a time in the past, over two years off, skipped or unreadable is told, and not recorded', async (t) => {
  const { ask, stored } = await talkingLife(t, {}, LONDON);

  for (const [when, why] of [
    ['2027-03-01 07:00', /already passed/],
    ['2029-03-03 08:00', /two years/],
    ['+800d', /two years/],
    ['2027-03-28 01:30', /clocks skip/],
    ['2027-02-30 10:00', /couldn't make a time/],
    ['soonish', /couldn't make a time/],
    ['', /need a day and a time/],
  ]) {
    const answer = await ask('remind me to eat', remind('eat', when));
    assert.match(answer, why);
    assert.doesNotMatch(answer, /Reminder for/);
  }
  assert.deepEqual(stored(), []);
});

test("a time is in the persona's zone, and may be just under two years off", async (t) => {
  const { ask, open } = await talkingLife(t, {}, LONDON);
  const times = ['+1h30m', '2027-03-28 02:00', '2027-10-31 01:30', '2029-02-28 08:00'];
  await ask(
    'remind me to eat',
    times.map((when) => remind('eat', when)),
  );

  assert.deepEqual(
    open().map(({ when }) => new Date(when).toISOString().slice(0, 16)),
    ['2027-03-01T09:30', '2027-03-28T01:00', '2027-10-31T00:30', '2029-02-28T08:00'],
  );
});

test('an offset counts from the message, however late the answer is', async (t) => {
  const { ctx, answers, act, open } = await talkingLife(t);
  ctx.conversation.hear({ from: 'owner', text: 'remind me in twenty minutes to eat' });
  await ctx.time.sleep(5 * 60_000);

  answers.reply = { reply: 'Right.', intends: [remind('eat', '+20m')] };
  await act('reply');
  assert.match(open()[0].when, /T08:20/);
});

/** The period, and the local times at which the reminder must come. The first one is asked for. */
const REPEATS = [
  ['daily', '2027-03-27 08:00', '2027-03-28 08:00', '2027-03-29 08:00'],
  ['daily', '2027-03-27 01:30', '2027-03-28 02:30', '2027-03-29 01:30'],
  ['daily', '2027-10-30 01:30', '2027-10-31 01:30', '2027-11-01 01:30'],
  ['weekdays', '2027-03-04 07:00', '2027-03-05 07:00', '2027-03-08 07:00'],
  ['weekly', '2027-10-26 18:00', '2027-11-02 18:00', '2027-11-09 18:00'],
  ['monthly', '2027-12-31 09:00', '2028-01-31 09:00', '2028-02-29 09:00', '2028-03-31 09:00'],
  ['yearly', '2028-02-29 09:00', '2029-02-28 09:00', '2030-02-28 09:00', '2031-02-28 09:00'],
];

test('a repeat keeps its time of day across clock changes, and its day across month ends', async (t) => {
  for (const [repeat, ...times] of REPEATS) {
    const { ctx, ask, act, sent, open } = await talkingLife(t, {}, LONDON);
    assert.match(await ask('remind me to eat', remind('eat', times[0], { repeat })), /then every/);

    for (const _ of times) {
      await ctx.time.sleep(ctx.acts.get('send_reminder').due() - ctx.time.now());
      await act('send_reminder');
    }
    assert.deepEqual(
      sent.slice(1).map(({ at }) => at.slice(0, 16).replace('T', ' ')),
      times,
    );
    assert.equal(open().length, 1);
  }
});
