import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { boot } from '../dist/src/index.js';
import { appFor, simulation } from './support/app.js';
import { homeFor, ROOT } from './support/home.js';

test("the README's plugin works as written", async (t) => {
  const home = homeFor(t, { disable: [] });
  home.write(
    'plugins/tea.ts',
    /```ts\n(.*?)```/s.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))[1],
  );

  const { stdout, stderr } = await home.hh('dry', '--seed', '1');
  assert.equal(stderr, '');
  assert.match(stdout, /tea +Made tea\./);
  assert.ok('thirst' in (await home.json('status', '--dry')).drives);
  assert.ok(home.log('episodes', 'state-dry').some(({ text }) => text === 'Made tea.'));
});

test('broken plugins are named with their cause, and the life goes on', async (t) => {
  const home = homeFor(t);
  const defining = (name, act) =>
    `export const name = '${name}', inject = ['acts']; export const apply = (ctx) => ctx.acts.define(${act});`;
  home.write('plugins/typo.mjs', defining('typo', "{ name: 'nap', drive: 'rset', run() {} }"));
  home.write('plugins/syntax.mjs', 'export const = ;');
  home.write(
    'plugins/needy.mjs',
    "export const name = 'needy', inject = ['kettle']; export function apply() {}",
  );
  home.write('plugins/twin.mjs', defining('twin', "{ name: 'idle', run() {} }"));
  home.write(
    'plugins/nan.mjs',
    defining('nan', "{ name: 'odd', drive: 'curiosity', affordance: () => NaN, run() {} }"),
  );
  home.write(
    'plugins/late.mjs',
    defining('late', "{ name: 'soon', due() { throw new Error('no clock'); }, run() {} }"),
  );

  const statuses = Object.fromEntries(
    (await home.json('plugins')).map(({ name, status }) => [name, status]),
  );
  assert.deepEqual(
    [statuses.syntax, statuses.needy, statuses.twin, statuses.life],
    ['failed', 'waiting', 'failed', 'loaded'],
  );

  const { code, stderr } = await home.hh('dry', '5');
  assert.equal(code, 0);
  for (const cause of [
    /syntax\.mjs\) failed/,
    /it lacks kettle/,
    /"idle" of twin is already defined by thinking/,
    /gave NaN/,
    /no clock/,
    /no drive\. Did you mean "rest"/,
  ]) {
    assert.match(stderr, cause);
  }
});

test('the relays change what is chosen, refused, told and prompted', async (t) => {
  const { ctx } = await appFor(
    t,
    { disable: ['act:orient'] },
    { simulation: simulation(), warn: () => {} },
  );
  const run = t.mock.fn(() => ({ ok: true, story: 'Hummed.' }));
  ctx.acts.define({ name: 'hum', run });
  ctx.on('act/candidates', () => [{ act: 'hum', score: 1 }]);
  ctx.on('act/result', (result) => ({ ...result, story: `${result.story} Twice.` }));
  ctx.on('voice/state', (lines) => [...lines, 'It is raining.']);

  await ctx.life.hurry(1);
  assert.equal(ctx.story.recent(1)[0].text, 'Hummed. Twice.');
  assert.match(await ctx.voice.identity('public'), /It is raining\.$/);

  ctx.on('act/before', () => Promise.reject(new Error('broken guard')));
  await ctx.life.hurry(1);
  assert.equal(run.mock.callCount(), 1);
});

test('background work runs once it lives, for a late loader too, and never in a simulation', async (t) => {
  for (const [options, expected] of [
    [{}, ['early', 'late']],
    [{ simulation: simulation() }, []],
  ]) {
    const { ctx } = await appFor(t, { engine: { backend: 'offline' } }, options);
    const started = [];

    ctx.life.whileLiving(() => void started.push('early'));
    assert.deepEqual(started, []);
    await ctx.life.hurry(1);
    ctx.life.whileLiving(() => void started.push('late'));
    assert.deepEqual(started, expected);
  }
});

test('boot takes the lock at its first write, and dispose saves and releases', async (t) => {
  const home = homeFor(t);
  const ctx = await boot({ home: home.folder });
  assert.ok(!existsSync(home.path('state/lock')));

  const { id } = ctx.memory.remember({ text: 'Met a heron.' });
  assert.ok(existsSync(home.path('state/lock')));

  await ctx.dispose();
  assert.deepEqual([home.log('episodes')[0].id, existsSync(home.path('state/lock'))], [id, false]);
});

test('every collection in state keeps to its cap', async (t) => {
  const { ctx, home } = await appFor(t);
  for (let n = 0; n < 5200; n++) {
    const url = `https://site-${n}.example/`;
    ctx.world.shelf.markSeen([{ url }]);
    if (n >= 600) continue;

    ctx.world.shelf.keep({ url, title: 'A page' });
    ctx.interests.learn([`topic ${n}`], 0.1);
    ctx.sources.learn(url, true);
  }
  ctx.store.commit();

  const lists = [
    home.doc('shelf').kept,
    home.doc('seen').marks,
    home.doc('interests').interests,
    home.doc('sources').sources,
  ];
  assert.deepEqual(
    lists.map(({ length }) => length),
    [12, 5000, 100, 500],
  );
});

test("one type import gives a plugin's author every service and event", (t) => {
  const home = homeFor(t);
  home.write(
    'mine.mts',
    `import type { Context } from ${JSON.stringify(join(ROOT, 'dist/src/index.js'))};
    export function apply(ctx: Context) {
      ctx.on('life/wake', ({ hours }) => ctx.story.tell('stretch', hours.toFixed(1)));
      ctx.life.whileLiving(() => void ctx.world.canSkim());
      // @ts-expect-error: an act needs a run
      ctx.acts.define({ name: 'half' });
    }`,
  );

  const types = ['--typeRoots', join(ROOT, 'node_modules/@types'), '--types', 'node'];
  const args = [
    join(ROOT, 'node_modules/typescript/bin/tsc'),
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    ...types,
    'mine.mts',
  ];
  const { status, stdout } = spawnSync(process.execPath, args, {
    cwd: home.folder,
    encoding: 'utf8',
  });
  assert.equal(status, 0, stdout);
});

test('a listener that gives no list of lines is reported, and "now" stays', async (t) => {
  const { ctx } = await appFor(t, {}, { simulation: simulation() });
  ctx.on('voice/state', () => 'It is raining.');

  assert.match(await ctx.voice.identity('public'), /2027-03-01/);
  assert.match(ctx.health.problems()['voice/state'].message, /gave no list/);
});

test('an act of waking waits until it is afforded', async (t) => {
  const { ctx } = await appFor(t, { disable: ['act:orient'] }, { simulation: simulation() });
  const run = t.mock.fn(() => ({ ok: true }));
  let afforded = 0;
  ctx.acts.define({ name: 'stretch', on: 'wake', affordance: () => afforded, run });

  await ctx.life.hurry(2);
  assert.equal(run.mock.callCount(), 0);

  afforded = 1;
  await ctx.life.hurry(2);
  assert.equal(run.mock.callCount(), 1);
});
