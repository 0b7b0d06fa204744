import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { test } from 'node:test';
import { conversationHome } from '../support/conversation.js';
import { engineFor, failure, KEY, PROMPT } from '../support/engine.js';
import { assertUsageError } from '../support/home.js';
import { completion } from '../support/servers.js';

test('hh calls shows the last requests and answers whole, until something is forgotten', async (t) => {
  const { home, model, exchange } = await conversationHome(t);
  assert.deepEqual(await home.json('calls'), []);

  await exchange('first');
  await exchange(`${'The harbour was grey. '.repeat(100)}ZORBLE`);
  const { stdout } = await home.hh('calls', '1');

  for (const { content } of model.requests[1].json.messages) assert.ok(stdout.includes(content));
  assert.equal(stdout.match(/Hello yourself\.","learned/g).length, 1);
  assert.equal((await home.json('calls')).length, 2);
  await assertUsageError(home, ['calls', 'many'], /number of calls/);

  await home.hh('forget', home.log('episodes').at(-1).id);
  assert.deepEqual(await home.json('calls'), []);
});

test('the record of calls is capped in count and in size', async (t) => {
  const { ctx, home } = await engineFor(t, () => completion({ age: 7 }), { contextTokens: 99_000 });
  ctx.store.claim();

  async function askMany(count, padding) {
    for (let n = 1; n <= count; n++)
      await ctx.engine.ask({ ...PROMPT, text: `No. ${n}.${padding}` });
    ctx.store.commit();
    return home.json('calls', '999');
  }

  const calls = await askMany(22, '');
  assert.deepEqual([calls.length, calls[0].text.split('\n')[0]], [20, 'No. 3.']);

  assert.match((await askMany(5, ' word'.repeat(16_000))).at(-1).text, /^No\. 5\./);
  assert.ok(statSync(home.path('state/calls.jsonl')).size <= 300_000);
});

test('a failed call is on record with its cause, and without the key', async (t) => {
  const { ctx, home, ask } = await engineFor(t, () => failure(401, { message: `Bad key ${KEY}` }));
  ctx.store.claim();
  await assert.rejects(ask());
  ctx.store.commit();

  assert.match((await home.hh('calls')).stdout, /How old\?.*Bad key/s);
  assert.ok(!home.read('state/calls.jsonl').includes(KEY));
});
