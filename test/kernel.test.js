import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createKernel } from '../dist/src/kernel.js';
import { createDice } from '../dist/src/lib/dice.js';

function setUp() {
  const reports = [];
  const kernel = createKernel((plugin, error) => reports.push(`${plugin}: ${error.message}`));
  const statuses = () =>
    Object.fromEntries(kernel.plugins().map(({ plugin, status }) => [plugin.name, status]));
  const contextOf = (name, inject) => new Promise((apply) => kernel.load({ name, inject, apply }));
  return { kernel, reports, statuses, contextOf };
}

const provider = (name, inject) => ({
  name,
  inject,
  apply: (ctx) => ctx.provide(name, (owner) => ({ user: owner.name })),
});

function fail() {
  throw new Error('boom');
}

test('a plugin waits for its services, and each service knows who is using it', async () => {
  const { kernel, statuses, contextOf } = setUp();
  const user = contextOf('user', ['tea']);
  await kernel.load(provider('other'));
  assert.equal(statuses().user, 'waiting');

  await kernel.load(provider('tea'));
  assert.deepEqual((await user).tea, { user: 'user' });
});

test('a cycle shows as plugins that lack each other', async () => {
  const { kernel } = setUp();
  await kernel.load(provider('egg', ['hen']));
  await kernel.load(provider('hen', ['egg']));
  assert.deepEqual(
    kernel.plugins().map(({ lacks }) => lacks),
    [['hen'], ['egg']],
  );
});

test('a failed apply is undone and affects no other plugin', async () => {
  const { kernel, statuses } = setUp();
  await kernel.load({ name: 'bad', apply: async (ctx) => fail(ctx.provide('tea', () => 1)) });
  await kernel.load(provider('tea'));
  assert.deepEqual(statuses(), { bad: 'failed', tea: 'loaded' });
});

test('a second provider is refused, naming both', async () => {
  const { kernel } = setUp();
  await kernel.load(provider('tea'));
  await kernel.load({ ...provider('tea'), name: 'rival' });
  assert.match(kernel.plugins()[1].error.message, /rival provides "tea", which tea already/);
});

test('unloading stops dependants first and undoes the newest effect first, and dependants reload later', async () => {
  const { kernel, statuses } = setUp();
  const order = [];
  const noting = (name, inject) => ({
    name,
    inject,
    apply(ctx) {
      ctx.effect(() => () => order.push(`${name} 1`));
      ctx.provide(name, () => ({}));
      ctx.effect(() => async () => order.push(`${name} 2`));
    },
  });
  await kernel.load(noting('cup', ['pot']));
  const unload = await kernel.load(noting('pot'));

  await unload();
  assert.deepEqual(order, ['cup 2', 'cup 1', 'pot 2', 'pot 1']);

  await kernel.load(noting('pot'));
  assert.equal(statuses().cup, 'loaded');
});

test('an undo runs once, and a stopped plugin can register nothing', async () => {
  const { kernel, contextOf } = setUp();
  const ctx = await contextOf('one');
  let undone = 0;
  const undo = ctx.effect(() => () => undone++);

  undo();
  undo();
  await kernel.dispose();
  assert.equal(undone, 1);
  assert.throws(() => ctx.on('x', fail), /one has stopped/);
});

test('in each kind of dispatch, a listener that fails is named and skipped', async () => {
  const { reports, contextOf } = setUp();
  const [bad, good] = [await contextOf('bad'), await contextOf('good')];
  const heard = [];
  bad.on('n', fail);
  good.on('n', (n) => void heard.push(n));
  good.on('n', async (n) => n + 1);
  good.on('n', (n) => n * 10);

  good.emit('n', 1);
  await good.parallel('n', 2);
  assert.equal(await good.serial('n', 3), 4);
  assert.equal(await good.waterfall('n', 4), 50);
  assert.deepEqual(heard, [1, 2, 3, 4]);
  assert.deepEqual(reports, Array(4).fill('bad: boom'));
});

test('when a listener is able to refuse, its failure counts as a refusal', async () => {
  const ctx = await setUp().contextOf('guard');
  ctx.on('may', fail);
  ctx.on('may', () => 'yes');

  for (const dispatch of [ctx.serial, ctx.waterfall]) {
    assert.equal(await dispatch('may', 'yes', (plugin) => `no, says ${plugin}`), 'no, says guard');
  }
});

test('random graphs of plugins load and unload, and leave nothing behind', async () => {
  const services = ['a', 'b', 'c', 'd', 'e', 'f'];

  for (let seed = 0; seed < 100; seed++) {
    const dice = createDice(`${seed}`);
    const { kernel, reports, contextOf } = setUp();
    const probe = await contextOf('probe');
    const running = new Set();
    const unloads = [];

    function randomPlugin(name) {
      const inject = services.filter(() => dice.roll() < 0.2);
      const offers = dice.pick(services);
      const breaks = dice.roll() < 0.15;

      async function apply(ctx) {
        ctx.effect(() => {
          running.add(name);
          return () => {
            running.delete(name);
            for (const service of inject) {
              assert.ok(running.has(ctx[service].provider), 'a provider stopped first');
            }
          };
        });
        ctx.on('roll-call', (names) => names.add(name));
        await Promise.resolve();
        ctx.provide(offers, () => ({ provider: name }));
        if (breaks) fail();
      }
      return { name, inject, apply };
    }

    function check() {
      const plugins = kernel.plugins().slice(1);
      const loaded = plugins.filter(({ status }) => status === 'loaded');
      const answered = new Set();
      probe.emit('roll-call', answered);

      assert.deepEqual(running, new Set(loaded.map(({ plugin }) => plugin.name)), `seed ${seed}`);
      assert.deepEqual(answered, running);
      assert.equal(kernel.services().size, loaded.length);
      for (const { status, lacks } of plugins) {
        if (status !== 'failed') assert.equal(status, lacks.length > 0 ? 'waiting' : 'loaded');
      }
    }

    for (let move = 0; move < 40; move++) {
      if (unloads.length > 0 && dice.roll() < 0.4) await dice.pick(unloads)();
      else unloads.push(await kernel.load(randomPlugin(`p${move}`)));
      check();
    }

    await Promise.all(unloads.map((unload) => unload()));
    check();
    assert.deepEqual([running.size, kernel.plugins().length, reports], [0, 1, []]);
  }
});
