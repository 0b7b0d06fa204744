import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { test } from 'node:test';
import { assemble } from '../../dist/src/boot.js';
import { appFor } from '../support/app.js';
import { conversationHome } from '../support/conversation.js';
import { homeFor, OFFLINE, until } from '../support/home.js';

async function lifeFor(t, config) {
  const { ctx, home } = await appFor(t, { ...OFFLINE, ...config }, { warn: () => {} });
  const original = JSON.parse(home.read('config.json'));
  const edit = (changes) => home.write('config.json', { ...original, ...changes });
  const call = () => ctx.budget.reserve({ name: 'test', model: 'm' }, 0.1)({ usd: 0 });
  return { ctx, home, edit, call };
}

const hoursPastNoon = new Date().getUTCHours() - 12;
const zoneAtNoon = `Etc/GMT${hoursPastNoon < 0 ? '' : '+'}${hoursPastNoon}`;

const engineWith = (more) => ({ engine: { ...OFFLINE.engine, ...more } });

test('a lowered ceiling holds from the very next call, even if it is misplaced', async (t) => {
  const { edit, call } = await lifeFor(t);

  for (const changes of [
    engineWith({ maxUsdPerDay: 0.05 }),
    engineWith({ maxCallsPerDay: 1 }),
    { dailyBudget: '$0.05' },
    { plugins: { manual: { maxUsdPerDay: 0.05 } } },
  ]) {
    edit({});
    call();
    edit(changes);
    assert.throws(call, { code: 'budget' }, JSON.stringify(changes));
  }
});

test("after an edit, an option of a package's plugin is still not taken for a ceiling", async (t) => {
  const plugins = { 'hh-tea': { maxCalls: 0 } };
  const home = homeFor(t, { ...OFFLINE, plugins });
  home.write('node_modules/hh-tea/package.json', { name: 'hh-tea' });
  home.write('node_modules/hh-tea/index.js', "module.exports = { name: 'tea', apply() {} };");
  const { ctx } = await assemble({ home: home.folder, warn: () => {} });

  try {
    home.write('config.json', { ...engineWith({ maxCallsPerDay: 7 }), plugins });
    ctx.emit('budget/reserving');
    assert.equal(ctx.budget.ceiling.calls, 7);
    assert.equal((await home.hh('config', 'get', 'engine.maxCallsPerDay')).stdout, '7\n');
  } finally {
    await ctx.dispose();
  }
});

test('a broken or missing file changes nothing', async (t) => {
  const { home, edit, call } = await lifeFor(t, engineWith({ maxUsdPerDay: 0.05 }));

  for (const spoil of [
    () => home.write('config.json', '{"engine": '),
    () => edit({ ...engineWith({ maxUsdPerDay: 5 }), web: 1 }),
    () => edit({ ...engineWith({ maxUsdPerDay: 5 }), plugins: { manual: { folder: 1 } } }),
    () => rmSync(home.path('config.json')),
  ]) {
    spoil();
    assert.throws(call, { code: 'budget' });
  }
});

test('quiet hours, the blocklist and prices are taken up, but not the prices of another server', async (t) => {
  const web = { allowHosts: ['127.0.0.1:1'] };
  const { ctx, edit, call } = await lifeFor(t, { web, outbound: { quietHours: false } });
  const prices = { [ctx.engine.modelOf('deep')]: { input: 1, output: 1 } };
  const hour = (ahead) => `${(new Date().getUTCHours() + ahead) % 24}:00`;

  edit({
    ...engineWith({ prices }),
    web: { ...web, blocklist: ['127.0.0.1'] },
    outbound: { quietHours: [hour(0), hour(2)] },
  });
  call();
  assert.ok(ctx.outlets.isQuiet());
  assert.ok(ctx.engine.usualCost('deep') > 0);
  await assert.rejects(ctx.world.fetch('http://127.0.0.1:1/'), /web\.blocklist/);

  edit({ engine: { backend: 'manual' } });
  call();
  assert.deepEqual([ctx.config.engine.backend, ctx.config.engine.prices], ['offline', prices]);
});

test('a daemon answers a waiting message once the ceiling is raised, and tells what it did not take', async (t) => {
  const { home } = await conversationHome(t);
  const set = async (...args) => (await home.hh('config', 'set', ...args)).stdout;
  const problems = async () =>
    (await home.json('status')).problems.map((one) => one.message).join();
  home.write('persona/persona.json', { name: 'Test', timezone: zoneAtNoon });

  await set('engine.maxCallsPerDay', '0');
  await home.hh('say', 'Hello, how was your morning?');
  const { child, ended, output } = home.daemon();
  await until(() => home.log('messages').some(({ notice }) => notice));

  assert.match(await set('engine.maxCallsPerDay', '50'), /in effect now/);
  await until(() => home.log('messages').some(({ replyTo }) => replyTo));

  assert.match(await set('engine.deep', 'other'), /needs a restart/);
  assert.match(await problems(), /restart is needed for engine\.deep/);

  const good = home.read('config.json');
  home.write('config.json', `${good},`);
  await until(async () => /still running.*not valid JSON/s.test((await home.hh('status')).stderr));
  await until(() => /changed nothing.*not valid JSON/.test(output.stderr));
  home.write('config.json', good.replace('"other"', '"big"'));
  await until(async () => !/restart|changed nothing/.test(await problems()));

  await set('engine.deep', 'other');
  child.kill();
  await ended;
  assert.doesNotMatch(await problems(), /restart/);
});
