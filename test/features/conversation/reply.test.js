import assert from 'node:assert/strict';
import { test } from 'node:test';
import { conversationHome } from '../../support/conversation.js';
import { scriptedLife } from '../../support/scripted-life.js';
import { ANSWERS } from '../../support/servers.js';

test('the agent remembers a fact about a person for weeks, until told to forget it', async (t) => {
  const { ctx, answers, act, seen, night } = await scriptedLife(t);
  async function say(text, learned = '') {
    answers.reply = { ...ANSWERS.reply, learned };
    ctx.conversation.hear({ from: 'owner', text });
    await act('reply');
    return seen('reply').at(-1);
  }

  await say('my dog is called Biscuit', 'Their dog is called Biscuit.');
  await say('hello', 'They own a yacht.');
  for (let n = 0; n < 8; n++) await say(`filler ${n}`);
  await night(20);

  const prompt = await say('what is my dog called?');
  assert.match(
    prompt,
    /<about-them>\n2027-03-01 Their dog is called Biscuit\.\n<.*<said-before>.*2027-03-01 them: my dog is called/s,
  );

  ctx.store.erase((await ctx.memory.recall('Biscuit'))[0].id);
  assert.doesNotMatch(await say('what is my dog called?'), /Biscuit/);
});

test('a new agent answers "hi" with a request of under 6,000 bytes, in either language', async (t) => {
  for (const HH_PERSONA of ['wren', 'xiaoman']) {
    const { home, model, exchange } = await conversationHome(t);
    home.env.HH_PERSONA = HH_PERSONA;
    const request = await exchange('hi');
    assert.equal(model.requests.length, 1);
    assert.ok(Buffer.byteLength(request) < 6000, `${Buffer.byteLength(request)} bytes`);
  }
});
