import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assemble } from '../../dist/src/boot.js';
import { loadConfig } from '../../dist/src/runtime/config.js';
import { assertUsageError, homeFor, OFFLINE } from '../support/home.js';

const USUAL = { usd: 0.5, calls: 400, growth: 1 };

function load(t, content) {
  const home = homeFor(t);
  const warnings = [];
  home.write('config.json', content);

  const { engine, growth } = loadConfig({ config: home.path('config.json') }, (warning) =>
    warnings.push(warning.replace(/^.*?config\.json: /, '')),
  );
  const { maxUsdPerDay: usd, maxCallsPerDay: calls } = engine;
  return { ceilings: { usd, calls, growth: growth.maxUsdPerDay }, warnings };
}

test('a ceiling at the top level holds, and its one warning says where it belongs', async (t) => {
  const home = homeFor(t, { ...OFFLINE, maxUsdPerDay: 0.05 });
  const { stdout, stderr } = await home.hh('status', '--json');

  assert.equal(JSON.parse(stdout).today.maxUsd, 0.05);
  assert.equal(
    stderr.replace(/^.*?config\.json: /, ''),
    '"maxUsdPerDay" is not a known key. Did you mean "engine.maxUsdPerDay"? ' +
      'Until it is fixed, the lower figure holds: 0.05.\n',
  );
});

test('a misplaced or misspelt ceiling lowers the one that it looks like', (t) => {
  const [usd, calls, growth] = [{ usd: 0.05 }, { calls: 20 }, { growth: 0.05 }];

  for (const [config, lowered] of [
    [{ engine: { max_usd_per_day: 0.05 } }, usd],
    [{ engine: { maxUSDPerDay: 0.05 } }, usd],
    [{ engine: { maxUdsPerDay: 0.05 } }, usd],
    [{ engine: { 'maxUsdPerDay ': 0.05, maxUsdPerDay: 2 } }, usd],
    [{ engine: { maxCostPerDay: 0.05 } }, usd],
    [{ dailyBudget: 0.05 }, usd],
    [{ engin: { maxUsdPerDay: 0.05 } }, usd],
    [{ Engine: [{ maxUsdPerDay: 0.05 }] }, usd],
    [{ engine: { fallback: { backend: 'openai', maxUsdPerDay: 0.05 } } }, usd],
    [{ engine: { prices: { m: { input: 1, output: 1, maxUsdPerDay: 0.05 } } } }, usd],
    [{ 'engine.maxUsdPerDay': 0.05 }, usd],
    [{ plugins: { maxUsdPerDay: 0.05 } }, usd],
    [{ maxUsdPerDay: '0.05' }, usd],
    [{ maxUsdPerDay: '$0.05' }, usd],
    [{ maxUsdPerDay: 0 }, { usd: 0 }],
    [{ maxUsdPerDay: 0.2, web: { maxUsdPerDay: 0.05 } }, usd],
    ['{"engine": {"maxUsdPerDay": 0.05}, "engine": {"fast": "a\\":"}}', usd],
    ['{"engine": {"maxUsdPerDay": 0.05, "maxUsdPerDay": 0.5}}', usd],
    [{ maxCallsPerDay: 20.5 }, calls],
    [{ engine: { 'max-call-per-day': '20' } }, calls],
    [{ growth: { maxCallsPerDay: 20 } }, calls],
    [{ growth: { max_usd_per_day: 0.05 } }, growth],
    [{ grwoth: { maxUsdPerDay: 0.05 } }, growth],
    [{ engine: { growth: { maxUsdPerDay: 0.05 } } }, growth],
    [{ GROWTH_MAX_USD_PER_DAY: 0.05 }, growth],
  ]) {
    const { ceilings, warnings } = load(t, config);
    assert.deepEqual(ceilings, { ...USUAL, ...lowered }, JSON.stringify(config));
    assert.ok(warnings.at(-1).endsWith(`the lower figure holds: ${Object.values(lowered)}.`));
  }
});

test('a misplaced figure never raises a ceiling', (t) => {
  const { ceilings, warnings } = load(t, {
    maxUsdPerDay: 5,
    engine: { max_calls_per_day: 900 },
    growht: { maxUsdPerDay: 5 },
  });

  assert.deepEqual(ceilings, USUAL);
  assert.equal(warnings.filter((warning) => /lower figure holds/.test(warning)).length, 3);
});

test('ceilings in their places, and keys that mean something else, are left alone', (t) => {
  const right = { engine: { maxUsdPerDay: 3, maxCallsPerDay: 900 }, growth: { maxUsdPerDay: 0.1 } };
  assert.deepEqual(load(t, right), { ceilings: { usd: 3, calls: 900, growth: 0.1 }, warnings: [] });

  const others = { maxPostsPerDay: 0, maxUsdPerCall: 0, cost: 0, note: '"maxUsdPerDay": 0' };
  assert.deepEqual(load(t, others).ceilings, USUAL);
});

test('a misplaced ceiling that is not a figure stops the command', async (t) => {
  for (const maxUsdPerDay of ['five cents', '0,05', -1]) {
    const home = homeFor(t, { ...OFFLINE, maxUsdPerDay });
    await assertUsageError(home, ['status'], /looks like a ceiling.*"engine\.maxUsdPerDay"/);
  }
});

test('the hint for an unknown key comes from any level, and prefers its own', (t) => {
  for (const [config, hint] of [
    [{ backend: 'openai' }, '"engine.backend"'],
    [{ engine: { quiet_hours: false } }, '"outbound.quietHours"'],
    [{ engine: { web: {} } }, '"web"'],
    [{ engine: { fallback: { backend: 'openai', base_url: '' } } }, '"engine.fallback.baseUrl"'],
    [{ growth: { enable: true } }, '"growth.enabled"'],
    [{ 'web.enabled': false }, '{"web": {"enabled": …}}'],
  ]) {
    assert.equal(load(t, config).warnings[0].split('Did you mean ')[1], `${hint}?`);
  }
});

test("a plugin's own option is no ceiling, but a ceiling among its options holds", async (t) => {
  const declaring = (key) => `ctx.config.options(name, {type: 'object', properties: {${key}: {}}})`;

  for (const [name, body, isLowered] of [
    ['own', declaring('maxUsdPerDay'), false],
    ['own', '', false],
    ['own', declaring('other'), true],
    ['engine', '', true],
    ['nobody', '', true],
  ]) {
    const home = homeFor(t, { ...OFFLINE, plugins: { [name]: { maxUsdPerDay: 0.05 } } });
    home.write(
      'plugins/own.mjs',
      `export const name = 'own', inject = ['config'];\nexport function apply(ctx) { ${body} }`,
    );

    const warnings = [];
    const { ctx } = await assemble({ home: home.folder, warn: (one) => warnings.push(one) });
    try {
      const reserve = () => ctx.budget.reserve({ prompt: 'test', model: 'test' }, 0.1);
      if (isLowered) assert.throws(reserve, { code: 'budget' });
      else reserve();

      assert.equal(ctx.config.engine.maxUsdPerDay, isLowered ? 0.05 : 0.5);
      assert.equal(/lower figure holds: 0\.05/.test(warnings), isLowered);
    } finally {
      await ctx.dispose();
    }
  }
});
