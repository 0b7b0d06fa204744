import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as s from '../../dist/src/lib/schema.js';
import { createDialect } from '../../dist/src/model/backends/dialect.js';
import { engineFor, failure, PRICED, PROMPT } from '../support/engine.js';
import { completion } from '../support/servers.js';

const AGE = completion({ age: 3 });
const REQUEST = {
  name: 'a',
  model: 'm',
  system: 'Me.\n\nNow.',
  text: 'Hi',
  schema: {},
  maxTokens: 9,
};
const dialectAt = (host) => createDialect(new URL(`https://${host}`), { jsonMode: 'json_schema' });

test('of a list of content blocks, only the text blocks are the answer', async (t) => {
  const content = [
    { type: 'thinking', thinking: [{ type: 'text', text: '{"age": 99}' }] },
    { type: 'text', text: '{"age"' },
    { type: 'text', text: ': 3}' },
  ];
  const { ask } = await engineFor(t, () => ({ body: { choices: [{ message: { content } }] } }));
  assert.deepEqual(await ask(), { age: 3 });
});

for (const [backend, status, message] of [
  ['openai', 500, 'System role not supported'],
  [
    'openai',
    400,
    "Unsupported value: 'messages[0].role' does not support 'system' with this model.",
  ],
  ['openrouter', 400, 'Developer instruction is not enabled for models/gemma'],
]) {
  test(`${backend}: after "${message}", the system prompt goes in the user's message`, async (t) => {
    const { server, ctx } = await engineFor(
      t,
      ({ json }) => (json?.messages[0].role === 'system' ? failure(status, { message }) : AGE),
      { backend, ...PRICED },
    );
    for (const _ of [1, 2]) await ctx.engine.ask({ ...PROMPT, system: 'I am Test.' });

    const sent = server.requests.flatMap(({ json }) => json?.messages[0] ?? []);
    assert.deepEqual(
      sent.map(({ role }) => role),
      ['system', 'user', 'user'],
    );
    assert.match(sent[2].content, /^I am Test\.\n\nHow old/);
  });
}

test('half of a surrogate pair, or a NUL, leaves the engine from nowhere and enters from nowhere', async (t) => {
  const { server, ctx } = await engineFor(t, () =>
    completion('{"word": "a\\ud83d", "pick": "b\ufffd"}'),
  );
  const answer = await ctx.engine.ask({
    ...PROMPT,
    schema: s.object({ word: s.string(), pick: s.choice(['b\ud83d']) }),
    system: 'One \udc00\0.',
    text: 'Two \ud83d, and 😀.',
    material: { page: 'Three \ud83d.' },
  });

  assert.doesNotMatch(server.requests[0].text, /\\ud[89a-f]|\\u0000/);
  assert.match(server.requests[0].text, /😀/);
  assert.equal(answer.word, 'a\ufffd');
});

test('each provider is asked not to think in its own way, and then to think little', () => {
  const fieldsOf = (dialect) => {
    const { thinking, reasoning_effort, enable_thinking } = dialect.bodyOf(REQUEST);
    return JSON.stringify({ thinking, reasoning_effort, enable_thinking });
  };

  assert.equal(fieldsOf(dialectAt('dashscope-intl.aliyuncs.com')), '{"enable_thinking":false}');
  assert.equal(fieldsOf(dialectAt('api.openai.com')), '{"reasoning_effort":"none"}');
  assert.ok(dialectAt('generativelanguage.googleapis.com').stillThinks());

  const zhipu = dialectAt('open.bigmodel.cn');
  assert.equal(fieldsOf(zhipu), '{"thinking":{"type":"disabled"}}');
  assert.ok(zhipu.adaptTo('该模型始终思考') && zhipu.stillThinks());
  assert.equal(fieldsOf(zhipu), '{"reasoning_effort":"low"}');
});

test('a refusal with another cause does not leave the thinking on', async (t) => {
  let isRefusing = true;
  const { server, ctx } = await engineFor(t, () =>
    isRefusing ? failure(400, { message: 'No.' }) : AGE,
  );
  const ask = () => ctx.engine.ask({ ...PROMPT, mayBeRefused: true });

  await assert.rejects(ask, { code: 'request' });
  isRefusing = false;
  await ask();
  assert.equal(server.requests.at(-1).json.reasoning_effort, 'none');
});

for (const [how, spent] of [
  ['an empty answer', (json) => completion('', { completion_tokens: json.max_tokens }, 'length')],
  ['an error', () => failure(400, { message: 'max_tokens or model output limit was reached.' })],
]) {
  test(`a model that shows its thinking only by ${how} gets room within the same question`, async (t) => {
    const { server, ask } = await engineFor(t, ({ json }) =>
      json.max_tokens < 1500 ? spent(json) : AGE,
    );

    assert.deepEqual(await ask(), { age: 3 });
    assert.doesNotMatch(server.requests[1].text, /cut off/);
  });
}

test("OpenAI's caching becomes explicit once it has billed a write", () => {
  const dialect = dialectAt('api.openai.com');
  const request = { ...REQUEST, stableLength: 5 };
  assert.equal(dialect.bodyOf(request).prompt_cache_options, undefined);

  dialect.recordAccepted(true);
  const { prompt_cache_options, messages } = dialect.bodyOf(request);
  assert.deepEqual(prompt_cache_options, { mode: 'explicit' });
  assert.deepEqual(messages[0].content[0].prompt_cache_breakpoint, { mode: 'explicit' });
});
