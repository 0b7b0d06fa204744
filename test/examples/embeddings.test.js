// The embeddings example, against servers whose model knows three topics.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { assemble } from '../../dist/src/boot.js';
import { appFor, simulation } from '../support/app.js';
import { setVariable } from '../support/home.js';
import { serve } from '../support/servers.js';

const CAT = 'The cat slept all day';
const TIDE = 'The tide came in early';

const vectorOf = (text) => [/cat|feline/, /tide|ocean/, /note/].map((topic) => +topic.test(text));
const ollama = ({ json }) => ({ body: { embeddings: json.input.map(vectorOf) } });
const recalled = async (ctx, ...args) => (await ctx.memory.recall(...args)).map(({ text }) => text);
const sent = (server) => server.requests.map(({ json }) => json.input);
const booked = (home) => home.log('ledger').filter(({ outcome }) => outcome);
const stored = (home) => home.log('embeddings').flatMap(({ vectors }) => Object.keys(vectors));
const problem = (ctx) => ctx.health.problems().recall?.message;

async function lifeFor(t, handle = ollama, options = {}, config = {}, boot = {}) {
  const server = await serve(t, handle);
  const plugins = { embeddings: { baseUrl: server.url, ...options } };
  const { ctx, home } = await appFor(t, { plugins, ...config }, boot);

  // The episodes are days apart, because the word ranking also returns an episode's neighbours.
  const cat = ctx.memory.remember({ text: CAT, at: '2024-01-01T08:00:00Z' });
  const tide = ctx.memory.remember({ text: TIDE, at: '2024-02-01T08:00:00Z' });
  ctx.store.commit();
  return { ctx, home, server, cat, tide };
}

/** Boots the same home again, runs `use`, and shuts down. */
async function again(home, use, options) {
  const { ctx } = await assemble({ home: home.folder, ...options });
  await use(ctx).finally(ctx.dispose);
}

test('an episode is found by meaning, in one free call that is in the ledger', async (t) => {
  const { ctx, home, server } = await lifeFor(t);

  assert.deepEqual(await recalled(ctx, 'feline'), [CAT]);
  assert.equal(server.requests[0].url, '/api/embed');
  assert.deepEqual(
    booked(home).map(({ model, usd, outcome }) => [model, usd, outcome]),
    [['all-minilm', 0, 'ok']],
  );
});

test('an OpenAI-style server gets the key, may answer in any order, and its cost is booked', async (t) => {
  setVariable(t, 'VECTORS_TOKEN', 'sk-vectors');
  const openai = ({ json }) => {
    const data = json.input.map((text, index) => ({ index, embedding: vectorOf(text) }));
    return { body: { data: data.reverse(), usage: { prompt_tokens: 20 } } };
  };
  const options = { api: 'openai', model: 'small', keyVariable: 'VECTORS_TOKEN' };
  const engine = { prices: { small: { input: 100, output: 0 } } };
  const { ctx, home, server } = await lifeFor(t, openai, options, { engine });

  assert.deepEqual(await recalled(ctx, 'ocean'), [TIDE]);
  assert.equal(server.requests[0].url, '/embeddings');
  assert.equal(server.requests[0].headers.authorization, 'Bearer sk-vectors');
  assert.equal(booked(home)[0].usd, 0.002);
});

test("the bill on the owner's own provider key is booked", async (t) => {
  const usage = { cost: 0, is_byok: true, cost_details: { upstream_inference_cost: 0.001 } };
  const { ctx, home } = await lifeFor(t, (request) => ({
    body: { ...ollama(request).body, usage },
  }));

  await recalled(ctx, 'ocean');
  assert.equal(booked(home)[0].usd, 0.001);
});

test('a long text is cut without leaving half a character', async (t) => {
  const { ctx, server } = await lifeFor(t);
  await recalled(ctx, `cat${'🐈'.repeat(600)}`);

  const [[query]] = sent(server);
  assert.ok(query.length <= 1000 && query.isWellFormed());
});

test('a batch that is refused as too long is cut shorter, down to a limit', async (t) => {
  let maxChars = 256;
  const tooLong = { status: 400, body: { error: 'the input length exceeds the context length' } };
  const { ctx, server } = await lifeFor(t, (request) =>
    request.json.input.some((text) => text.length > maxChars) ? tooLong : ollama(request),
  );
  const query = `feline ${'猫'.repeat(2000)}`;
  const queryLengths = () => sent(server).map(([text]) => text.length);

  assert.deepEqual(await recalled(ctx, query), [CAT]);
  assert.deepEqual(queryLengths(), [1000, 500, 250]);

  maxChars = 0;
  await recalled(ctx, query);
  assert.deepEqual(queryLengths().slice(3), [1000, 500, 250, 125]);
  assert.match(problem(ctx), /context length/);
});

test('a call that could exceed the ceiling is not sent', async (t) => {
  const engine = { maxUsdPerDay: 0.001, prices: { 'all-minilm': { input: 1000, output: 0 } } };
  const { ctx, server } = await lifeFor(t, ollama, {}, { engine });

  assert.deepEqual(await recalled(ctx, 'cat'), [CAT]);
  assert.match(problem(ctx), /maxUsdPerDay/);
  assert.deepEqual(sent(server), []);
});

test('a remote model of unknown price is refused, with the fix', async (t) => {
  // With no calls allowed, nothing could leave the machine even if the price went unchecked.
  const remote = { baseUrl: 'http://10.0.0.1.example.invalid' };
  const { ctx } = await lifeFor(t, ollama, remote, { engine: { maxCallsPerDay: 0 } });

  assert.deepEqual(await recalled(ctx, 'cat'), [CAT]);
  assert.match(problem(ctx), /price is unknown.*"all-minilm".*engine\.prices/);
});

test('vectors survive a restart, and another model never reads them', async (t) => {
  const { ctx, home, server } = await lifeFor(t);
  await ctx.memory.recall('feline');
  await ctx.dispose();

  const before = home.read('state/embeddings.jsonl');
  await again(home, async (ctx) => assert.deepEqual(await recalled(ctx, 'ocean'), [TIDE]));
  assert.deepEqual(sent(server).at(-1), ['ocean']);
  assert.equal(home.read('state/embeddings.jsonl'), before);

  home.write('config.json', home.read('config.json').replace('"embeddings":{', '$&"model":"b",'));
  await again(home, (ctx) => ctx.memory.recall('ocean'));
  assert.deepEqual(sent(server).at(-1), ['ocean', TIDE, CAT]);
});

test('vectors of another length are computed again', async (t) => {
  let padding = [];
  const { ctx, server } = await lifeFor(t, ({ json }) => ({
    body: { embeddings: json.input.map((text) => [...padding, ...vectorOf(text)]) },
  }));
  await ctx.memory.recall('feline');

  padding = [0];
  assert.deepEqual(await recalled(ctx, 'feline'), []);
  assert.deepEqual(await recalled(ctx, 'feline'), [CAT]);
  assert.equal(sent(server).at(-1).length, 3);
});

test('a backlog is embedded in batches, and the rest is still ranked by words', async (t) => {
  const { ctx, home, server } = await lifeFor(t);
  for (let count = 0; count < 300; count++) ctx.memory.remember({ text: `note ${count}` });

  assert.deepEqual(await recalled(ctx, 'cat'), [CAT]);
  assert.deepEqual(
    sent(server).map(({ length }) => length),
    [64, 64, 64, 64],
  );
  assert.deepEqual(await recalled(ctx, 'feline'), [CAT]);
  assert.equal(stored(home).length, 302);
});

test("a forgotten episode's vector is removed, even one that was being computed", async (t) => {
  let meanwhile;
  const { ctx, home, cat, tide } = await lifeFor(t, (request) => {
    meanwhile?.();
    return ollama(request);
  });
  await ctx.memory.recall('feline');
  ctx.store.erase(cat.id);
  ctx.store.commit();
  assert.deepEqual(stored(home), [tide.id]);

  const { id } = ctx.memory.remember({ text: 'Another cat' });
  meanwhile = () => ctx.store.erase(id);
  assert.deepEqual(await recalled(ctx, 'feline'), []);
  ctx.store.commit();
  assert.deepEqual(stored(home), [tide.id]);
});

test('the vectors of faded episodes are removed too', async (t) => {
  const { ctx, home } = await lifeFor(t);
  await ctx.memory.recall('feline');
  ctx.memory.consolidate([]);

  const { id } = ctx.memory.remember({ text: 'Another cat' });
  await ctx.memory.recall('feline');
  ctx.store.commit();
  assert.deepEqual(stored(home), [id]);
});

test('a recall never takes the lock, and a read-only one keeps no vectors', async (t) => {
  const { ctx, home } = await lifeFor(t);

  assert.match((await home.hh('recall', 'feline')).stdout, new RegExp(CAT));
  assert.equal(existsSync(home.path('state/embeddings.jsonl')), false);

  await again(home, async (other) => assert.deepEqual(await recalled(other, 'feline'), [CAT]));
  await ctx.dispose();
  await again(home, async (other) => {
    await other.memory.recall('ocean');
    assert.equal(other.store.writer(), undefined);
  });
});

const FAILURES = {
  'a refusal': { status: 404, body: { error: 'no such model' } },
  'a page': { body: '<html>' },
  'too few vectors': { body: { embeddings: [[1]] } },
  'words for numbers': { body: { embeddings: [['a'], ['b'], ['c']] } },
};

for (const [what, answer] of Object.entries(FAILURES)) {
  test(`after ${what}, recall uses words only and stops calling the server`, async (t) => {
    const { ctx, home, server } = await lifeFor(t, () => answer);

    assert.deepEqual(await recalled(ctx, 'cat'), [CAT]);
    assert.deepEqual(await recalled(ctx, 'tide'), [TIDE]);
    assert.match(problem(ctx), /goes by words alone/);
    assert.equal(server.requests.length, 1);
    assert.equal(booked(home)[0].outcome, 'server');
    assert.deepEqual(stored(home), []);
  });
}

test('a server that is down costs nothing, and is tried again after a cooldown', async (t) => {
  const engine = { prices: { 'all-minilm': { input: 1, output: 0 } } };
  const { ctx, home, server } = await lifeFor(t, ollama, {}, { engine });
  await server.close();
  assert.deepEqual(await recalled(ctx, 'cat'), [CAT]);

  const later = Date.now() + 6 * 60_000;
  t.mock.method(Date, 'now', () => later);
  await ctx.memory.recall('cat');
  assert.deepEqual(
    booked(home).map(({ usd }) => usd),
    [0, 0],
  );
});

test('a simulation recalls by words only', async (t) => {
  const { ctx, server } = await lifeFor(t, ollama, {}, {}, { simulation: simulation() });

  assert.deepEqual(await recalled(ctx, 'cat'), [CAT]);
  assert.equal(problem(ctx), undefined);
  assert.deepEqual(sent(server), []);
});
