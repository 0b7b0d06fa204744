// Writing first: about their life, and as often as they have asked for.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY, HOUR } from '../../../dist/src/lib/units.js';
import { remind, tagged, talkingLife } from '../../support/talking-life.js';

const THINGS = ['Moss', 'Comets', 'Clocks', 'Yeast', 'Maps', 'Bees'];

async function lifeWithNews(t, gaps) {
  const life = await talkingLife(t, { outbound: { quietHours: false, gaps } });
  const things = [...THINGS];

  /** Lets hours pass, reads something new, and resolves to whether it then writes first. */
  async function writesAfter(hours) {
    const message = `${things.shift()} surprised me.`;
    await life.ctx.time.sleep(hours * HOUR);
    await life.read('a.example', message);

    life.answers.reach_out = { send: true, message };
    return (await life.act('reach_out')).kind !== 'held';
  }
  return { ...life, writesAfter };
}

test('it may write first about their life, and asks about each fact once', async (t) => {
  const { ctx, answers, say, act, seen, sent } = await talkingLife(t);
  await say('I started learning the cello', { learned: 'They started learning the cello.' });
  await ctx.time.sleep(2 * DAY);

  answers.reach_out = { send: true, message: 'How is the cello going?' };
  await act('reach_out');
  assert.equal(sent.at(-1).text, 'How is the cello going?');
  assert.match(tagged(seen('reach_out')[0], 'they-said'), /cello/);

  await say('squeaky');
  await ctx.time.sleep(2 * DAY);
  assert.deepEqual([(await act('reach_out')).kind, seen('reach_out').length], ['held', 1]);
});

test('"write more often" and "write less often" change the gap, though the model notices nothing', async (t) => {
  for (const [text, hours, expected] of [
    ['nice one', 12, false],
    ['nice one', 30, true],
    ['write more often', 12, true],
    ['以后多找我聊聊', 12, true],
    ['please write less often', 30, false],
  ]) {
    const { say, writesAfter } = await lifeWithNews(t);
    assert.equal(await writesAfter(0), true);
    await say(text);
    assert.equal(await writesAfter(hours), expected, `${text}, ${hours} hours`);
  }
});

test('"leave me alone this week" holds for a week and then ends, and reminders still come', async (t) => {
  const { ask, say, act, sent, writesAfter, ctx } = await lifeWithNews(t);
  await ask('remind me to pay the rent', remind('pay the rent', '+2d'));
  await ask('exam tomorrow', { kind: 'ask_after', about: 'the exam', when: '+1d' });
  assert.match(await say('leave me alone this week'), /Monday 8 March 2027 08:00/);

  assert.deepEqual(
    [await writesAfter(48), await writesAfter(4 * 24), sent.length],
    [false, false, 3],
  );
  await act('send_reminder');
  assert.match(sent.at(-1).text, /pay the rent/);

  assert.equal(await writesAfter(25), true);
  assert.doesNotMatch(await ctx.voice.identity('owner'), /leave me alone/);
});

test('a request that only the model understands takes effect, and a pause can be ended', async (t) => {
  const { answers, say, writesAfter } = await lifeWithNews(t);
  const asking = (contact, days) => ({ kind: 'none', note: '', replaces: 'none', contact, days });

  answers.correction = asking('pause', 10);
  assert.match(await say('I am off the grid for a bit', { corrected: true }), /11 March/);
  assert.equal(await writesAfter(48), false);

  answers.correction = asking('resume', 0);
  await say('back early', { corrected: true });
  assert.equal(await writesAfter(2), true);
});

test('talk about other people does not change how often it writes', async (t) => {
  const { say } = await talkingLife(t);
  const misread = [];

  for (const text of [
    '他经常给我发消息',
    '老板很少给我发消息',
    '别烦我妈',
    'she should leave me alone',
  ]) {
    if ((await say(text, { reply: 'Hm.' })) !== 'Hm.') misread.push(text);
  }
  assert.deepEqual(misread, []);
});

test("a guest's request for quiet does not silence it towards the owner", async (t) => {
  const { say, writesAfter } = await lifeWithNews(t);
  await say('leave me alone this week', {}, 'cli:ann');

  assert.equal(await writesAfter(2), true);
});

test('outbound.gaps sets the gaps after a message, a conversation and no answer', async (t) => {
  const gaps = { betweenMessagesHours: 2, afterConversationHours: 4, afterUnansweredHours: 10 };
  const { say, writesAfter } = await lifeWithNews(t, gaps);

  assert.deepEqual(
    [await writesAfter(0), await writesAfter(9), await writesAfter(2)],
    [true, false, true],
  );
  await say('nice one');
  assert.deepEqual([await writesAfter(3), await writesAfter(2)], [false, true]);
});

test('outbound.gaps.longestHours caps the wait for a person who does not answer', async (t) => {
  const { writesAfter } = await lifeWithNews(t, { longestHours: 30 });

  assert.deepEqual([await writesAfter(0), await writesAfter(31)], [true, true]);
});

test('outbound.gaps sets the wait after holding back, and before telling an open question', async (t) => {
  const gaps = { afterHoldingBackHours: 2, beforeQuestionHours: 5 };
  const { ctx, say, act } = await lifeWithNews(t, gaps);
  const affordances = [];
  await say('hello');
  ctx.threads.ask('Where do swifts sleep?', []);
  await ctx.time.sleep(1.5 * HOUR);
  await act('reach_out');

  for (const hours of [1, 1.5, 1.5]) {
    await ctx.time.sleep(hours * HOUR);
    affordances.push(ctx.acts.get('reach_out').affordance());
  }
  const [resting, withoutNews, withQuestion] = affordances;
  assert.ok(resting === 0 && withoutNews > 0 && withQuestion > withoutNews, `${affordances}`);
});

test('outbound.gaps.betweenPostsHours sets the gap between posts', async (t) => {
  const { ctx, act, read } = await lifeWithNews(t, { betweenPostsHours: 3 });
  const mayPost = () => ctx.acts.get('speak_out').affordance() > 0;

  for (const claim of ['Moss dries out and lives again.', 'Comets have two tails.']) {
    for (const site of ['a', 'b'])
      await read(`${site}.example`, claim, { understand: { worth: 10 } });
  }
  await act('speak_out');
  assert.equal(mayPost(), false);

  await ctx.time.sleep(3 * HOUR);
  assert.equal(mayPost(), true);
});
