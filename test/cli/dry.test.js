import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { homeFor } from '../support/home.js';
import { readingHome } from '../support/reading-home.js';
import { goodModel } from '../support/servers.js';

test('a simulation runs to its end and is saved, even if its stdout is closed', async (t) => {
  const home = homeFor(t);
  const { child, ended } = home.start('dry', '--days', '2');
  child.stdout.destroy();

  assert.equal((await ended).code, 0);
  assert.equal(home.log('story', 'state-dry').filter(({ kind }) => kind === 'sleep').length, 2);
});

test('a simulation leaves the real state alone, and with a real model writes only its ledger', async (t) => {
  const { home, model } = await readingHome(t, goodModel, {
    prices: { small: { input: 1, output: 1 } },
  });
  await home.hh('dry', '10');
  assert.deepEqual([readdirSync(home.folder), model.requests], [['config.json', 'state-dry'], []]);

  assert.match((await home.hh('dry', '1', '--backend', 'openai')).stdout, /how tides work/);
  assert.deepEqual(readdirSync(home.path('state')), ['ledger.jsonl']);
  assert.equal((await home.json('cost')).byAct.dry.usd, 0.00011);
});
