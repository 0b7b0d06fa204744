// `hh init --provider`: what each provider writes, what a switch removes, and what is assumed with no terminal.
import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PROVIDERS } from '../../dist/src/cli/init/providers.js';
import { assertUsageError, homeFor, OUTSIDE, ROOT } from '../support/home.js';

const FREE = { input: 0, output: 0 };
const GATEWAY = 'http://127.0.0.1:9/v1';
const CHINA_PAIR = {
  fast: 'deepseek/deepseek-v4.1-flash-1214',
  deep: 'deepseek/deepseek-v4-pro-0813',
};
const HOSTED = Object.entries(PROVIDERS).filter(([, { prices }]) => prices);

async function init(home, ...args) {
  const { code, stdout, stderr } = await home.hh('init', ...args);
  assert.deepEqual([code, stderr], [0, '']);

  const config = JSON.parse(home.read('config.json'));
  return { stdout, config, engine: config.engine };
}

test('each hosted provider writes a valid config with dated prices that fit the ceiling', async (t) => {
  const home = homeFor(t);
  assert.equal(HOSTED.length, 9);

  for (const [name, { settings, prices }] of HOSTED) {
    const { stdout, engine } = await init(home, '--provider', name);
    const { prices: written, ...route } = engine;

    assert.deepEqual(route, { ...settings, backend: 'openai' });
    assert.deepEqual(written[route.fast], prices.models[route.fast]);
    assert.deepEqual(written[route.deep], prices.models[route.deep]);
    assert.ok(written[route.deep].input <= 2 && written[route.deep].output <= 12);

    for (const text of [prices.date, prices.page, `export ${route.keyVariable}=`]) {
      assert.ok(stdout.includes(text), `${name}: ${text}`);
    }
    assert.match((await init(home)).stdout, new RegExp(`Model: +${name},`));
  }
});

test('the manual has the address, key variable, models, prices and date of each hosted provider', () => {
  const lines = readFileSync(join(ROOT, 'docs/PROVIDERS.md'), 'utf8').split('\n');

  for (const [name, { settings, prices }] of HOSTED) {
    const rows = lines.filter((line) => line.startsWith(`| \`${name}\` |`)).join('\n');
    const models = Object.entries(prices.models).map(
      ([id, price]) => `\`${id}\` ${Object.values(price).join(' / ')}`,
    );
    const { baseUrl, keyVariable, jsonMode } = settings;

    for (const text of [baseUrl, keyVariable, jsonMode, prices.date, prices.page, ...models]) {
      assert.ok(rows.includes(text), `${name}: ${text}`);
    }
  }
});

test("a switch leaves nothing of the earlier provider's server, and loses nothing else", async (t) => {
  const own = { maxUsdPerDay: 2, fallback: { backend: 'ollama', deep: 'spare' } };
  const home = homeFor(t, { engine: own });

  for (const [args, expected] of [
    [['--provider', 'openrouter-cn'], { backend: 'openrouter', ...CHINA_PAIR }],
    [['--provider', 'openrouter'], { backend: 'openrouter' }],
    [['--provider', 'compatible'], { backend: 'openai' }],
    [['--backend', 'claude-cli'], { backend: 'claude-cli' }],
    [['--base-url', GATEWAY], { backend: 'openai', baseUrl: GATEWAY }],
    [['--provider', 'LM Studio'], PROVIDERS.lmstudio.settings],
  ]) {
    const before = await init(home, '--provider', 'deepseek');
    const { stdout, config, engine } = await init(home, ...args);

    assert.deepEqual(engine, { ...own, prices: before.engine.prices, ...expected });
    assert.deepEqual(config.disable, OUTSIDE);
    assert.match(stdout, /Removed what was set for deepseek/);
  }
});

test("between OpenRouter's two pairs only the models change", async (t) => {
  const relay = { backend: 'openrouter', baseUrl: GATEWAY };
  const home = homeFor(t, { engine: relay });

  const { engine } = await init(home, '--provider', 'openrouter-cn');
  assert.deepEqual(engine, { ...relay, ...CHINA_PAIR });
  assert.deepEqual((await init(home, '--provider', 'openrouter')).engine, relay);
});

test("the owner's prices stay until the provider is named again", async (t) => {
  const home = homeFor(t);
  const { engine } = await init(home, '--provider', 'deepseek');

  await init(home, '--price', '3,4');
  const kept = await init(home, '--owner', 'Sam');
  assert.deepEqual(kept.engine.prices[engine.deep], { input: 3, output: 4 });
  assert.match(kept.stdout, /That of deepseek-flash is as of/);

  assert.deepEqual((await init(home, '--provider', 'deepseek')).engine, engine);
  assert.match((await init(home, '--model', 'new')).stdout, /add new to engine.prices/);
});

test('a local server that is chosen by name is free, also at another address and with a later model', async (t) => {
  for (const provider of ['lmstudio', 'llama.cpp', 'ollama']) {
    const home = homeFor(t);
    await init(home, '--provider', provider, '--base-url', GATEWAY);
    await init(home, '--model', 'small');
    const { stdout, engine } = await init(home, '--provider', provider);

    assert.deepEqual([engine.baseUrl, engine.prices], [GATEWAY, { small: FREE }]);
    assert.doesNotMatch(stdout, /Assumed/);
  }
});

test('any other local address is only assumed to be free, until --price says', async (t) => {
  const home = homeFor(t);
  const assumed = await init(home, '--base-url', 'http://localhost:1234/v1', '--model', 'big');
  assert.equal(assumed.engine.prices, undefined);
  assert.match(assumed.stdout, /Assumed to be free.*big.*LiteLLM.*hh init --price free/s);

  assert.deepEqual((await init(home, '--price', 'free')).engine.prices, { big: FREE });
  const paid = await init(home, '--price', '0.3,1.2');
  assert.deepEqual(paid.engine.prices, { big: { input: 0.3, output: 1.2 } });
  assert.doesNotMatch(paid.stdout, /Assumed/);
});

test('a price of zero follows a model neither to another server nor to a paid fallback', async (t) => {
  const home = homeFor(t);
  await init(home, '--provider', 'lmstudio', '--model', 'big');
  const { engine } = await init(home, '--base-url', GATEWAY);
  assert.deepEqual(engine, { backend: 'openai', baseUrl: GATEWAY, deep: 'big' });

  home.write('config.json', {
    engine: { ...engine, fallback: { backend: 'openrouter', deep: 'big' } },
  });
  const shared = await init(home, '--price', 'free');
  assert.equal(shared.engine.prices, undefined);
  assert.match(shared.stdout, /big cannot be written as free/);
});

test('in a Chinese time zone a new config gets the pair that works there, and an old one a note', async (t) => {
  const home = homeFor(t, {}, { TZ: 'Asia/Hong_Kong' });
  const before = home.read('config.json');
  assert.match((await init(home)).stdout, /hh init --provider openrouter-cn/);
  assert.equal(home.read('config.json'), before);

  rmSync(home.path('config.json'));
  const { stdout, engine } = await init(home);
  assert.deepEqual(engine, { backend: 'openrouter', ...CHINA_PAIR });
  assert.match(stdout, /chosen because of the time zone/);

  rmSync(home.path('config.json'));
  assert.deepEqual((await init(home, '--backend', 'openrouter')).engine, { backend: 'openrouter' });
});

test('elsewhere that pair is only mentioned, and only for a Chinese persona', async (t) => {
  const home = homeFor(t);
  assert.doesNotMatch((await init(home, 'wren')).stdout, /China/);

  rmSync(home.path('config.json'));
  const { stdout, engine } = await init(home, 'xiaoman');
  assert.deepEqual(engine, { backend: 'openrouter' });
  assert.match(stdout, /hh init --provider openrouter-cn/);
});

test('a wrong provider or price, or a pasted key, is refused and changes nothing', async (t) => {
  const home = homeFor(t, { engine: { keyVariable: 'MY_LLM' } }, { MY_LLM: 'hunter2hunter2' });
  const before = home.read('config.json');

  for (const [args, cause] of [
    [['--provider', 'gemni'], /Did you mean "gemini"/],
    [['--provider', 'constructor'], /no provider/],
    [['--backend', 'gemini'], /Use --provider gemini/],
    [['--provider', 'glm', '--backend', 'openai'], /not both/],
    [['--price', 'free'], /needs a model/],
    [['--model', 'big', '--price', '12'], /not a price/],
    [['--model', 'big', '--price=-1,2'], /not a price/],
    [['--model', `AIza${'x'.repeat(35)}`], /looks like an API key/],
    [['--model', `${'0a'.repeat(16)}.${'Zz'.repeat(8)}`], /looks like an API key/],
    [['--model', 'hunter2hunter2'], /looks like an API key/],
  ]) {
    await assertUsageError(home, ['init', ...args], cause);
  }
  assert.equal(home.read('config.json'), before);
});
