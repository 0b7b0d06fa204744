// The first release's types and example plugins must work unchanged. If this fails, change the code,
// never the folder. Each example is loaded as the owner's copy, which is used instead of today's.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { simulation } from '../support/app.js';
import { TOKEN, telegramFor } from '../support/apps/telegram.js';
import { PROMPT } from '../support/engine.js';
import { CLAIM, counting, OPPOSITE } from '../support/experiment.js';
import { ROOT, setVariable, until } from '../support/home.js';
import { bootWith, liveDays } from '../support/plugins.js';
import { skip } from '../support/sandbox.js';
import { rss, serve } from '../support/servers.js';

const PDF = `%PDF-1.4
1 0 obj << /Type /Catalog /Pages 2 0 R >> endobj
2 0 obj << /Type /Pages /Kids [3 0 R] /Count 1 >> endobj
3 0 obj << /Type /Page /Parent 2 0 R /MediaBox [0 0 300 100] /Contents 4 0 R
/Resources << /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >> >> endobj
4 0 obj << /Length 45 >> stream
BT /F 12 Tf 10 50 Td (Two tides a day.) Tj ET
endstream endobj
trailer << /Root 1 0 R >>`;

async function example(t, name, options = {}, config = {}, boot = {}) {
  const frozen = [`examples/plugins/${name}.ts`];
  const life = await bootWith(t, { plugins: { [name]: options }, ...config }, { frozen, ...boot });
  const { file, status } = life.plugins.find((plugin) => plugin.name === name);

  assert.deepEqual(
    [file, status, life.warnings],
    [life.home.path(`plugins/${name}.ts`), 'loaded', []],
  );
  return life.ctx;
}

const answering = (t, body) => serve(t, () => ({ body }));
const reaching = ({ host }) => ({ web: { allowHosts: [host], minDelayMs: 0 } });
const toOwnerBy = (channel) => ({ outbound: { toOwner: { channel }, quietHours: false } });

for (const release of ['release-0.1.0', 'release-0.2.0']) {
  test(`the types and plugins of ${release} pass a strict check against today's types`, () => {
    const folder = join(ROOT, 'test/frozen', release);
    const { stdout, status } = spawnSync(join(ROOT, 'node_modules/.bin/tsc'), ['-p', folder]);
    assert.deepEqual([`${stdout}`, status], ['', 0]);
  });
}

test('minimal stretches', async (t) => {
  const ctx = await example(t, 'minimal', {}, {}, { simulation: simulation() });
  assert.match(await liveDays(ctx, 2), /Stretched/);
});

test('weather adds a line to the identity', async (t) => {
  const { url } = await answering(t, { current: { temperature_2m: 21, weather_code: 0 } });
  const ctx = await example(t, 'weather', { latitude: 1, longitude: 2, baseUrl: url });
  assert.match(await ctx.voice.identity('owner'), /The weather outside: clear, 21°C/);
});

test('rss offers the entries of a feed', async (t) => {
  const site = await serve(t, () => rss([{ title: 'Tides', link: 'https://sea.example/tides' }]));
  const ctx = await example(t, 'rss', { feeds: [`${site.url}/feed`] }, reaching(site));

  const { places, leads } = await ctx.world.skim();
  assert.deepEqual([places, leads.map(({ title }) => title)], [['The Almanac'], ['Tides']]);
});

test('pdf reads a PDF', {
  skip: spawnSync('pdftotext', ['-v']).error && 'it needs pdftotext',
}, async (t) => {
  const page = { headers: { 'content-type': 'application/pdf' }, body: PDF };
  const site = await serve(t, ({ url }) => (url === '/a' ? page : { status: 404 }));
  const ctx = await example(t, 'pdf', {}, reaching(site));
  assert.equal((await ctx.world.read(`${site.url}/a`)).text, 'Two tides a day.');
});

test('ollama answers a prompt', async (t) => {
  const { url } = await answering(t, { message: { content: '{"age": 7}' } });
  const ctx = await example(
    t,
    'ollama',
    {},
    { engine: { backend: 'ollama', baseUrl: url, deep: 'big' } },
  );
  assert.deepEqual(await ctx.engine.ask(PROMPT), { age: 7 });
});

test('embeddings recalls by meaning, and forgets with the episode', async (t) => {
  const vectorOf = (text) => [/cat|feline/, /tide/].map((topic) => +topic.test(text));
  const { url } = await serve(t, ({ json }) => ({
    body: { embeddings: json.input.map(vectorOf) },
  }));
  const ctx = await example(t, 'embeddings', { baseUrl: url });
  const cat = ctx.memory.remember({ text: 'The cat slept', at: '2024-01-01T08:00:00Z' });
  ctx.memory.remember({ text: 'The tide came in', at: '2024-02-01T08:00:00Z' });

  assert.deepEqual(
    (await ctx.memory.recall('feline')).map(({ id }) => id),
    [cat.id],
  );
  ctx.store.commit();
  assert.ok(ctx.store.read('embeddings.jsonl').includes(cat.id));

  ctx.store.erase(cat.id);
  ctx.store.commit();
  assert.ok(!ctx.store.read('embeddings.jsonl').includes(cat.id));
});

test('ntfy sends to the owner', async (t) => {
  const { url, requests } = await answering(t, { id: '1' });
  const ctx = await example(t, 'ntfy', { topic: 'tides', baseUrl: url }, toOwnerBy('ntfy'));

  ctx.outlets.send({ to: 'owner', text: 'Tides are odd.' });
  await ctx.outlets.deliver();
  assert.deepEqual(requests[0].json, { topic: 'tides', title: 'Test', message: 'Tides are odd.' });
});

test('mastodon posts a draft once it is approved', async (t) => {
  setVariable(t, 'MASTODON_TOKEN', 'very-secret');
  const { url, requests } = await answering(t, { id: '1' });
  const outbound = { toWorld: { channel: 'mastodon' } };
  const ctx = await example(t, 'mastodon', { baseUrl: url }, { outbound });

  ctx.outlets.send({ to: 'public', text: 'Tides are odd.' });
  ctx.outbox.approve(ctx.outbox.pending()[0].id);
  await ctx.outlets.deliver();
  assert.equal(requests[0].json.status, 'Tides are odd.');
});

test('telegram hears the owner, and sends to them', async (t) => {
  setVariable(t, 'TELEGRAM_BOT_TOKEN', TOKEN);
  const telegram = await telegramFor(t);
  const ctx = await example(
    t,
    'telegram',
    { baseUrl: telegram.url, owner: 11 },
    toOwnerBy('telegram'),
  );
  const heard = [];
  ctx.on('message/heard', ({ from, text, via }) => heard.push([from, text, via]));

  telegram.say(11, 'Good morning');
  ctx.outlets.send({ to: 'owner', text: 'Tides are odd.' });
  const living = ctx.life.live();
  const wasSent = () => telegram.sent.some(({ text }) => text === 'Tides are odd.');
  await until(() => heard.length > 0 && wasSent()).finally(ctx.time.stop);
  await living;

  assert.deepEqual(heard, [['owner', 'Good morning', 'telegram']]);
});

test('github-issues offers an issue as a wish', async (t) => {
  const { url } = await answering(t, [
    { number: 1, title: 'Hum', body: '', user: { login: 'me' } },
  ]);
  const ctx = await example(t, 'github-issues', { repo: 'me/wren', owner: 'me', baseUrl: url });

  const wishes = await ctx.growth.sources.get('github-issues').pull();
  assert.deepEqual(wishes, [{ id: 'me/wren#1', text: 'Hum\n', login: 'me', isOwners: true }]);
});

test("experiment adds a program's output to a belief's evidence", { skip }, async (t) => {
  const ctx = await example(
    t,
    'experiment',
    {},
    { disable: ['plugin:offline'] },
    { simulation: simulation() },
  );
  ctx.on('offline/answer', () => ({ testable: true, opposite: OPPOSITE, program: counting(25) }));

  const episode = ctx.memory.remember({ text: CLAIM, origin: 'web', audience: 'public' });
  const source = { url: 'https://almanac.example/primes', quote: CLAIM, episode };
  const { belief } = ctx.beliefs.hear({ id: ctx.beliefs.identify(CLAIM), claim: CLAIM, ...source });

  await ctx.acts.get('experiment').run();
  assert.equal(belief.evidence.at(-1).quote, 'SUPPORTED: 25 primes');
});
