import assert from 'node:assert/strict';
import { test } from 'node:test';
import { merge } from '../../../dist/src/features/memory/repeats.js';
import { boot } from '../../../dist/src/index.js';
import { DAY } from '../../../dist/src/lib/units.js';
import { appFor } from '../../support/app.js';
import { homeFor } from '../../support/home.js';
import { scriptedLife } from '../../support/scripted-life.js';

const textsOf = (episodes) => episodes.map(({ text }) => text);

test('recall ranks by relevance, breaks ties by strength, and changes nothing', async (t) => {
  const { ctx, home } = await scriptedLife(t);
  const { memory } = ctx;
  const used = memory.remember({ text: 'A heron on the weir.', at: '2027-02-01T08:00:00Z' });
  const idle = memory.remember({ text: 'A heron on the weir.', at: '2027-02-03T08:00:00Z' });
  memory.remember({ text: 'A heron ate a frog.', at: '2020-01-01T08:00:00Z', salience: 0.01 });
  const best = async (query) => (await memory.recall(query))[0];

  assert.equal((await best('heron frog')).text, 'A heron ate a frog.');
  assert.equal((await best('weir')).id, idle.id);
  memory.strengthen([used.id]);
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
  ctx.memory.strengthen([used.id]);
  await ctx.time.sleep(28 * DAY);

  assert.equal(ctx.memory.strength(idle).toFixed(3), '0.125');
  assert.ok(ctx.memory.strength(ctx.memory.get(used.id)) > 0.25);
});

test('origin and audience are inherited, and apply with any ranking', async (t) => {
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

test('a failing ranking is reported, and recall falls back to words', async (t) => {
  const { ctx } = await appFor(t);
  ctx.memory.remember({ text: 'Met a heron.' });
  ctx.memory.use({ recall: () => Promise.reject(new Error('no vectors')) });

  assert.deepEqual(textsOf(await ctx.memory.recall('heron')), ['Met a heron.']);
  assert.match(ctx.health.problems().recall.message, /words alone: no vectors/);
});

test('a program that read before another one wrote does not lose that write', async (t) => {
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

test('an episode becomes confidential if a confidential one is merged into it', () => {
  const episode = { id: 'a', at: '2027-03-01T08:00:00Z', text: 'Dentist at nine.', salience: 0.5 };
  assert.equal(merge(episode, { ...episode, id: 'b', isConfidential: true }).isConfidential, true);
});
