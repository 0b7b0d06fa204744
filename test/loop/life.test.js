import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { until } from '../support/home.js';
import { readingHome } from '../support/reading-home.js';
import { completion, goodModel, promptName } from '../support/servers.js';

const EXPENSIVE = { prices: { big: { input: 1, output: 300 } }, maxUsdPerDay: 0.3 };

test('the agent browses, bets before it fetches, learns from the surprise and writes its journal', async (t) => {
  const { home, betsAtFetch } = await readingHome(t);
  const { code, stdout, stderr } = await home.exec('run', '--steps', '40');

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

test('answers that fail their schema are reported, and change no state', async (t) => {
  const { home } = await readingHome(t, () => completion({ nonsense: true }));
  await home.hh('say', 'hello');
  const { stderr } = await home.hh('run', '--steps', '12');
  assert.match(stderr, /keeps giving unusable answers for "reply"/);

  // Beside these there is only the cache of polled feeds, which no answer touches.
  const files = [
    'calls.jsonl',
    'contacts.json',
    'format.json',
    'health.json',
    'inbox.jsonl',
    'last-check',
    'last-good',
    'ledger.jsonl',
    'messages.jsonl',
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

test("waiting messages come first and are answered once, and a guest's prompt holds nothing of the owner's", async (t) => {
  const { home, model } = await readingHome(t);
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

test('the ceiling holds across kill -9, and running out is reported once', async (t) => {
  const { home, model } = await readingHome(t, () => {}, { ...EXPENSIVE, fast: 'big' });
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

test('a raised ceiling applies from the next start', async (t) => {
  const { home, model } = await readingHome(t, goodModel, { maxCallsPerDay: 1 });
  await home.hh('run', '--steps', '5');
  assert.equal(model.requests.length, 1);
  assert.ok(home.log('story').some(({ text }) => /used up/.test(text)));

  home.write('config.json', home.read('config.json').replace('PerDay":1', 'PerDay":400'));
  await home.hh('run', '--steps', '15');
  assert.ok(model.requests.length > 1);
});
