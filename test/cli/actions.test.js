import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsageError, homeFor, OFFLINE } from '../support/home.js';

test("the workflow has a third of the allowance, the owner's labels, and nothing else of the home", async (t) => {
  const plugins = {
    'github-issues': { repo: 'me/wren', owner: 'me', answers: true },
    ntfy: { topic: 'zebra' },
  };
  const home = homeFor(t, { growth: { maxUsdPerDay: 2, maxMinutes: 45 }, plugins });
  const { stdout } = await home.hh('service', '--actions');

  const config = JSON.parse(/CONFIG: \|\n(.*)/.exec(stdout)[1].replace(/\$\{\{.*?\}\}/, 'me/wren'));
  assert.deepEqual(config.growth, { maxUsdPerDay: 0.6666, maxMinutes: 45 });
  assert.deepEqual(config.plugins, {
    'github-issues': {
      repo: 'me/wren',
      owner: 'me',
      label: 'wish',
      labelledBy: 'me',
      public: true,
    },
  });

  const [round, offer] = stdout.split('\n  offer:');
  assert.match(
    round,
    /cron: '\d+ \*\/8 .*concurrency:.*timeout-minutes: 65.*secrets\.OPENROUTER_API_KEY/s,
  );
  assert.doesNotMatch(round, /: write/);
  assert.doesNotMatch(offer, /secrets\.|npm|node /);

  home.write('config.json', config);
  const { stderr, code } = await home.hh('config', 'get', 'plugins.github-issues');
  assert.deepEqual([code, stderr], [0, '']);
});

test('a model that a workflow cannot reach is refused', async (t) => {
  await assertUsageError(homeFor(t, OFFLINE), ['service', '--actions'], /cannot reach the model/);
});
