import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MINUTE } from '../../dist/src/lib/units.js';
import { engineFor, PROMPT } from '../support/engine.js';
import { DEEP, lifeOn, providerFor } from '../support/provider.js';
import { completion } from '../support/servers.js';

const prices = { big: { input: 2, output: 10 } };
const answer = (usage) => completion({ age: 3 }, usage);
const assertNear = (usd, expected) => assert.ok(Math.abs(usd - expected) < 1e-8, `${usd}`);

/** Asks until the ceiling refuses. */
async function askAll(ask) {
  for (;;) {
    const error = await ask().then(
      () => {},
      (fault) => fault,
    );
    if (error) return assert.equal(error.code, 'budget');
  }
}

for (const [where, usage] of [
  ['only in the total', { total_tokens: 1310 }],
  ['beside the completion', { completion_tokens_details: { reasoning_tokens: 1200 } }],
  ['past the output limit', { completion_tokens: 1210 }],
]) {
  test(`thinking that is counted ${where} is booked, and reserved for`, async (t) => {
    const { server, ctx, ask } = await engineFor(t, () => answer(usage), {
      prices,
      maxUsdPerDay: 0.06,
    });
    await askAll(ask);

    const bill = (server.requests.length * (100 * 2 + 1210 * 10)) / 1e6;
    assertNear(ctx.budget.today().usd, bill);
    assert.ok(bill > 0.02 && bill <= 0.06, `${bill}`);
  });
}

test("a local gateway's reported cost is booked, and reserved for", async (t) => {
  const headers = { 'x-litellm-response-cost': '0.003' };
  const { server, ctx, ask } = await engineFor(t, () => ({ ...answer(), headers }), {
    maxUsdPerDay: 0.1,
  });
  await askAll(ask);

  assertNear(ctx.budget.today().usd, 0.003 * server.requests.length);
  assert.ok(server.requests.length > 10 && ctx.budget.today().usd <= 0.1);
});

test("a cost that a gateway reported to the doctor is reserved for in the life's first call", async (t) => {
  const headers = { 'x-litellm-response-cost': '0.003' };
  const reply = () => ({ ...completion({ ok: true }), headers });
  const { server, home, ask } = await engineFor(t, reply, { fast: 'big', maxUsdPerDay: 0.004 });

  await home.hh('doctor', '--call');
  const requestsBefore = server.requests.length;

  await assert.rejects(ask(), { code: 'budget' });
  assert.equal(server.requests.length, requestsBefore);
});

test("a gateway's cost of 0 does not make a priced model free", async (t) => {
  const headers = { 'x-litellm-response-cost': '0' };
  const { ctx, ask } = await engineFor(t, () => ({ ...answer(), headers }), { prices });
  await ask();
  assertNear(ctx.budget.today().usd, (100 * 2 + 10 * 10) / 1e6);
});

test('cache reads and writes are booked at their prices, and at safe ones if those are unknown', async (t) => {
  const usage = { prompt_tokens_details: { cached_tokens: 60, cache_write_tokens: 30 } };

  for (const [price, expected] of [
    [{ cacheRead: 0.2, cacheWrite: 4 }, 10 * 2 + 60 * 0.2 + 30 * 4],
    [{}, 10 * 2 + 60 * 2 + 30 * 2.5],
  ]) {
    const big = { ...prices.big, ...price };
    const { ctx } = await engineFor(t, () => answer(usage), { prices: { big } });
    await ctx.engine.ask(PROMPT);
    assertNear(ctx.budget.today().usd, (expected + 10 * 10) / 1e6);
  }
});

test('the identity is marked for the cache during a conversation, at one place, and not for a lone message', async (t) => {
  const provider = await providerFor(t);
  const { say, liveFor, ctx } = await lifeOn(t, [provider]);
  let count = 0;
  provider.intercept = (call) => {
    if (call.name === 'reply')
      call.answer = { reply: ['Tea.', 'Rain.', 'Maps.', 'Owls.', 'Salt.', 'Ink.'][count++] };
  };
  ctx.voice.sections.define({ name: 'more', part: 'who', text: () => 'I like ferns. '.repeat(70) });

  for (const text of ['One?', 'Two?', 'Three?', 'Four?', 'Five?']) await say(text);
  await liveFor(10 * MINUTE);
  await say('Six?');

  const replies = provider.calls.filter(({ name, model }) => name === 'reply' && model === DEEP);
  const marked = replies
    .map(({ json }) => json.messages[0].content[0])
    .map((part) => part.cache_control && part.text);

  assert.deepEqual(marked.map(Boolean), [false, true, true, true, true, false]);
  assert.equal(new Set(marked.slice(1, 5)).size, 1);
  assert.doesNotMatch(marked[1], /It is \w+day/);
});
