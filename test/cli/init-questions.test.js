// The questions of `hh init` on the provider, the model and its price, with scripted answers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { askEngine } from '../../dist/src/cli/init/engine-questions.js';
import { pricedEngine } from '../../dist/src/cli/init/prices.js';
import { PROVIDERS } from '../../dist/src/cli/init/providers.js';

const FREE = { input: 0, output: 0 };
const GATEWAY = { backend: 'openai', baseUrl: 'http://127.0.0.1:9/v1', deep: 'big' };

/** Resolves with the settings that the answers lead to. Every answer must be asked for, and no more. */
async function answer(t, answers, saved = {}, region = {}) {
  const left = [...answers];
  const ask = async (question, _, parse) => {
    assert.ok(left.length > 0, `Unexpected question: ${question}`);
    const text = left.shift();
    return text ? parse(text) : undefined;
  };

  const write = t.mock.method(process.stdout, 'write', () => true);
  const choices = await askEngine(ask, {}, saved, region).finally(() => write.mock.restore());

  assert.deepEqual(left, []);
  return pricedEngine(saved, choices);
}

test('a hosted provider needs only its name, and another model needs a price', async (t) => {
  const { settings, prices } = PROVIDERS['glm-cn'];
  assert.deepEqual(await answer(t, ['glm-cn', '']), { ...settings, prices: prices.models });

  const other = await answer(t, ['glm-cn', 'other', '1, 2']);
  assert.deepEqual(other.prices.other, { input: 1, output: 2 });
});

test('a local address is asked about, and a model that is not free must get a price', async (t) => {
  const start = ['3', GATEWAY.baseUrl, 'big'];

  assert.deepEqual(await answer(t, [...start, 'y']), { ...GATEWAY, prices: { big: FREE } });
  assert.deepEqual(await answer(t, [...start, '']), GATEWAY);

  const paid = await answer(t, [...start, 'no', '', '2,10']);
  assert.deepEqual(paid.prices, { big: { input: 2, output: 10 } });
});

test('LM Studio and Ollama are free without a question', async (t) => {
  const studio = await answer(t, ['lmstudio', '', 'big']);
  const moved = await answer(t, ['', GATEWAY.baseUrl, ''], studio);
  assert.deepEqual(moved, { ...studio, baseUrl: GATEWAY.baseUrl, prices: { big: FREE } });

  assert.deepEqual((await answer(t, ['2', ''])).prices, { 'llama3.2': FREE });
});

test("empty answers keep the owner's settings, and suggest another pair only in place of the default", async (t) => {
  const inChina = { isInChina: true };
  const edited = { ...PROVIDERS.gemini.settings, fast: 'a', deep: 'a', prices: { a: FREE } };
  assert.deepEqual(await answer(t, ['', ''], edited, inChina), edited);

  const own = { backend: 'openrouter', deep: 'mine' };
  assert.deepEqual(await answer(t, ['', ''], own, inChina), own);

  assert.deepEqual(await answer(t, ['', ''], {}, inChina), PROVIDERS['openrouter-cn'].settings);
  assert.deepEqual(await answer(t, ['1', ''], {}, inChina), { backend: 'openrouter' });
});
