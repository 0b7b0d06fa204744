import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HOUR } from '../../dist/src/lib/units.js';
import { engineFor, failure, KEY, PRICED } from '../support/engine.js';
import { sentBy, wire, withLife } from '../support/file-channel.js';
import { engineAt, homeFor, setVariable } from '../support/home.js';
import { DEEP, lifeOn, PRICES, providerFor } from '../support/provider.js';
import { completion, goodModel, serve } from '../support/servers.js';

const NO_CREDIT = failure(402, { message: 'Insufficient credits' });
const DOWN = failure(503, { message: 'No capacity' });
const textsOf = (said) => said.map(({ text }) => text).join('|');

test('each person is told once that the credit is gone, and only the owner gets the fix', async (t) => {
  const provider = await providerFor(t);
  const { ctx, say, liveFor } = await lifeOn(t, [provider]);
  provider.intercept = () => NO_CREDIT;

  assert.match(textsOf(await say('Hello?')), /^[^|]*credit has run out[^|]*Add credit[^|]*$/);
  assert.deepEqual(await say('Anyone?'), []);
  assert.match(textsOf(await say('你好吗？', 'cli:bo')), /^现在没法回你。[^|a-z]*$/);

  provider.intercept = () => {};
  await liveFor(3 * HOUR);
  assert.deepEqual(ctx.conversation.waiting(), []);

  provider.intercept = () => DOWN;
  assert.match(textsOf(await say('And now?')), /isn't working.*\n\n.*No capacity/);
});

test("once the credit is back, the owner's next message is answered at once", async (t) => {
  const provider = await providerFor(t);
  const { ctx, say } = await lifeOn(t, [provider]);
  provider.intercept = () => NO_CREDIT;
  assert.match(textsOf(await say('Hello?')), /Write to me when that's done/);
  await say('Still nothing?');

  provider.intercept = () => {};
  await say('I added credit');
  assert.deepEqual([ctx.conversation.waiting(), ctx.health.problems()], [[], {}]);
});

test('the owner is told again only when the failure becomes one to repair', async (t) => {
  const provider = await providerFor(t);
  const { said, say, liveFor } = await lifeOn(t, [provider]);

  for (const response of [DOWN, failure(429, { message: 'Slow down' }), NO_CREDIT, DOWN]) {
    provider.intercept = () => response;
    await say('Hello?');
    await liveFor(2 * HOUR);
  }
  assert.deepEqual(
    said.map(({ text }) => /credit/.test(text)),
    [false, true],
  );
});

test('a notice goes to the channel that the message came by, and is not repeated after a restart', async (t) => {
  const server = await serve(t, () => NO_CREDIT);
  const home = wire(homeFor(t, { engine: engineAt(server), web: { enabled: false } }));
  await withLife(home, (ctx) => ctx.conversation.hear({ from: 'owner', text: 'Hi?', via: 'wire' }));

  for (const _ of [1, 2]) await home.hh('run', '--steps', '3');
  assert.match(textsOf(sentBy(home)), /^[^|]*credit has run out[^|]*$/);
});

test('the fallback answers during an outage, and the first model takes over again', async (t) => {
  const providers = [await providerFor(t), await providerFor(t)];
  const fallback = { backend: 'openai', baseUrl: providers[1].url, deep: DEEP };
  const { ctx, say, liveFor } = await lifeOn(t, providers, { fallback, prices: PRICES });
  const replies = () =>
    providers.map(({ calls }) => calls.filter(({ name }) => name === 'reply').length);

  providers[0].intercept = () => NO_CREDIT;
  assert.match(textsOf(await say('Hello?')), /the fallback is answering.*Add credit/);
  assert.match(ctx.health.problems().engine.message, /Add credit/);
  assert.doesNotMatch(textsOf(await say('And what else?')), /fallback/);
  assert.deepEqual(replies(), [0, 2]);

  providers[0].intercept = () => {};
  await liveFor(3 * HOUR);
  await say('What is a tide?');
  assert.deepEqual([replies(), ctx.health.problems()], [[1, 2], {}]);
});

test("the fallback spends under the same ceiling, and never gets the first server's key", async (t) => {
  const other = await serve(t, () => completion({ age: 3 }, { completion_tokens: 200 }));
  const fallback = { backend: 'openai', baseUrl: other.url, deep: 'big' };
  const { server, ask } = await engineFor(t, () => DOWN, {
    fallback,
    ...PRICED,
    maxUsdPerDay: 0.06,
  });

  await ask();
  await ask();
  await assert.rejects(ask, { code: 'budget' });
  assert.equal(server.requests[0].headers.authorization, `Bearer ${KEY}`);
  assert.deepEqual(
    other.requests.map(({ headers }) => headers.authorization),
    [undefined, undefined],
  );
});

test('with both out, the failure is that of the first model', async (t) => {
  const other = await serve(t, () => DOWN);
  setVariable(t, 'OTHER_KEY', 'other-0123456789');
  const fallback = { backend: 'openai', baseUrl: other.url, deep: 'big', keyVariable: 'OTHER_KEY' };
  const { ctx, ask } = await engineFor(t, () => NO_CREDIT, { fallback });

  await assert.rejects(ask, { code: 'quota' });
  assert.equal(other.requests[0].headers.authorization, 'Bearer other-0123456789');
  assert.match(ctx.health.problems().fallback.message, /^Fallback model big/);
  assert.equal(ctx.engine.isReady('deep'), false);
});

test('doctor calls the fallback too, and asks whether a local model is free', async (t) => {
  const answer = (request) => (request.json ? completion({ ok: true }) : goodModel(request));
  const [first, second] = [await serve(t, answer), await serve(t, answer)];
  const fallback = { backend: 'openai', baseUrl: second.url, deep: 'spare' };
  const prices = { big: { input: 0, output: 0 }, small: { input: 0, output: 0 } };
  const home = homeFor(t, { engine: engineAt(first, { fallback, prices }) });

  const { stdout } = await home.hh('doctor', '--call');
  assert.deepEqual(stdout.match(/\w+(?= answered)/g), ['small', 'big', 'spare']);
  assert.deepEqual(stdout.match(/Is \w+ really free/g), ['Is spare really free']);
});
