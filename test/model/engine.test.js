import assert from 'node:assert/strict';
import { test } from 'node:test';
import { appFor } from '../support/app.js';
import { engineFor, failure, KEY, PRICED, PROMPT } from '../support/engine.js';
import { completion } from '../support/servers.js';

const booked = (home) => home.log('ledger').filter((line) => 'usd' in line);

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
  test(`${backend}: a "${code}" failure is reported in one line, costs nothing, and is not retried at once`, async (t) => {
    const { server, ctx, home, ask } = await engineFor(t, () => answer, { backend, ...PRICED });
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

test('the engine waits as long as Retry-After says, and a success clears the problem', async (t) => {
  const answers = [
    failure(429, { message: 'Slow down' }, { 'retry-after': '600' }),
    completion({ age: 5 }),
  ];
  const { ctx, ask } = await engineFor(t, () => answers.shift());
  t.mock.timers.enable({ apis: ['Date'], now: Date.now() });

  await assert.rejects(ask, { code: 'rate' });
  t.mock.timers.tick(599_000);
  assert.equal(ctx.engine.isReady('fast'), false);

  t.mock.timers.tick(2000);
  await ask();
  assert.deepEqual(ctx.health.problems(), {});
});

test('a server that is down costs nothing, and one that never answers costs the worst case', async (t) => {
  const down = await engineFor(t, () => {}, PRICED);
  await down.server.close();
  await assert.rejects(down.ask, {
    code: 'unreachable',
    message: /nothing is listening there\. Start the server/,
  });
  assert.equal(booked(down.home)[0].usd, 0);

  const silent = await engineFor(t, () => {}, { ...PRICED, timeoutSeconds: 1 });
  await assert.rejects(silent.ask, { code: 'timeout' });
  assert.equal(booked(silent.home)[0].usd, silent.home.log('ledger')[0].reserved);
});

test('an invalid answer gets one retry, whose prompt says what was wrong', async (t) => {
  const answers = [completion({ age: 'old' }), completion('{"age": ', {}, 'length')];
  const { server, ask } = await engineFor(t, () => answers.shift());

  await assert.rejects(ask, { code: 'invalid', message: /cut off/ });
  assert.equal(server.requests.length, 2);
  assert.match(server.requests[1].json.messages.at(-1).content, /"age" must be a whole number/);
});

test('concurrent calls cannot exceed either ceiling', async (t) => {
  for (const ceiling of [{ ...PRICED, maxUsdPerDay: 0.08 }, { maxCallsPerDay: 2 }]) {
    const { server, ask } = await engineFor(t, () => completion({ age: 1 }), ceiling);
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
