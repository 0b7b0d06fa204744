// `engine.keyVariable` and `engine.fallback.keyVariable`, wherever a command names or hides a key.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withoutSecrets } from '../../dist/src/lib/config-secrets.js';
import { homeFor } from '../support/home.js';

const route = (keyVariable) => ({
  backend: 'openai',
  baseUrl: 'http://127.0.0.1:9/v1',
  deep: 'big',
  keyVariable,
});
const engine = { ...route('FIRST_LLM'), fallback: route('SECOND_LLM') };

test('the steps of init and of service name both variables', async (t) => {
  const home = homeFor(t, { engine });
  const { stdout } = await home.hh('init');
  const { stderr } = await home.hh('service', '--systemd');

  assert.match(stdout, /export FIRST_LLM=.*export SECOND_LLM=… +for engine.fallback/s);
  assert.match(stderr, /FIRST_LLM=… and SECOND_LLM=…/);
  assert.doesNotMatch(stdout + stderr, /_API_KEY/);

  home.write('config.json', '{');
  assert.equal((await home.hh('service', '--systemd')).code, 0);
});

test('a key in the config is ignored, with the variable to put it in', async (t) => {
  const fallback = { ...engine.fallback, apiKey: 'b' };
  const home = homeFor(t, { engine: { ...engine, apiKey: 'a', fallback } });
  assert.match((await home.hh('init')).stderr, /as FIRST_LLM\..*as SECOND_LLM\./s);
});

test('both values are redacted from a message, though neither name ends in KEY', async (t) => {
  const keys = { FIRST_LLM: 'first-private-value', SECOND_LLM: 'second-private-value' };
  const home = homeFor(t, { engine }, keys);
  await home.exec('say', `Mine are ${keys.FIRST_LLM} and ${keys.SECOND_LLM}.`);

  assert.equal(home.log('inbox')[0].text, 'Mine are [secret] and [secret].');
});

test('a backup keeps the names of the variables', () => {
  const text = JSON.stringify({ engine });
  assert.deepEqual(withoutSecrets(text), { text, removed: [] });
});
