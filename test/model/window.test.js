import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engineFor, failure, PRICED, PROMPT } from '../support/engine.js';
import { engineAt, homeFor } from '../support/home.js';
import { lifeOn, providerFor, tokensIn } from '../support/provider.js';
import { completion, goodModel, serve } from '../support/servers.js';

const LONG = { ...PROMPT, material: { page: 'The tide comes in twice a day. '.repeat(900) } };
const sizeOf = ({ json }) => tokensIn(json.messages.map(({ content }) => content).join(''));
const calls = (server) => server.requests.filter(({ json }) => json);
const answer = (prompt_tokens) => completion({ age: 3 }, { prompt_tokens });

for (const [source, message, data] of [
  ['the refusal', 'The maximum context length is 2048 tokens.', []],
  ['the listing', 'Prompt too long', [{ id: 'big', max_model_len: 2048 }]],
  ['shorter and shorter tries', 'Prompt too long', []],
]) {
  test(`the real window is learned from ${source}, and the next prompt fits at once`, async (t) => {
    const { server, ctx } = await engineFor(t, (request) => {
      if (!request.json) return { body: { data } };
      return sizeOf(request) > 2048 ? failure(400, { message }) : answer(100);
    });

    assert.deepEqual(await ctx.engine.ask(LONG), { age: 3 });
    const count = calls(server).length;
    await ctx.engine.ask(LONG);

    assert.equal(calls(server).length, count + 1);
    assert.ok(sizeOf(calls(server).at(-1)) > 1000);
    assert.deepEqual(ctx.health.problems(), {});
  });
}

test("OpenRouter's listed window is used from the first call, and an expiring model is reported", async (t) => {
  const data = [{ id: 'big', context_length: 2048, expiration_date: '2027-04-01' }];
  const { server, ctx } = await engineFor(
    t,
    ({ json }) => (json ? answer(100) : { body: { data } }),
    {
      backend: 'openrouter',
      ...PRICED,
    },
  );
  await ctx.engine.ask(LONG);

  assert.ok(sizeOf(calls(server)[0]) < 2048);
  assert.match(ctx.health.problems()['listing big'].message, /big as expiring on 2027-04-01/);
});

test('a server that cuts a prompt silently is found out by its count, and is asked again', async (t) => {
  const { server, ctx } = await engineFor(t, (request) => answer(Math.min(4096, sizeOf(request))));
  await ctx.engine.ask(LONG);
  assert.ok(sizeOf(calls(server).at(-1)) < 4000);
});

test('a count that only happens to be a round number changes nothing', async (t) => {
  let first;
  const { server, ctx } = await engineFor(t, (request) => {
    first ??= sizeOf(request);
    return answer(Math.round((4096 * sizeOf(request)) / first));
  });

  for (const _ of [1, 2]) await ctx.engine.ask(LONG);
  assert.deepEqual(
    calls(server).map((call) => sizeOf(call) === first),
    [true, false, true],
  );
});

test('the window is remembered after a restart, until engine.contextTokens changes', async (t) => {
  const tooLong = failure(400, { message: 'It exceeds the available context size', n_ctx: 4096 });
  const isTooLong = (request) => sizeOf(request) > 4096;
  const server = await serve(t, (request) => (isTooLong(request) ? tooLong : goodModel(request)));
  const configWith = (contextTokens) => ({
    engine: engineAt(server, { contextTokens }),
    web: { enabled: false },
  });
  const home = homeFor(t, configWith(32_000));

  async function refusalsAfterMessage() {
    for (const word of ['tide', 'moon', 'salt']) await home.hh('say', `${word} `.repeat(1500));
    await home.hh('run', '--steps', '1');
    return server.requests.filter(isTooLong).length;
  }

  assert.deepEqual([await refusalsAfterMessage(), await refusalsAfterMessage()], [1, 1]);
  home.write('config.json', { ...home.doc('../config'), ...configWith(16_000) });
  assert.equal(await refusalsAfterMessage(), 2);
});

test('on a window of 2048 tokens, the default persona answers "hi"', async (t) => {
  const provider = await providerFor(t);
  const { say } = await lifeOn(t, [provider], { contextTokens: 64_000 });
  provider.intercept = ({ input, json }) =>
    input + json.max_tokens > 2048 &&
    failure(400, { message: 'The maximum context length is 2048 tokens.' });

  const [said] = await say('hi');
  assert.ok(said.replyTo, said.text);
});
