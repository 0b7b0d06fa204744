import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { homeFor, OFFLINE } from '../support/home.js';

test('the first run copies the persona that matches the system language', async (t) => {
  for (const [LANG, language] of [
    ['zh_CN.UTF-8', 'zh'],
    ['de_DE.UTF-8', 'en'],
  ]) {
    const home = homeFor(t, OFFLINE, { LANG });
    await home.hh('run', '--steps', '1');
    assert.equal(JSON.parse(home.read('persona/persona.json')).language, language);
  }
});

test('a named example persona is kept in its own state folder, and reset keeps it', async (t) => {
  const home = homeFor(t, OFFLINE, { HH_PERSONA: 'achen', HH_STATE: 'state-b' });
  await home.hh('run', '--steps', '1');
  assert.ok(home.log('story', 'state-b').length > 0 && !existsSync(home.path('persona')));

  await home.hh('reset', '--yes');
  assert.deepEqual(readdirSync(home.path('state-b')), ['personas']);
});
