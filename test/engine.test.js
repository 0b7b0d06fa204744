import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as s from '../dist/src/lib/schema.js';
import { appFor } from './support/app.js';
import { engineAt } from './support/home.js';
import { completion, serve } from './support/servers.js';

const KEY = 'sk-test-0123456789';
const PROMPT = {
  name: 'age',
  tier: 'deep',
  text: 'How old?',
  schema: s.object({ age: s.integer({ minimum: 0 }) }),
};
const PRICED = { prices: { big: { input: 10, output: 100 } } };

const failure = (status, error, headers) => ({ status, headers, body: { error } });
const booked = (home) => home.log('ledger').filter((line) => 'usd' in line);

async function setUp(t, handle, settings) {
  const server = await serve(t, handle);
  Object.assign(process.env, { OPENROUTER_API_KEY: KEY, OPENAI_API_KEY: KEY });
  const { ctx, home } = await appFor(t, { engine: engineAt(server, settings) });
  return { server, ctx, home, ask: () => ctx.engine.ask(PROMPT) };
}

function openRouter(t, answer, listing = {}) {
  const data = [{ id: 'big', pricing: { prompt: '0.000002', completion: '0.00001' }, ...listing }];
  return setUp(t, (request) => (request.url === '/models' ? { body: { data } } : answer), {
    backend: 'openrouter',
  });
}

test('openrouter reserves from its listing, books what the reply says, and turns reasoning off', async (t) => {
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

test('an answer that broke off is a failure, and what the provider billed is booked', async (t) => {
  const usage = { cost: 0, is_byok: true, cost_details: { upstream_inference_cost: 0.0003 } };
  const { home, ask } = await openRouter(t, completion({ age: 3 }, usage, 'error'));

  await assert.rejects(ask, { code: 'server', message: /broke off/ });
  assert.equal(booked(home)[0].usd, 0.0003);
});

test("openrouter's word on whether to try again is taken", async (t) => {
  const refused = (status, retryable) =>
    openRouter(t, failure(status, { message: 'No endpoints', availability: { retryable } }));
  await assert.rejects((await refused(404, true)).ask, { code: 'server' });

  const { ctx, ask } = await refused(503, false);
  t.mock.timers.enable({ apis: ['Date'], now: Date.now() });
  await assert.rejects(ask, { code: 'server' });
  t.mock.timers.tick(30 * 60_000);
  assert.equal(ctx.engine.isReady('deep'), false);
});

test('a listed price that is no price does not make a model free', async (t) => {
  for (const rate of ['-1', '', null]) {
    const pricing = { prompt: rate, completion: rate };
    const { ctx } = await openRouter(t, completion({ age: 1 }), { pricing });
    assert.equal((await ctx.engine.backends.get('openrouter').describe('big')).price, undefined);
  }
});

test('a schema with an optional property, however deep, is not called strict', async (t) => {
  const { server, ctx } = await setUp(t, () => completion({ pets: [] }));
  const schema = s.object({ pets: s.array(s.object({ age: s.optional(s.integer()) })) });
  await ctx.engine.ask({ ...PROMPT, schema });

  assert.equal(server.requests[0].json.response_format.json_schema.strict, false);
});

test('a local server is asked not to reason, until it objects to being asked', async (t) => {
  const { server, ask } = await setUp(t, ({ json }) =>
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

test('a model that spends its whole limit on reasoning is given room from then on', async (t) => {
  const usage = { completion_tokens_details: { reasoning_tokens: 300 } };
  const { ask } = await setUp(t, ({ json }) =>
    json.max_tokens > 1024 ? completion({ age: 1 }, usage) : completion('', usage, 'length'),
  );

  await assert.rejects(ask, { code: 'invalid' });
  assert.deepEqual(await ask(), { age: 1 });
});

test('ollama leaves room for a model that cannot stop thinking', async (t) => {
  const body = { message: { content: '{"age": 4}', thinking: 'Four?' } };
  const { server, ask } = await setUp(t, () => ({ body }), { backend: 'ollama', deep: 'gpt-oss' });
  await ask();

  const { think, options } = server.requests[0].json;
  assert.deepEqual([think, options.num_predict > 1024], ['low', true]);
});

test('openai steps down through the ways of asking for JSON, and remembers', async (t) => {
  const { server, home, ask } = await setUp(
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
  const { server, home, ask } = await setUp(t, () => ({ body }), {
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

const REFUSALS = [
  [
    'openai',
    'key',
    failure(401, { message: `Authentication Fails, Your api key: ${KEY} is invalid` }),
    /refused the API key/,
  ],
  [
    'openai',
    'quota',
    failure(429, { message: 'You exceeded your quota', type: 'insufficient_quota' }),
    /quota is spent/,
  ],
  [
    'openai',
    'context',
    failure(400, { message: "This model's maximum context length is 4096 tokens." }),
    /contextTokens/,
  ],
  ['openai', 'server', { status: 502, body: '<html>Bad gateway</html>' }, /failed \(502\)/],
  [
    'openrouter',
    'quota',
    failure(402, { code: 402, message: 'Insufficient credits' }),
    /Add credit/,
  ],
  [
    'openrouter',
    'model',
    failure(400, { code: 400, message: 'big is not a valid model ID' }),
    /no such model/,
  ],
  [
    'openrouter',
    'rate',
    failure(429, {
      message: 'Provider returned error',
      metadata: { raw: 'rate-limited upstream' },
    }),
    /upstream/,
  ],
  [
    'openrouter',
    'context',
    failure(400, { metadata: { raw: 'Too much', error_type: 'context_length_exceeded' } }),
    /Too much.*contextTokens/,
  ],
  ['ollama', 'model', failure(404, "model 'big' not found"), /no such model.*not found/],
];

for (const [backend, code, answer, message] of REFUSALS) {
  test(`${backend}: a "${code}" failure is told in a line, costs nothing, and is not hammered`, async (t) => {
    const { server, ctx, home, ask } = await setUp(t, () => answer, { backend, ...PRICED });
    await assert.rejects(ask, { code, message });
    await assert.rejects(ask, { code });

    assert.equal(server.requests.filter((request) => request.json).length, 1);
    assert.equal(ctx.engine.isReady('deep'), false);
    assert.equal(booked(home)[0].usd, 0);

    const problems = Object.values(ctx.health.problems());
    assert.equal(problems.length, 1);
    assert.doesNotMatch(problems[0].message, new RegExp(`\n|${KEY}`));
  });
}

test('it stays away for as long as Retry-After says, and the problem ends with a success', async (t) => {
  const answers = [
    failure(429, { message: 'Slow down' }, { 'retry-after': '600' }),
    completion({ age: 5 }),
  ];
  const { ctx, ask } = await setUp(t, () => answers.shift());
  t.mock.timers.enable({ apis: ['Date'], now: Date.now() });

  await assert.rejects(ask, { code: 'rate' });
  t.mock.timers.tick(599_000);
  assert.equal(ctx.engine.isReady('fast'), false);

  t.mock.timers.tick(2000);
  await ask();
  assert.deepEqual(ctx.health.problems(), {});
});

test('a server that is down costs nothing, and one that never answers costs the worst case', async (t) => {
  const down = await setUp(t, () => {}, PRICED);
  await down.server.close();
  await assert.rejects(down.ask, {
    code: 'unreachable',
    message: /nothing is listening there\. Start the server/,
  });
  assert.equal(booked(down.home)[0].usd, 0);

  const silent = await setUp(t, () => {}, { ...PRICED, timeoutSeconds: 1 });
  await assert.rejects(silent.ask, { code: 'timeout' });
  assert.equal(booked(silent.home)[0].usd, silent.home.log('ledger')[0].reserved);
});

test('a bad answer gets one more try, which is told what was wrong', async (t) => {
  const answers = [completion({ age: 'old' }), completion('{"age": ', {}, 'length')];
  const { server, ask } = await setUp(t, () => answers.shift());

  await assert.rejects(ask, { code: 'invalid', message: /cut off/ });
  assert.equal(server.requests.length, 2);
  assert.match(server.requests[1].json.messages.at(-1).content, /"age" must be a whole number/);
});

test('calls made at once cannot pass either ceiling', async (t) => {
  for (const ceiling of [{ ...PRICED, maxUsdPerDay: 0.08 }, { maxCallsPerDay: 2 }]) {
    const { server, ask } = await setUp(t, () => completion({ age: 1 }), ceiling);
    const results = await Promise.allSettled([ask(), ask(), ask(), ask()]);

    assert.equal(server.requests.length, 2);
    assert.deepEqual(
      results.slice(2).map(({ reason }) => reason.code),
      ['budget', 'budget'],
    );
  }
});

test('a model of unknown price is never called', async (t) => {
  const { ctx } = await appFor(t, { engine: { backend: 'mine', deep: 'mystery' } });
  ctx.engine.backends.define({ name: 'mine', call: () => assert.fail('it was called') });
  await assert.rejects(ctx.engine.ask(PROMPT), { code: 'price', message: /engine\.prices/ });
});
