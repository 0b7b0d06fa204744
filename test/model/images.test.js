// Pictures in a prompt: who takes them, what they cost, and what a refusal does.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readResult } from '../../dist/src/model/backends/claude-result.js';
import { appFor } from '../support/app.js';
import { claudeHome } from '../support/claude.js';
import { engineFor, failure, PRICED, PROMPT } from '../support/engine.js';
import { engineAt, setVariable, until } from '../support/home.js';
import { PICTURE, PICTURE_BASE64 } from '../support/media.js';
import { completion, serve } from '../support/servers.js';

const SHOWN = { ...PROMPT, material: { message: ['What is this?'] }, images: [PICTURE] };
const ANSWER = completion({ age: 3 });
const NOT_FOUND = { status: 404 };

const isChat = ({ url }) => url.includes('/chat');
const chats = (server) => server.requests.filter(isChat);
const hasPicture = ({ text }) => text.includes(PICTURE_BASE64);
const onChat = (handle) => (request) => (isChat(request) ? handle(request) : NOT_FOUND);

function stateText(home) {
  const entries = readdirSync(home.path('state'), { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  return files.map((file) => readFileSync(join(file.parentPath ?? file.path, file.name))).join('');
}

test('a picture follows the text, is reserved at its worst, booked by usage, and not kept', async (t) => {
  const { server, ctx, home, ask } = await engineFor(
    t,
    onChat(() => ANSWER),
    PRICED,
  );
  ctx.store.claim();
  await ask();
  assert.equal(server.requests.length, 1, 'nothing is looked up before a picture comes');

  await ctx.engine.ask({ ...PROMPT, images: [PICTURE, PICTURE] });
  await ctx.dispose();

  const [text, image] = chats(server)[1].json.messages.at(-1).content;
  assert.match(text.text, /How old/);
  assert.deepEqual(image.image_url, {
    url: `data:image/png;base64,${PICTURE_BASE64}`,
    detail: 'high',
  });

  const [plain, plainCost, shown, shownCost] = home.log('ledger');
  assert.equal(Math.round(((shown.reserved - plain.reserved) * 1e6) / 10), 10_000);
  assert.equal(shownCost.usd, plainCost.usd);
  assert.ok(!stateText(home).includes(PICTURE_BASE64.slice(0, 20)));
  assert.match((await home.hh('calls')).stdout, /pictures ---\n2 sent, not kept/);
});

test('gpt-4o-mini is not sent a picture that could pass the ceiling', async (t) => {
  const prices = { 'gpt-4o-mini': { input: 11, output: 1 } };
  const { server, ctx } = await engineFor(
    t,
    onChat(() => ANSWER),
    { deep: 'gpt-4o-mini', prices },
  );

  await assert.rejects(ctx.engine.ask(SHOWN), { code: 'budget' });
  assert.deepEqual(chats(server), []);
});

for (const [name, backend, path, bodyOf] of [
  [
    'Mistral',
    'openai',
    '/v1/models',
    (vision) => ({ data: [{ id: 'big', capabilities: { vision } }] }),
  ],
  ['llama.cpp', 'openai', '/props', (vision) => ({ modalities: { vision } })],
  [
    'LM Studio',
    'openai',
    '/api/v1/models',
    (vision) => ({ models: [{ key: 'big', capabilities: { vision } }] }),
  ],
  [
    'LiteLLM',
    'openai',
    '/model_group/info',
    (vision) => ({ data: [{ model_group: 'big', supports_vision: vision }] }),
  ],
  [
    "Ollama's OpenAI route",
    'openai',
    '/api/show',
    (vision) => ({ capabilities: vision ? ['vision'] : [] }),
  ],
  ['Ollama', 'ollama', '/api/show', (vision) => ({ capabilities: vision ? ['vision'] : [] })],
  [
    'OpenRouter',
    'openrouter',
    '/v1/models',
    (vision) => ({
      data: [{ id: 'big', architecture: { input_modalities: [vision ? 'image' : 'text'] } }],
    }),
  ],
]) {
  test(`${name} tells whether a model takes pictures, and a setting overrides it`, async (t) => {
    for (const [vision, images] of [[true], [false], [true, false], [false, true]]) {
      const server = await serve(t, ({ url }) => {
        if (url === '/api/chat') return { body: { message: { content: '{"age": 3}' } } };
        if (url === path) return { body: bodyOf(vision) };
        return isChat({ url }) ? ANSWER : NOT_FOUND;
      });
      const { ctx } = await engineFor(t, () => NOT_FOUND, {
        backend,
        baseUrl: `${server.url}/v1`,
        images,
      });

      const takes = images ?? vision;
      assert.equal(await ctx.engine.takesImages('deep'), takes);
      const result = await ctx.engine.ask(SHOWN).catch(({ code }) => code);

      assert.deepEqual(result, takes ? { age: 3 } : 'no-images');
      assert.deepEqual(chats(server).map(hasPicture), takes ? [true] : []);
    }
  });
}

test('a backend that says nothing of pictures takes none, whatever the setting', async (t) => {
  const { ctx } = await appFor(t, { engine: { backend: 'offline', images: true } });

  assert.equal(await ctx.engine.takesImages('deep'), false);
  await assert.rejects(ctx.engine.ask(SHOWN), { code: 'no-images' });
  await ctx.engine.ask({ ...SHOWN, images: [] });
});

for (const [status, message] of [
  [404, 'No endpoints found that support image input'],
  [500, 'image input is not supported - hint: you may need to provide the mmproj'],
  [400, `Invalid image for the role system: data:image/png;base64,${PICTURE_BASE64}`],
  [400, 'Your input was flagged'],
  [400, 'The maximum context length is 2048 tokens.'],
  [413, 'Request Entity Too Large'],
]) {
  test(`"${status} ${message.slice(0, 30)}" refuses only the picture, and teaches nothing`, async (t) => {
    const handle = (request) => (hasPicture(request) ? failure(status, { message }) : ANSWER);
    const { server, ctx, home } = await engineFor(t, onChat(handle), PRICED);
    ctx.store.claim();

    await assert.rejects(ctx.engine.ask(SHOWN), {
      code: 'no-images',
      message: /big refused the picture \(\d+: /,
    });
    assert.deepEqual(
      [chats(server).length, ctx.budget.today().usd, ctx.health.problems()],
      [1, 0, {}],
    );

    await ctx.engine.ask({ ...PROMPT, system: 'You are Wren.' });
    await ctx.dispose();
    assert.equal(chats(server)[1].json.messages[0].role, 'system');
    assert.doesNotMatch(stateText(home), /iVBOR|"window"/);
  });
}

test('a failure that is not about the picture is still an outage', async (t) => {
  const missing = failure(404, { message: "model 'llama3.2-vision' not found" });
  const { ctx } = await engineFor(
    t,
    onChat(() => missing),
    { deep: 'llama3.2-vision' },
  );

  await assert.rejects(ctx.engine.ask(SHOWN), { code: 'model' });
  assert.equal(ctx.engine.isReady('deep'), false);
});

test('a long prompt is shortened once to make room for a picture, and the next one is whole', async (t) => {
  const tooLong = failure(400, { message: 'Prompt too long' });
  const handle = (request) =>
    hasPicture(request) && request.text.length > 9000 ? tooLong : ANSWER;
  const { server, ctx } = await engineFor(t, onChat(handle));
  const long = { ...PROMPT, material: { page: 'The tide comes in twice a day. '.repeat(500) } };

  assert.deepEqual(await ctx.engine.ask({ ...long, images: [PICTURE] }), { age: 3 });
  await ctx.engine.ask(long);
  assert.deepEqual(
    chats(server).map(({ text }) => text.length > 9000),
    [true, false, true],
  );
});

test("a picture's fee does not raise the model's price", async (t) => {
  const handle = (request) => completion({ age: 3 }, { cost: hasPicture(request) ? 0.2 : 0.002 });
  const { ctx } = await engineFor(t, onChat(handle), PRICED);
  const before = ctx.engine.usualCost('deep');

  await ctx.engine.ask(SHOWN);
  await ctx.engine.ask(PROMPT);
  assert.deepEqual([ctx.budget.today().usd, ctx.engine.usualCost('deep')], [0.202, before]);
});

test('neither a fallback nor a tired fast model is sent a picture that it does not take', async (t) => {
  let isDown = false;
  const data = [{ id: 'small', capabilities: { vision: false } }];
  const spare = await serve(t, () => ANSWER);
  const { server, ctx } = await engineFor(
    t,
    (request) => (isDown ? { status: 503 } : isChat(request) ? ANSWER : { body: { data } }),
    { fallback: engineAt(spare, { images: false }) },
  );

  await ctx.engine.ask({ ...SHOWN, fatigue: { level: 2 } });
  assert.equal(chats(server)[0].json.model, 'big');

  isDown = true;
  await assert.rejects(ctx.engine.ask(SHOWN), { code: 'no-images' });
  assert.deepEqual([await ctx.engine.takesImages('deep'), spare.requests], [false, []]);
});

test('the manual backend writes a picture beside its request, and removes it', async (t) => {
  const { ctx, home } = await appFor(t, { engine: { backend: 'manual' } });
  home.write('state/manual/keep', '');
  const files = () => readdirSync(home.path('state/manual')).sort();

  const asking = ctx.engine.ask(SHOWN);
  await until(() => files().some((file) => file.endsWith('.request.txt')));
  const [picture, request] = files();

  assert.deepEqual(readFileSync(home.path(`state/manual/${picture}`)), PICTURE.bytes);
  assert.ok(picture.endsWith('.1.png') && home.read(`state/manual/${request}`).includes(picture));

  home.write(`state/manual/${request.replace('request.txt', 'answer.json')}`, { age: 3 });
  await asking;
  assert.deepEqual(files(), ['keep']);
});

test('claude gets a picture in a streamed message, with every restriction', async (t) => {
  const claude = claudeHome(t);
  claude.plays({ result: { structured_output: { age: 3 } } });
  setVariable(t, 'PATH', claude.env.PATH);
  const { ctx } = await appFor(t, { engine: { backend: 'claude-cli' } });

  assert.deepEqual(await ctx.engine.ask(SHOWN), { age: 3 });
  const [{ args, stdin }] = claude.calls();
  assert.equal(JSON.parse(stdin).message.content[0].source.data, PICTURE_BASE64);
  assert.match(args.join(' '), /--input-format stream-json .* --safe-mode/);
});

test('an answer that claude gave after it dropped the picture is a refusal', () => {
  const stdout = [
    { type: 'assistant', api_error: 'media_removed' },
    { type: 'result', subtype: 'success', structured_output: { age: 3 } },
  ]
    .map((message) => JSON.stringify(message))
    .join('\n');

  assert.ok(readResult({ status: 0, stdout, stderr: '' }, 0, String).refusal);
});
