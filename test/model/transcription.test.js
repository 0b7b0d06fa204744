// `engine.transcribe`: the request, its cost, and the sentence for each failure.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keyVariablesOf } from '../../dist/src/lib/credentials.js';
import { appFor, simulation } from '../support/app.js';
import { failure, KEY } from '../support/engine.js';
import { setVariable } from '../support/home.js';
import { oggOpus } from '../support/media.js';
import { bootWith, pluginSource } from '../support/plugins.js';
import { serve } from '../support/servers.js';

const OPENAI = '/v1/audio/transcriptions';
const VOICE = { bytes: oggOpus(30), type: 'audio/ogg', name: 'private-name.oga', seconds: 1 };
const heard = (more) => () => ({ body: { text: ' The tide\n is in.\n', ...more } });

async function transcriberFor(t, handle, { path = OPENAI, ...settings } = {}, options = {}) {
  const server = await serve(t, handle);
  const transcription = { url: server.url + path, ...settings };
  const { ctx, home } = await appFor(t, { engine: { backend: 'offline', transcription } }, options);
  return { server, ctx, home, transcribe: (recording = VOICE) => ctx.engine.transcribe(recording) };
}

const formOf = ({ bytes, headers }) => new Response(bytes, { headers }).formData();

test("OpenAI's route gets voice.ogg and a model, and a local server is free and gets no key", async (t) => {
  setVariable(t, 'OPENAI_API_KEY', KEY);
  const { server, ctx, transcribe } = await transcriberFor(t, heard());
  assert.equal(await transcribe(), 'The tide is in.');

  const { file, ...fields } = Object.fromEntries(await formOf(server.requests[0]));
  assert.deepEqual(
    [file.name, file.type, fields],
    ['voice.ogg', 'audio/ogg', { model: 'whisper-1' }],
  );
  assert.deepEqual(Buffer.from(await file.arrayBuffer()), VOICE.bytes);
  assert.equal(server.requests[0].headers.authorization, undefined);
  assert.deepEqual(ctx.budget.today(), { usd: 0, calls: 1 });
});

test('whisper.cpp is told to detect the language, the bytes name the format, and silence is empty', async (t) => {
  const { server, transcribe } = await transcriberFor(t, heard({ text: ' [BLANK_AUDIO]\n' }), {
    path: '/inference',
  });
  assert.equal(await transcribe({ ...VOICE, bytes: Buffer.from('RIFF....WAVEfmt ') }), '');

  const { file, ...fields } = Object.fromEntries(await formOf(server.requests[0]));
  assert.deepEqual([file.name, fields], ['voice.wav', { language: 'auto' }]);
});

for (const [title, more, usd] of [
  ['the cost that the server reports', { usage: { cost: 0.002, seconds: 6 } }, 0.002],
  ['the length that the server reports', { usage: { type: 'duration', seconds: 6 } }, 0.01],
  ['the worst case, if the server reports nothing', {}, 0.05],
]) {
  test(`the real length is reserved, not the claimed one, and then ${title} is booked`, async (t) => {
    const { home, transcribe } = await transcriberFor(t, heard(more), { usdPerMinute: 0.1 });
    await transcribe();

    const [{ reserved, prompt }, booked] = home.log('ledger');
    assert.deepEqual([prompt, reserved, booked.usd], ['transcribe', 0.05, usd]);
  });
}

test('a recording that is too dear, too large or no audio is not sent', async (t) => {
  const { server, transcribe } = await transcriberFor(t, heard(), { usdPerMinute: 0.1 });
  const padded = (start, size) => Buffer.concat([start, Buffer.alloc(size)]);

  for (const [bytes, code] of [
    [oggOpus(301), 'budget'],
    [padded(oggOpus(1), 300_000), 'budget'],
    [padded(Buffer.from('ID3'), 300_000), 'budget'],
    [padded(oggOpus(1), 25e6), 'too-large'],
    [Buffer.from('Just some text.'), 'request'],
    [Buffer.alloc(0), 'request'],
  ]) {
    await assert.rejects(transcribe({ bytes, seconds: 1 }), { code });
  }
  assert.deepEqual(server.requests, []);
});

test('a server that is not local has the default price, and only OpenAI gets its key unasked', async (t) => {
  const variablesFor = (url) => keyVariablesOf({ backend: 'offline', transcription: { url } });
  assert.deepEqual(variablesFor(`https://api.openai.com${OPENAI}`), ['OPENAI_API_KEY']);
  assert.deepEqual(variablesFor(`https://api.openai.com.example${OPENAI}`), []);

  // The loopback proxy answers in the server's place.
  const proxy = await serve(t, heard());
  const engine = { backend: 'offline', transcription: { url: `http://speech.example${OPENAI}` } };
  const { ctx } = await appFor(t, { engine, web: { proxy: proxy.url } });

  await ctx.engine.transcribe(VOICE);
  assert.equal(ctx.budget.today().usd, 0.003);
});

test('the key in keyVariable is sent, named by "hh service", and scrubbed from a refusal', async (t) => {
  setVariable(t, 'EARS', 'a-long-private-value');
  const refuse = ({ headers }) => failure(401, { message: `Wrong: ${headers.authorization}` });
  const { ctx, home, transcribe } = await transcriberFor(t, refuse, { keyVariable: 'EARS' });

  assert.equal(ctx.net.scrub('a-long-private-value'), '[secret]');
  await assert.rejects(transcribe(), { code: 'key', message: /Bearer \[secret\].*keyVariable/ });

  const { stdout, stderr } = await home.hh('service');
  assert.match(stdout + stderr, /EARS=/);
});

for (const [answer, message] of [
  [{ status: 400, body: 'Invalid request' }, /cannot read this \.ogg file; .* --convert\.$/],
  [{ body: { error: 'failed to read audio data' } }, /--convert\.$/],
  [{ status: 404, body: 'File Not Found' }, /check engine\.transcription\.url/],
  [{ status: 429 }, /rate of calls \(429\); send the recording again later\.$/],
  [{ body: '<html>' }, /answered with no text; check engine\.transcription\.url/],
]) {
  test(`the answer ${JSON.stringify(answer)} gives its fix, and starts no outage`, async (t) => {
    const { ctx, transcribe } = await transcriberFor(t, () => answer, { path: '/inference' });

    await assert.rejects(transcribe(), { message });
    assert.deepEqual([ctx.engine.isReady('deep'), ctx.budget.hasCallsInFlight()], [true, false]);
  });
}

test('a server that is down costs nothing', async (t) => {
  const { server, ctx, transcribe } = await transcriberFor(t, heard(), { usdPerMinute: 0.1 });
  await server.close();

  await assert.rejects(transcribe(), { code: 'unreachable', message: /; start the server/ });
  assert.equal(ctx.budget.today().usd, 0);
});

test('nothing is transcribed without a server, in a simulation, or by an older engine', async (t) => {
  const plain = await appFor(t, { engine: { backend: 'offline' } });
  const simulated = await transcriberFor(t, heard(), {}, { simulation: simulation() });
  const engine = pluginSource('engine', [], (ctx) => {
    ctx.provide('engine', () => ({ backends: { define: () => () => {} }, lacks() {} }));
  });
  const replaced = await bootWith(t, { disable: ['plugin:engine'] }, { files: { engine } });

  for (const { ctx } of [plain, simulated, replaced]) {
    await assert.rejects(ctx.engine.transcribe(VOICE), { code: 'no-transcription' });
  }
  assert.equal(await replaced.ctx.engine.takesImages('deep'), false);
  assert.deepEqual(simulated.server.requests, []);
});
