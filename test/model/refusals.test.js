import assert from 'node:assert/strict';
import { test } from 'node:test';
import { engineFor, PRICED } from '../support/engine.js';
import { REFUSALS } from '../support/refusals.js';
import { completion } from '../support/servers.js';

test('each refusal is told apart, keeps its words, and gives the window that it names', async (t) => {
  let response;
  const { ctx } = await engineFor(t, () => response, PRICED);
  const backend = ctx.engine.backends.get('openai');
  const request = { name: 'a', model: 'big', system: '', text: 'Hi', schema: {}, maxTokens: 9 };

  for (const { kind, provider, status, body, window } of REFUSALS) {
    response = { status, body };
    const result = await backend.call(request).catch((fault) => fault);
    const label = `${provider}: ${kind}`;

    assert.equal(result.code ?? result.refusal?.kind, kind, label);
    assert.equal(result.details?.contextTokens, window, label);
    assert.doesNotMatch(result.message ?? '', /OURS|\(4\d\d\)/, label);
  }
});

test('a refusal for the region pauses that model alone, and names providers that work', async (t) => {
  const refusal = REFUSALS.find(({ kind }) => kind === 'region');
  const { ctx, ask } = await engineFor(t, () => refusal, PRICED);

  await assert.rejects(ask, { code: 'region', message: /your region.*openrouter-cn/ });
  assert.deepEqual([ctx.engine.isReady('deep'), ctx.engine.isReady('fast')], [false, true]);
});

test("Mistral's list of refused fields is read, without our own text that it repeats", async (t) => {
  const detail = [{ loc: ['body', 'chat_template_kwargs'], msg: 'Extra inputs', input: 'flagged' }];
  const { server, ask } = await engineFor(t, ({ json }) =>
    json.chat_template_kwargs
      ? { status: 422, body: { message: { detail } } }
      : completion({ age: 3 }),
  );

  assert.deepEqual(await ask(), { age: 3 });
  assert.equal(server.requests.length, 2);
});
