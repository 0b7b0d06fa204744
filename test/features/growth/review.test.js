import assert from 'node:assert/strict';
import { test } from 'node:test';
import { approveDraft, growingHome, NO_SANDBOX } from '../../support/growth.js';
import { change } from '../../support/panel.js';

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();

test('a week after an install the assessment gets counted figures, and what did not help is proposed for removal', {
  skip: NO_SANDBOX,
}, async (t) => {
  const { home, script, prompts } = await growingHome(t, []);
  const grown = (name, days) => ({
    name,
    kind: 'reader',
    running: 1,
    versions: [
      { number: 1, at: daysAgo(days), purpose: 'To read.', files: [], url: 'https://a.example/' },
    ],
  });

  await change(home, (ctx) => ctx.trace.write('grown', { name: 'used' }));
  home.write('state/grown/index.json', {
    plugins: [grown('used', 8), grown('unused', 8), grown('young', 6)],
  });
  script.plan = { tasks: [], help: [] };

  const { reviews } = await home.json('evolve');
  assert.deepEqual(
    reviews.map(({ name, helped }) => [name, helped]),
    [
      ['used', true],
      ['unused', false],
    ],
  );
  assert.match(
    prompts('assess')[0],
    /<a-week-on>\n"used" .* pages read 1\..*\n"unused" .* 0\. It did not help/,
  );

  assert.deepEqual((await home.json('evolve')).reviews, []);
  await approveDraft(home, 'removal');
  assert.deepEqual(
    home.doc('grown/index').plugins.map(({ running }) => running),
    [1, undefined, 1],
  );
});
