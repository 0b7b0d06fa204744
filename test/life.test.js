import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { engineAt, homeFor, until } from './support/home.js';
import { completion, goodModel, html, promptName, rss, serve } from './support/servers.js';

const PAGE = html('Tides', [
  'The sun raises tides too, with a little under half the strength of the moon.',
]);
const FEED = rss([1, 2, 3].map((n) => ({ title: `Tides, part ${n}`, link: `/${n}` })));
const DEAR = { prices: { big: { input: 1, output: 300 } }, maxUsdPerDay: 0.3 };

async function setUp(t, answer = goodModel, engine = {}) {
  const model = await serve(t, answer);
  const betsAtFetch = [];
  const site = await serve(t, ({ url }) => {
    if (url === '/feed') return FEED;
    if (url === '/robots.txt') return { status: 404 };
    betsAtFetch.push(home.doc('shelf').kept.find((item) => item.url.endsWith(url)).bet);
    return PAGE;
  });

  const home = homeFor(t, {
    engine: engineAt(model, engine),
    web: { allowHosts: [site.host], minDelayMs: 0 },
    plugins: { rss: { feeds: [`${site.url}/feed`] } },
  });
  return { home, model, betsAtFetch };
}

test('it browses, bets before it fetches, learns from the surprise and writes its diary', async (t) => {
  const { home, betsAtFetch } = await setUp(t);
  const { code, stdout, stderr } = await home.hh('run', '--steps', '40');

  assert.deepEqual([code, stderr], [0, '']);
  assert.match(stdout, /think +I want to know how tides work/);
  assert.match(
    stdout,
    /browse +Went through The Almanac\. Kept "Tides, part 1" and "Tides, part 2"/,
  );
  assert.match(stdout, /My bet: It is all the moon\. Partly\. The sun does a third\./);
  assert.deepEqual(betsAtFetch[0], { expect: 'It is all the moon', hunch: 0.3, chance: 0.3 });
  assert.ok(betsAtFetch[1].chance > 0.3, 'the first win raises the second stake');

  assert.equal(home.log('trace').filter(({ event }) => event === 'act').length, 40);
  assert.equal(home.log('episodes').length, 2);
  assert.equal(home.doc('sources').sources[0].worth, 0.7);
  assert.equal(home.doc('interests').interests[0].topic, 'Tides');
  assert.equal(home.doc('beliefs').beliefs[0].evidence[0].quote, 'The sun raises tides too');
  assert.match((await home.hh('journal')).stdout, /The sea has two masters/);

  const { byAct, byModel } = await home.json('cost');
  assert.deepEqual([byAct.read.calls >= 4, Object.keys(byModel)], [true, ['big', 'small']]);
});

test('answers that fail their schema are reported, and change nothing of the life', async (t) => {
  const { home } = await setUp(t, () => completion({ nonsense: true }));
  await home.hh('say', 'hello');
  const { stderr } = await home.hh('run', '--steps', '12');
  assert.match(stderr, /keeps giving unusable answers for "reply"/);

  // Beside these there is only the cache of polled feeds, which no answer touches.
  const files = [
    'format.json',
    'health.json',
    'inbox.jsonl',
    'last-good',
    'ledger.jsonl',
    'self.json',
    'story.jsonl',
    'trace.jsonl',
  ];
  assert.deepEqual(
    readdirSync(home.path('state')).filter((name) => name !== 'feeds.json'),
    files,
  );
  assert.deepEqual(
    home.log('story').filter(({ kind }) => !['wake', 'idle', 'held'].includes(kind)),
    [],
  );
  assert.equal(home.doc('self').thought ?? '', '');
  assert.equal((await home.json('status')).unread, 1);
});

test("waiting messages come first and are answered once; a guest hears nothing of the owner's", async (t) => {
  const { home, model } = await setUp(t);
  await home.hh('run', '--steps', '1');
  home.write('persona/memory.md', 'The key is under the gnome.');
  await home.hh('say', 'who are you', '--as', 'owner');
  await home.hh('say', 'my secret');
  await home.hh('say', 'is', 'plums');

  await home.hh('run', '--steps', '2');
  await home.hh('run', '--steps', '2');

  const [guest, ...own] = home.log('inbox').map(({ id }) => id);
  assert.deepEqual(
    home.log('messages').map(({ to, replyTo }) => [to, replyTo]),
    [
      ['owner', own],
      ['cli:owner', [guest]],
    ],
  );

  const [toOwner, toGuest] = model.requests.filter((request) => promptName(request) === 'reply');
  assert.match(toOwner.text, /gnome.*plums/);
  assert.doesNotMatch(toGuest.text, /gnome|plums/);
});

test('a daemon answers, refuses a second run by name, and stops cleanly in the middle of a call', async (t) => {
  const { home, model } = await setUp(t, (request) =>
    /hang/.test(request.text) ? undefined : goodModel(request),
  );
  const daemon = home.daemon();
  await until(() => /think/.test(daemon.output.stdout));

  const second = await home.hh('run');
  assert.equal(second.code, 1);
  assert.match(second.stderr, new RegExp(`"hh run" \\(process ${daemon.child.pid}\\)`));
  assert.equal((await home.hh('reset', '--yes')).code, 1);

  await home.hh('say', 'hello');
  await until(() => /say +Hello yourself/.test(daemon.output.stdout));
  await home.hh('say', 'hang');
  await until(() => /hang/.test(model.requests.at(-1).text));

  daemon.child.kill('SIGINT');
  assert.equal((await daemon.ended).code, 0);
  assert.ok(!existsSync(home.path('state/lock')));
  assert.equal(home.log('ledger').at(-1).outcome, 'stopped');
  assert.equal((await home.json('status')).unread, 1);
});

test('the ceiling holds through kill -9, and running out is said once', async (t) => {
  const { home, model } = await setUp(t, () => {}, { ...DEAR, fast: 'big' });
  await home.hh('say', 'hello');
  const run = home.start('run', '--steps', '1');
  await until(() => model.requests.length === 1);
  run.child.kill('SIGKILL');
  await run.ended;

  assert.ok((await home.json('status')).today.usd > 0.18);
  for (const _ of [1, 2]) assert.equal((await home.hh('run', '--steps', '5')).code, 0);

  assert.equal(model.requests.length, 1);
  assert.equal(home.log('story').filter(({ text }) => /used up/.test(text)).length, 1);
});

test('a wrong key is one line, is shown in status, and is tried once', async (t) => {
  const { home, model } = await setUp(t, () => ({
    status: 401,
    body: { error: { message: 'No such key', code: 401 } },
  }));
  const { code, stderr } = await home.hh('run', '--steps', '10');

  assert.equal(code, 1);
  assert.match(stderr, /^hh: .*refused the API key.*\n$/);
  assert.equal(model.requests.length, 1);
  assert.match((await home.hh('status')).stdout, /problem .*refused the API key/);
});

test('a simulation leaves the real life alone, and on a real model only its ledger', async (t) => {
  const { home, model } = await setUp(t, goodModel, { prices: { small: { input: 1, output: 1 } } });
  await home.hh('dry', '10');
  assert.deepEqual([readdirSync(home.folder), model.requests], [['config.json', 'state-dry'], []]);

  assert.match((await home.hh('dry', '1', '--backend', 'openai')).stdout, /how tides work/);
  assert.deepEqual(readdirSync(home.path('state')), ['ledger.jsonl']);
  assert.equal((await home.json('cost')).byAct.dry.usd, 0.00011);
});

test('a ceiling that is raised holds from the next start', async (t) => {
  const { home, model } = await setUp(t, goodModel, { maxCallsPerDay: 1 });
  await home.hh('run', '--steps', '5');
  assert.equal(model.requests.length, 1);
  assert.ok(home.log('story').some(({ text }) => /used up/.test(text)));

  home.write('config.json', home.read('config.json').replace('PerDay":1', 'PerDay":400'));
  await home.hh('run', '--steps', '15');
  assert.ok(model.requests.length > 1);
});
