// The thought for the day, the diary and the dream know the conversation, and what is coming up.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ANSWERS } from '../../support/servers.js';
import { tagged, talkingLife } from '../../support/talking-life.js';

async function lifeAfterTalk(t) {
  const life = await talkingLife(t);
  const intends = [{ kind: 'ask_after', about: 'the ZORBLE exam', when: '2027-03-02 16:00' }];

  await life.say('my ZORBLE exam is tomorrow', { reply: 'Sleep beats cramming.', intends });
  life.answers.orient = ({ text }) => ({
    ...ANSWERS.orient,
    ...(text.includes('ZORBLE') && { thought: 'Their ZORBLE exam is near.' }),
  });
  return life;
}

test('orient, the diary and the dream are told both sides, and what is coming up', async (t) => {
  const { act, seen } = await lifeAfterTalk(t);

  for (const name of ['orient', 'journal', 'dream']) {
    await act(name);
    const prompt = seen(name).at(-1);
    assert.match(tagged(prompt, 'talk'), /them: my ZORBLE exam.*me: Sleep beats cramming/s, name);
    assert.match(tagged(prompt, 'coming-up'), /ZORBLE exam.*2027-03-02 16:00/, name);
  }
});

test("a thought that knows the owner is the owner's alone, and the public one stays clean", async (t) => {
  const { ctx, act, read, seen, promptFor } = await lifeAfterTalk(t);
  assert.match((await act('orient')).story, /ZORBLE/);
  assert.match(await ctx.voice.identity('owner'), /Their ZORBLE exam is near/);
  assert.equal(ctx.voice.thought('public'), ANSWERS.orient.thought);

  await read('a.example', 'The sun raises tides too.');
  await act('ponder');
  const others = [
    await promptFor('what is on your mind?', 'cli:ann'),
    await ctx.voice.identity('public'),
    JSON.stringify(ctx.threads.all()),
    ...['bet', 'understand', 'ponder'].flatMap((name) => seen(name)),
  ];
  assert.doesNotMatch(others.join(), /ZORBLE/);
});

test('orient is one call if there is no news of the owner', async (t) => {
  const { say, act, seen } = await talkingLife(t);
  await say('my exam is tomorrow', {}, 'cli:ann');
  await act('orient');

  assert.equal(seen('orient').length, 1);
});
