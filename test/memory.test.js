import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boot } from '../dist/src/index.js';
import { DAY } from '../dist/src/lib/units.js';
import { appFor } from './support/app.js';
import { homeFor } from './support/home.js';
import { scriptedLife } from './support/script.js';

const textsOf = (episodes) => episodes.map(({ text }) => text);

test('relevance leads, strength breaks a tie, and looking changes nothing', async (t) => {
  const { ctx, home } = await scriptedLife(t);
  const { memory } = ctx;
  const used = memory.remember({ text: 'A heron on the weir.', at: '2027-02-01T08:00:00Z' });
  const idle = memory.remember({ text: 'A heron on the weir.', at: '2027-02-03T08:00:00Z' });
  memory.remember({ text: 'A heron ate a frog.', at: '2020-01-01T08:00:00Z', salience: 0.01 });
  const best = async (query) => (await memory.recall(query))[0];

  assert.equal((await best('heron frog')).text, 'A heron ate a frog.');
  assert.equal((await best('weir')).id, idle.id);
  memory.rehearse([used.id]);
  assert.equal((await best('weir')).id, used.id);

  ctx.store.commit();
  const before = home.read('state-dry/uses.json') + home.read('state-dry/episodes.jsonl');
  await memory.recall('heron');
  ctx.store.commit();
  assert.equal(home.read('state-dry/uses.json') + home.read('state-dry/episodes.jsonl'), before);
});

test('an episode weakens with time, and more slowly once used', async (t) => {
  const { ctx } = await scriptedLife(t);
  const [used, idle] = ['one', 'two'].map((text) => ctx.memory.remember({ text }));
  ctx.memory.rehearse([used.id]);
  await ctx.time.sleep(28 * DAY);

  assert.equal(ctx.memory.strength(idle).toFixed(3), '0.125');
  assert.ok(ctx.memory.strength(ctx.memory.get(used.id)) > 0.25);
});

test('origin and audience are inherited, and hold whoever does the ranking', async (t) => {
  const { memory } = (await appFor(t)).ctx;
  const page = memory.remember({ text: 'plum page', origin: 'web', audience: 'public' });
  const ann = memory.remember({ text: 'plum ann', origin: 'guest', audience: 'cli:ann' });
  const bob = memory.remember({ text: 'plum bob', origin: 'guest', audience: 'cli:bob' });
  const stampOf = (from) => {
    const { origin, audience } = memory.remember({ text: 'x', from, audience: 'public' });
    return [origin, audience];
  };

  assert.deepEqual(stampOf([page, ann]), ['web', 'cli:ann']);
  assert.deepEqual(stampOf([ann, bob]), ['guest', 'owner']);

  const heardBy = async (audience) => textsOf(await memory.recall('plum', { audience })).sort();
  assert.deepEqual(await heardBy('cli:ann'), ['plum ann', 'plum page']);
  memory.use({ recall: () => [page, ann, bob] });
  assert.deepEqual(await heardBy('public'), ['plum page']);
});

test('a ranking that fails is reported, and words answer', async (t) => {
  const { ctx } = await appFor(t);
  ctx.memory.remember({ text: 'Met a heron.' });
  ctx.memory.use({ recall: () => Promise.reject(new Error('no vectors')) });

  assert.deepEqual(textsOf(await ctx.memory.recall('heron')), ['Met a heron.']);
  assert.match(ctx.health.problems().recall.message, /words alone: no vectors/);
});

test('a program that looked before another wrote does not lose that writing', async (t) => {
  const home = homeFor(t);
  const [early, other] = [await boot({ home: home.folder }), await boot({ home: home.folder })];
  await early.memory.recall('anything');
  other.memory.remember({ text: 'From the other.' });
  await other.dispose();

  early.memory.remember({ text: 'From the early one.' });
  early.memory.consolidate([]);
  await early.dispose();
  assert.equal(home.log('episodes').length, 2);
});

test('recall, why and forget answer bad input clearly, and change nothing', async (t) => {
  const home = homeFor(t);
  const ctx = await boot({ home: home.folder });
  ctx.memory.remember({ text: 'Met a heron.' });
  await assert.rejects(ctx.memory.recall('x'.repeat(1e6)), /the limit is 50000/);
  await ctx.dispose();
  const before = home.read('state/episodes.jsonl');

  for (const [args, code, message] of [
    [['recall', ' '], 2, /the query is empty/],
    [['recall', 'x', '--limit', '0'], 2, /--limit must be/],
    [['why', 'zzz'], 1, /No record has the id "zzz"/],
    [['forget', 'zzzz'], 1, /No record has the id "zzzz"/],
    [['forget'], 2, /Give the id/],
  ]) {
    const result = await home.hh(...args);
    assert.equal(result.code, code, args.join(' '));
    assert.match(result.stderr, message);
  }
  assert.equal(home.read('state/episodes.jsonl'), before);
});

test('forget takes all that derives from a reading out of every later prompt', async (t) => {
  const { ctx, answers, prompts, seen, act, read, night } = await scriptedLife(t);
  const understand = { topics: ['zorbles'], question: 'Why do zorbles hum?' };
  await read('a.example', 'Zorbles hum at night in the reeds.', { understand });
  await read('b.example', 'Bridges sway when crowds walk in step.');
  answers.orient = { thought: 'Zorbles again.', question: 'Where do zorbles winter?' };
  await act('orient');

  const [{ id }] = await ctx.memory.recall('zorbles');
  const kinds = ctx.memory.forget(id.slice(0, 6)).map(({ kind }) => kind);
  assert.deepEqual(kinds.sort(), [
    'belief',
    'episode',
    'interest',
    'question',
    'question',
    'thought',
  ]);

  prompts.length = 0;
  answers.orient = { thought: 'Bridges.', question: 'Why do bridges sway?' };
  for (const name of ['journal', 'orient', 'ponder']) await act(name);
  await night();
  assert.match(seen().join(), /crowds/);
  assert.doesNotMatch(seen().join(), /zorble/i);
});

test('forget reaches a running daemon, and works without one', async (t) => {
  const home = homeFor(t, { engine: { backend: 'offline' } });
  const ctx = await boot({ home: home.folder });
  const [one, two] = ['A heron.', 'A stoat.'].map((text) => ctx.memory.remember({ text }));
  await ctx.dispose();

  assert.match((await home.hh('forget', one.id)).stdout, /episode +A heron.*logs keep/s);
  const daemon = home.daemon();
  await new Promise((resolve) => daemon.child.stdout.once('data', resolve));
  assert.deepEqual(textsOf(await home.json('forget', two.id)), ['A stoat.']);
  assert.deepEqual(await home.json('recall', 'heron', 'stoat'), []);
});
