import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boot } from '../../../dist/src/index.js';
import { homeFor } from '../../support/home.js';
import { scriptedLife } from '../../support/scripted-life.js';

const textsOf = (episodes) => episodes.map(({ text }) => text);

test('recall, why and forget report bad input clearly, and change nothing', async (t) => {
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

test('forget removes everything derived from a reading from every later prompt', async (t) => {
  const { ctx, answers, prompts, seen, act, read, night } = await scriptedLife(t);
  const understand = { topics: ['zorbles'], question: 'Why do zorbles hum?' };
  await read('a.example', 'Zorbles hum at night in the reeds.', { understand });
  await read('b.example', 'Bridges sway when crowds walk in step.');
  answers.orient = { thought: 'Zorbles again.', question: 'Where do zorbles winter?' };
  await act('orient');

  const [{ id }] = await ctx.memory.recall('zorbles');
  const kinds = ctx.store.erase(id.slice(0, 6)).map(({ kind }) => kind);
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

  assert.match((await home.hh('forget', one.id)).stdout, /episode +A heron.*cannot reach backups/s);
  const daemon = home.daemon();
  await new Promise((resolve) => daemon.child.stdout.once('data', resolve));
  assert.deepEqual(textsOf(await home.json('forget', two.id)), ['A stoat.']);
  assert.deepEqual(await home.json('recall', 'heron', 'stoat'), []);
});
