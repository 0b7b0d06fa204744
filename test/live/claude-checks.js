// The checks of the `claude` part, which runs this file with node:test. CLAUDE_PROGRAM is the real Claude Code.
import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { test } from 'node:test';
import * as s from '../../dist/src/lib/schema.js';
import { appFor } from '../support/app.js';
import { setVariable } from '../support/home.js';
import { startAnthropic, USAGE } from './anthropic.js';

const PROGRAM = process.env.CLAUDE_PROGRAM;
const PROMPT = {
  name: 'note',
  tier: 'deep',
  system: 'You are Wren.',
  text: 'Write a note.',
  schema: s.object({
    note: s.words(30, 'a note'),
    tags: s.array(s.choice(['a', 'b']), { maxItems: 1 }),
    mood: s.optional(s.number({ minimum: 0, maximum: 1 })),
  }),
  maxTokens: 300,
};
const ANSWER = { note: 'Hello.', tags: ['a'], mood: 0.5 };

const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** Boots a life whose `claude` adds only the stand-in's address and the switches for other traffic. */
async function lifeWith(t, answer, engine) {
  const api = Object.assign(await startAnthropic(), { answer });
  t.after(api.close);

  const { ctx, home } = await appFor(t, { engine: { backend: 'claude-cli', ...engine } });
  const variables = [
    ...['ANTHROPIC_BASE_URL', 'HTTPS_PROXY', 'HTTP_PROXY'].map((name) => `${name}=${api.url}`),
    ...['NO_PROXY=127.0.0.1', 'CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1'],
    ...['DISABLE_AUTOUPDATER=1', 'DISABLE_TELEMETRY=1', 'DISABLE_ERROR_REPORTING=1'],
  ];
  home.write('bin/claude', `#!/bin/sh\n${variables.join(' ')} exec ${quoted(PROGRAM)} "$@"\n`);
  chmodSync(home.path('bin/claude'), 0o755);
  home.write('user/.claude/CLAUDE.md', 'PRIVATE-NOTES');

  setVariable(t, 'PATH', `${home.path('bin')}:/usr/bin:/bin`);
  setVariable(t, 'HOME', home.path('user'));
  setVariable(t, 'CLAUDE_CODE_OAUTH_TOKEN', 'dummy-token');
  for (const name of ['CLAUDE_CONFIG_DIR', 'XDG_CONFIG_HOME']) setVariable(t, name, undefined);

  const ask = (more) => ctx.engine.ask({ ...PROMPT, ...more });
  const call = () => ctx.engine.backends.get('claude-cli').call({ ...PROMPT, model: 'sonnet' });
  return { api, home, ask, call };
}

const refusal = (status, type, message, headers) => () => ({
  status,
  headers,
  error: { type, message },
});

for (const tier of ['fast', 'deep']) {
  test(`Claude Code accepts the flags, and sends one plain request (${tier})`, async (t) => {
    const { api, home, ask } = await lifeWith(t, () => ({ input: ANSWER }));
    const text = `Write a note on @${home.path('user/.claude/CLAUDE.md')} please.`;
    assert.deepEqual(await ask({ tier, text }), ANSWER);

    const [{ body, headers }, ...others] = api.requests;
    assert.deepEqual([others, api.strays], [[], []]);
    assert.equal(headers.authorization, 'Bearer dummy-token');
    assert.match(body.model, tier === 'fast' ? /haiku/ : /sonnet/);
    assert.equal(body.max_tokens, PROMPT.maxTokens + 1000);
    assert.ok(body.thinking?.type === 'disabled' || body.output_config.effort === 'low');

    assert.deepEqual(
      body.tools.map(({ name }) => name),
      ['StructuredOutput'],
    );
    assert.deepEqual(body.tools[0].input_schema.required, ['note', 'tags']);
    assert.doesNotMatch(JSON.stringify(body.tools), /maxLength|maxItems|maximum/);
    assert.match(body.system.at(-1).text, /You are Wren/);
    assert.doesNotMatch(JSON.stringify(body), /PRIVATE-NOTES/);

    const { input, output } = home.log('ledger').at(-1);
    assert.deepEqual([input, output], [1000, USAGE.output_tokens]);
  });
}

test('a model that can stop thinking is told to', async (t) => {
  const { api, ask } = await lifeWith(t, () => ({ input: ANSWER }), { deep: 'claude-sonnet-5' });
  await ask();
  assert.deepEqual(api.requests[0].body.thinking, { type: 'disabled' });
});

test('over-long fields are shortened by hh, with no second request', async (t) => {
  const input = { ...ANSWER, note: `Hello. ${'And so on '.repeat(20)}`, tags: ['a', 'b'] };
  const { api, ask } = await lifeWith(t, () => ({ input }));

  assert.deepEqual(await ask(), ANSWER);
  assert.equal(api.requests.length, 1);
});

test('an answer in plain text is read, with the schema flag or without', async (t) => {
  for (const jsonMode of ['json_schema', 'none']) {
    const { ask } = await lifeWith(t, () => ({ text: JSON.stringify(ANSWER) }), { jsonMode });
    assert.deepEqual(await ask(), ANSWER);
  }
});

test('a structured answer that is cut off is one request, and is not booked as free', async (t) => {
  const prices = { sonnet: { input: 2, output: 10 } };
  const cutOff = () => ({ input: '{"note": "Hel', stop: 'max_tokens' });
  const { api, home, ask } = await lifeWith(t, cutOff, { prices });

  await assert.rejects(ask(), { code: 'invalid', message: /cut off/ });
  assert.equal(api.requests.length, 2, 'the engine asks twice');
  assert.ok(home.log('ledger').at(-1).usd > 0);
});

test('a text that is cut off is reported as such', async (t) => {
  const cutOff = () => ({ text: '{"note": "Hel', stop: 'max_tokens' });
  const { call } = await lifeWith(t, cutOff, { jsonMode: 'none' });
  assert.equal((await call()).truncated, true);
});

for (const [code, cause, answer] of [
  ['key', '401', refusal(401, 'authentication_error', 'Invalid bearer token')],
  ['rate', 'a plain 429', refusal(429, 'rate_limit_error', 'Slow down')],
  ['quota', 'no credit', refusal(400, 'invalid_request_error', 'Your credit balance is too low')],
  ['context', 'a long prompt', refusal(400, 'invalid_request_error', 'prompt is too long')],
  ['forbidden', '403', refusal(403, 'forbidden', 'Request not allowed')],
  ['model', '404', refusal(404, 'not_found_error', 'model: sonnet')],
  ['server', '529', refusal(529, 'overloaded_error', 'Overloaded')],
]) {
  test(`${cause} is read as "${code}"`, async (t) => {
    const { call } = await lifeWith(t, answer);
    await assert.rejects(call(), { code });
  });
}

test(`the model's refusal is read as "filtered"`, async (t) => {
  const { ask } = await lifeWith(t, () => ({ text: '', stop: 'refusal' }));
  await assert.rejects(ask(), { code: 'filtered' });
});

for (const [claim, hours, zone] of [
  ['five_hour', 2, 'UTC'],
  ['five_hour', 4, 'Asia/Kolkata'],
  ['seven_day', 100, 'America/New_York'],
]) {
  test(`a spent ${claim} limit waits until it resets, in ${zone}`, async (t) => {
    const resetsAt = Math.floor(Date.now() / 1000) + hours * 3600;
    const headers = {
      'anthropic-ratelimit-unified-status': 'rejected',
      'anthropic-ratelimit-unified-representative-claim': claim,
      'anthropic-ratelimit-unified-reset': resetsAt,
    };
    const { call } = await lifeWith(t, refusal(429, 'rate_limit_error', 'Limit', headers));
    setVariable(t, 'TZ', zone);

    const { code, message, details } = await call().catch((fault) => fault);
    assert.equal(code, 'quota');
    assert.ok(Math.abs(Date.now() + details.retryAfterMs - resetsAt * 1000) < 120_000, message);
  });
}
