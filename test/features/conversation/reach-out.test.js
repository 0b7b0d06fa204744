import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY, HOUR } from '../../../dist/src/lib/units.js';
import { scriptedLife } from '../../support/scripted-life.js';

const FLYING = 'Swifts sleep while they are flying.';
const PERCHED = 'Swifts sleep only while they are perched.';

test('the agent writes first only with news, repeats nothing, and retracts a reversed belief', async (t) => {
  const { ctx, answers, act, read, seen } = await scriptedLife(t);
  assert.deepEqual([(await act('reach_out')).kind, seen().length], ['held', 0]);

  await read('a.example', PERCHED);
  answers.reach_out = { message: PERCHED, send: true };
  assert.equal((await act('reach_out')).story, PERCHED);

  ctx.conversation.hear({ from: 'owner', text: 'huh' });
  await act('reply');
  assert.match(seen('reply')[0], /<earlier>\n\[Mon 2027-03-01 08:00\] me: Swifts sleep only/);
  await ctx.time.sleep(2 * DAY);
  assert.equal((await act('reach_out')).kind, 'held');

  await read('b.example', FLYING, { weigh: () => ({ contradicts: ['1'] }) });
  for (const site of ['c', 'd']) await read(`${site}.example`, FLYING);
  answers.reach_out = { message: '', send: false };
  assert.equal(
    (await act('reach_out')).story,
    `I told you "${PERCHED}" I no longer think so. ${FLYING}`,
  );
});

test('an unprompted message is dropped if it breaks a rule twice, or if quiet hours begin meanwhile', async (t) => {
  const { ctx, answers, act, read, seen } = await scriptedLife(t);
  ctx.on('message/said', () => assert.fail('it spoke'));
  await read('a.example', FLYING);

  answers.reach_out = { message: 'Just checking in.', send: true };
  assert.deepEqual([(await act('reach_out')).kind, seen('reach_out').length], ['held', 2]);

  await read('b.example', 'Moss dries out and lives again.');
  answers.reach_out = () => {
    ctx.time.sleep(16 * HOUR);
    return { message: FLYING, send: true };
  };
  assert.match((await act('reach_out')).story, /wrong hour/);
  assert.deepEqual(ctx.conversation.history('owner'), []);
});

test('speak_out is told the reason for a rejection, and pauses while three drafts wait', async (t) => {
  const { ctx, answers, act, read, seen } = await scriptedLife(t);

  for (const thing of ['Moss', 'Comets', 'Clocks', 'Yeast', 'Maps']) {
    const claim = `${thing} turned out stranger than ${thing.toLowerCase()} had seemed.`;
    await ctx.time.sleep(3 * DAY);
    for (const site of ['a', 'b']) {
      await read(`${site}.example`, claim, { understand: { worth: 10 } });
    }

    const isFull = ctx.outbox.pending().length === 3;
    assert.equal(ctx.acts.get('speak_out').affordance() === 0, isFull, thing);
    answers.speak_out = { post: claim };
    if (!isFull) await act('speak_out');
    if (thing === 'Moss') ctx.outbox.reject(ctx.outbox.pending()[0].id, 'too vague');
  }
  assert.equal(seen('speak_out').length, 4);
  assert.match(seen('speak_out')[1], /too vague/);
  assert.match(ctx.outbox.pending()[0].text, /had seemed\.\n\nhttps:\/\/[ab]\.example\/\S*$/);
});
