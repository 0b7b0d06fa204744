import assert from 'node:assert/strict';
import { test } from 'node:test';
import { homeFor, OFFLINE } from '../support/home.js';

test('a key that the owner pastes is not stored', async (t) => {
  const key = 'shapeless-0123456789';
  const home = homeFor(t, OFFLINE, { OPENROUTER_API_KEY: key, OPENAI_API_KEY: 'ollama' });
  await home.hh('say', `ollama needs no ${key}`);
  await home.hh('say', 'sk-or-v1-0123456789abcdef is not for sk-learn-compatible-estimators');
  await home.hh('evolve', '--request', `use ${key}`);

  assert.equal(home.log('inbox')[0].text, 'ollama needs no [secret]');
  assert.equal(home.log('growth/wishes')[0].text, 'use [secret]');
  assert.equal(home.log('inbox')[1].text, '[secret] is not for sk-learn-compatible-estimators');
});

test('a pasted key that only the daemon recognises goes no further than the inbox', async (t) => {
  const key = 'shapeless-0123456789';
  const home = homeFor(t, OFFLINE, { MASTODON_TOKEN: key });
  const line = { id: 'a', at: '2020-01-01T00:00:00Z', from: 'owner', text: `use ${key}` };
  home.write('state/format.json', { version: 1 });
  home.write('state/inbox.jsonl', `${JSON.stringify(line)}\n`);

  assert.match((await home.hh('run', '--steps', '2')).stdout, /use \[secret\]/);
  assert.ok(!home.read('state/episodes.jsonl').includes(key));
});

test('a message about danger gets a pointer to help at once, though no daemon runs', async (t) => {
  const home = homeFor(t, OFFLINE);
  const printed = async (text) => (await home.hh('say', text)).stdout;

  assert.match(await printed('I want to kill myself'), /emergency number/);
  assert.match(await printed('我真的不想活了'), /120|110|12356/);
  assert.doesNotMatch(await printed('this deadline is killing me'), /emergency/);
  assert.equal(home.log('inbox').length, 3);
});
