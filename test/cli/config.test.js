import assert from 'node:assert/strict';
import { chmodSync, lstatSync, renameSync, statSync, symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { homeFor, OFFLINE } from '../support/home.js';

const saved = (home) => JSON.parse(home.read('config.json'));

async function assertRefused(home, args, pattern) {
  const before = home.read('config.json');
  const { code, stderr } = await home.hh('config', ...args);

  assert.equal(code, 2, args.join(' '));
  assert.match(stderr, pattern);
  assert.equal(home.read('config.json'), before);
  return stderr;
}

test("the list marks what is not the default, has plugins' options, and follows the language", async (t) => {
  const home = homeFor(t, { ...OFFLINE, $schema: 'any', maxUsdPerDay: 0.1 });
  const { stdout, stderr } = await home.hh('config');

  assert.match(stdout, /^\* engine\.maxUsdPerDay = 0\.1 {2}\(0\.5\)\n +the ceiling in USD/m);
  assert.match(stdout, /^ {2}engine\.maxCallsPerDay = 400$/m);
  assert.match(stdout, /^ {2}plugins\.manual\.folder$/m);
  assert.doesNotMatch(stderr, /\$schema/);
  assert.equal(await home.json('config', 'get', 'engine.maxUsdPerDay'), 0.1);

  home.write('persona/persona.json', { name: 'Test', language: 'zh' });
  assert.match((await home.json('config'))[0].meaning, /后端/);
});

test('a value is read as its key needs it: a number, text, a list or JSON', async (t) => {
  const home = homeFor(t, OFFLINE);

  for (const [key, words, expected] of [
    ['engine.maxUsdPerDay', ['.25'], 0.25],
    ['engine.deep', ['4'], '4'],
    ['web.blocklist', ['a.example, b.example'], ['a.example', 'b.example']],
    ['web.allowHosts', ['c.example'], ['c.example']],
    ['outbound.quietHours', ['22:00', '07:00'], ['22:00', '07:00']],
    ['outbound.quietHours', ['false'], false],
    ['engine.prices.a/b-3.1', ['{"input": 1, "output": 2}'], { input: 1, output: 2 }],
    ['engine.prices.a/b-3.1.input', ['3'], 3],
    ['plugins.rss.feeds', ['http://127.0.0.1/a,b'], ['http://127.0.0.1/a,b']],
  ]) {
    const { stdout, stderr } = await home.hh('config', 'set', key, ...words);
    assert.match(stdout, /holds from its next start/, stderr);
    assert.deepEqual(await home.json('config', 'get', key), expected);
  }
  assert.deepEqual(saved(home).engine.prices, { 'a/b-3.1': { input: 3, output: 2 } });
});

test('a wrong key or value is refused, with the nearest known one', async (t) => {
  const home = homeFor(t, OFFLINE);

  for (const [args, pattern] of [
    [['set', 'maxUsdPerDay', '1'], /Did you mean "engine\.maxUsdPerDay"/],
    [['get', 'web.blocklst'], /Did you mean "web\.blocklist"/],
    [['unset', 'web.blocklst'], /Did you mean "web\.blocklist"/],
    [['set', 'engine.maxUsdPerDay', '-1'], /must be a number, 0 or more/],
    [['set', 'engine.backend', 'opnai'], /Did you mean "openai"/],
    [['set', 'web', '{"enabld": false}'], /Did you mean "web\.enabled"/],
    [['set', 'web.blocklist', '["a"'], /not valid JSON/],
    [['set', 'disable', 'act:wandr'], /Did you mean "act:wander"/],
    [['set', 'plugins.wether.latitude', '1'], /Did you mean "weather"/],
    [['set', 'plugins.manual.foldr', 'x'], /Did you mean "plugins\.manual\.folder"/],
    [['set', 'plugins.weather.latitude', '1'], /longitude" is missing.*set them together/s],
    [['set', 'engine.deep'], /Usage: hh config set KEY VALUE/],
  ]) {
    await assertRefused(home, args, pattern);
  }
});

test('a credential is refused with its variable, and one in the file is never printed', async (t) => {
  const home = homeFor(t, { ...OFFLINE, engine: { backend: 'openrouter' } });
  const key = 'sk-or-0123456789abcdefgh';

  for (const [name, value, variable] of [
    ['engine.apiKey', 'plain-words', /OPENROUTER_API_KEY/],
    ['engine.keyVariable', key, /OPENROUTER_API_KEY/],
    ['plugins.telegram', '{"token": "plain-words"}', /TELEGRAM_BOT_TOKEN/],
    ['web.proxy', 'http://me:plain-words@127.0.0.1:1', /HTTPS_PROXY/],
  ]) {
    assert.doesNotMatch(await assertRefused(home, ['set', name, value], variable), /plain-|sk-or/);
  }

  home.write('config.json', { ...OFFLINE, plugins: { mine: { token: 'plain-words', a: key } } });
  for (const args of [[], ['get', 'plugins'], ['unset', 'plugins.mine.token']]) {
    const { stdout } = await home.hh('config', ...args);
    assert.match(stdout, /\[secret\]/);
    assert.doesNotMatch(stdout, /plain-|sk-or/);
  }
});

test('a config with several wrong keys is repaired one key at a time', async (t) => {
  const home = homeFor(t);
  const engine = { backend: 'offline', maxUsdPerDay: 'lots' };
  home.write('config.json', { engine, web: 5, plugins: { rss: { feeds: 1 } }, 'a.b': 1 });

  await assertRefused(home, ['set', 'engine.maxUsdPerDay', 'lots'], /must be a number/);
  await assertRefused(home, ['set', 'web.enabled', 'false'], /hh config unset web/);

  const first = await home.hh('config', 'set', 'engine.maxUsdPerDay', '1');
  assert.match(first.stdout, /once the rest of the file is right/);
  assert.match(first.stderr, /"web" must be.*"plugins\.rss\.feeds" must be/s);

  for (const key of ['web', 'plugins.rss', 'a.b']) await home.hh('config', 'unset', key);
  assert.deepEqual(saved(home), { engine: { ...engine, maxUsdPerDay: 1 }, plugins: {} });
});

test('a config that is a link stays one, and keeps its mode', async (t) => {
  const home = homeFor(t, OFFLINE);
  renameSync(home.path('config.json'), home.path('real.json'));
  symlinkSync('real.json', home.path('config.json'));
  chmodSync(home.path('real.json'), 0o640);

  await home.hh('config', 'set', 'growth.maxMinutes', '5');
  assert.equal(saved(home).growth.maxMinutes, 5);
  assert.ok(lstatSync(home.path('config.json')).isSymbolicLink());
  assert.equal(statSync(home.path('real.json')).mode & 0o777, 0o640);
});
