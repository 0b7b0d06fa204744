import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as s from '../../dist/src/lib/schema.js';
import { engineFor, failure, KEY, PRICED, PROMPT } from '../support/engine.js';
import { completion } from '../support/servers.js';

const booked = (home) => home.log('ledger').filter((line) => 'usd' in line);

function openRouter(t, answer, listing = {}) {
  const data = [{ id: 'big', pricing: { prompt: '0.000002', completion: '0.00001' }, ...listing }];
  return engineFor(t, (request) => (request.url === '/models' ? { body: { data } } : answer), {
    backend: 'openrouter',
  });
}

test('openrouter reserves from its listing, books the cost in the reply, and turns reasoning off', async (t) => {
  const padded = {
    body: `\n   \n${JSON.stringify(completion({ age: 30 }, { cost: 0.000241, is_byok: false }).body)}`,
  };
  const { server, home, ask } = await openRouter(t, padded, {
    supported_parameters: ['reasoning'],
  });
  assert.deepEqual(await ask(), { age: 30 });

  const { json, headers } = server.requests[1];
  assert.equal(headers.authorization, `Bearer ${KEY}`);
  assert.deepEqual(
    [json.max_tokens, json.reasoning, json.response_format.json_schema.strict],
    [300, { effort: 'none' }, true],
  );
  assert.ok(home.log('ledger')[0].reserved > 0.003);
  assert.equal(booked(home)[0].usd, 0.000241);
});

test("openrouter adds the provider's bill for the owner's own key, and room for forced reasoning", async (t) => {
  const usage = { cost: 0, is_byok: true, cost_details: { upstream_inference_cost: 0.0003 } };
  const { server, home, ask } = await openRouter(t, completion({ age: 1 }, usage), {
    reasoning: { mandatory: true },
  });
  await ask();

  assert.equal(booked(home)[0].usd, 0.0003);
  assert.ok(server.requests[1].json.max_tokens > 1024 + 300);
});

test('a fee for each request is part of the worst case', async (t) => {
  const pricing = { prompt: '0', completion: '0', request: '0.04' };
  const { home, ask } = await openRouter(t, completion({ age: 1 }, { cost: 0.04 }), { pricing });
  await ask();

  assert.equal(home.log('ledger')[0].reserved, 0.04);
});

test('a prompt leaves room in the window for forced reasoning', async (t) => {
  const sizes = [];

  for (const listing of [{}, { reasoning: { mandatory: true } }]) {
    const { server, ctx } = await openRouter(t, completion({ age: 1 }), listing);
    await ctx.engine.ask({ ...PROMPT, material: { page: 'word '.repeat(50_000) } });
    sizes.push(JSON.stringify(server.requests[1].json.messages).length);
  }
  assert.ok(sizes[1] < sizes[0] - 3000, `${sizes}`);
});

test('an error inside a 200 is a failure, whatever text came with it', async (t) => {
  const choice = {
    finish_reason: 'error',
    message: { content: '{"age": 3}' },
    error: { code: 502, message: 'Provider died' },
  };
  const { ask } = await openRouter(t, { body: { choices: [choice] } });
  await assert.rejects(ask, { code: 'server', message: /Provider died/ });
});

test('an interrupted answer is a failure, and what the provider billed is booked', async (t) => {
  const usage = { cost: 0, is_byok: true, cost_details: { upstream_inference_cost: 0.0003 } };
  const { home, ask } = await openRouter(t, completion({ age: 3 }, usage, 'error'));

  await assert.rejects(ask, { code: 'server', message: /broke off/ });
  assert.equal(booked(home)[0].usd, 0.0003);
});

test('openrouter\'s "retryable" flag decides whether to retry', async (t) => {
  const refused = (status, retryable) =>
    openRouter(t, failure(status, { message: 'No endpoints', availability: { retryable } }));
  await assert.rejects((await refused(404, true)).ask, { code: 'server' });

  const { ctx, ask } = await refused(503, false);
  t.mock.timers.enable({ apis: ['Date'], now: Date.now() });
  await assert.rejects(ask, { code: 'server' });
  t.mock.timers.tick(30 * 60_000);
  assert.equal(ctx.engine.isReady('deep'), false);
});

test('an invalid listed price does not make a model free', async (t) => {
  for (const rate of ['-1', '', null]) {
    const pricing = { prompt: rate, completion: rate };
    const { ctx } = await openRouter(t, completion({ age: 1 }), { pricing });
    assert.equal((await ctx.engine.backends.get('openrouter').describe('big')).price, undefined);
  }
});

test('a schema with an optional property at any depth is not sent as strict', async (t) => {
  const { server, ctx } = await engineFor(t, () => completion({ pets: [] }));
  const schema = s.object({ pets: s.array(s.object({ age: s.optional(s.integer()) })) });
  await ctx.engine.ask({ ...PROMPT, schema });

  assert.equal(server.requests[0].json.response_format.json_schema.strict, false);
});

test('a local server is asked not to reason, until it rejects that option', async (t) => {
  const { server, ask } = await engineFor(t, ({ json }) =>
    json.chat_template_kwargs
      ? failure(400, 'Unrecognized request argument: chat_template_kwargs')
      : completion({ age: 1 }),
  );
  await ask();
  await ask();

  assert.deepEqual(
    server.requests.map(({ json }) => json.chat_template_kwargs),
    [{ enable_thinking: false }, undefined, undefined],
  );
});

test('a model that spends its whole token limit on reasoning is asked again with a higher one', async (t) => {
  const usage = { completion_tokens_details: { reasoning_tokens: 300 } };
  const { ask } = await engineFor(t, ({ json }) =>
    json.max_tokens > 1024 ? completion({ age: 1 }, usage) : completion('', usage, 'length'),
  );

  assert.deepEqual(await ask(), { age: 1 });
});

test('ollama leaves room for a model that cannot stop thinking', async (t) => {
  const body = { message: { content: '{"age": 4}', thinking: 'Four?' } };
  const { server, ask } = await engineFor(t, () => ({ body }), {
    backend: 'ollama',
    deep: 'gpt-oss',
  });
  await ask();

  const { think, options } = server.requests[0].json;
  assert.deepEqual([think, options.num_predict > 1024], ['low', true]);
});

test('openai falls back through the ways of asking for JSON, and remembers which one works', async (t) => {
  const { server, home, ask } = await engineFor(
    t,
    ({ json }) => {
      if (json.max_tokens) {
        return failure(400, {
          message: "Unsupported parameter: use 'max_completion_tokens' instead.",
        });
      }
      if (json.response_format.type === 'json_schema') {
        return failure(400, { message: 'This response_format type is unavailable now' });
      }
      return completion('<think>maybe {"age": 1}</think>\n```json\n{"age": 2}\n```');
    },
    PRICED,
  );

  assert.deepEqual([await ask(), await ask()], [{ age: 2 }, { age: 2 }]);
  assert.equal(server.requests.length, 4);
  assert.equal(booked(home)[0].usd, 0.002);
});

test('ollama is asked natively, with its context size and no stream', async (t) => {
  const body = {
    message: { role: 'assistant', content: '{"age": 4}' },
    done: true,
    done_reason: 'stop',
    eval_count: 7,
  };
  const { server, home, ask } = await engineFor(t, () => ({ body }), {
    backend: 'ollama',
    contextTokens: 2048,
  });
  assert.deepEqual(await ask(), { age: 4 });

  const { url, json } = server.requests[0];
  assert.deepEqual(
    [url, json.stream, json.think, json.truncate, json.options.num_ctx],
    ['/api/chat', false, false, false, 2048],
  );
  assert.deepEqual(json.format.required, ['age']);
  assert.equal(booked(home)[0].usd, 0);
});
