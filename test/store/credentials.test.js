import assert from 'node:assert/strict';
import { test } from 'node:test';
import { wire, wiredConfig, withLife } from '../support/file-channel.js';
import { append } from '../support/format-1.js';
import { filesWith } from '../support/holders.js';
import { homeFor, setVariable } from '../support/home.js';
import { goodModel, serve } from '../support/servers.js';

const KEY = 'sk-or-v1-0123456789abcdef0123';
const OWN_KEY = 'correct-horse-battery-staple';
const TEXT = `Use ${KEY} or ${OWN_KEY} for it.`;

test('a key reaches no file and no prompt, by any way in', async (t) => {
  const model = await serve(t, goodModel);
  const home = wire(homeFor(t, wiredConfig(model), { KETTLE_TOKEN: OWN_KEY }));
  const assertNowhere = (way) =>
    assert.deepEqual(filesWith(home.folder, /0123456789abcdef|horse-battery/), [], way);
  setVariable(t, 'KETTLE_TOKEN', OWN_KEY);

  const [first, second, third] = await withLife(home, ({ outbox }) =>
    ['One.', 'Two.', 'Three.'].map(
      (text) => outbox.add({ kind: 'post', title: 'Post it?', text }).id,
    ),
  );
  for (const command of [['say'], ['reject', first], ['evolve', '--request'], ['about', 'add']]) {
    assert.equal((await home.hh(...command, TEXT)).code, 0);
    assertNowhere(command[0]);
  }

  await withLife(home, async (ctx) => {
    ctx.requests.post('reject', { id: second, reason: TEXT });
    ctx.outbox.reject(third, TEXT);
    ctx.growth.wish(TEXT);
    ctx.conversation.hear({ from: 'owner', text: TEXT });
    ctx.memory.remember({ text: TEXT, url: `https://example.org/?key=${KEY}` });
    ctx.people.note('owner', TEXT, []);
    ctx.store.commit();
    assertNowhere('in process');

    await ctx.life.runSteps(4);
    await ctx.parallel('life/sleep', {});
  });

  const prompts = JSON.stringify(model.requests);
  assertNowhere('after a day');
  assert.match(prompts, /Use \[secret\] or \[secret\]/);
  assert.doesNotMatch(prompts, /0123456789abcdef|horse-battery/);
});

test('a key that an earlier release saved can be erased by its text', async (t) => {
  const home = wire(homeFor(t, wiredConfig(await serve(t, goodModel))));
  await withLife(home, (ctx) => ctx.life.runSteps(0));
  append(home, 'story', { at: new Date().toISOString(), kind: 'heard', text: `It is ${KEY}.` });

  assert.equal((await home.hh('forget', '--matching', KEY, '--yes')).code, 0);
  assert.deepEqual(filesWith(home.folder, /0123456789abcdef/), []);
});
