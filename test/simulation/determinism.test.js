import assert from 'node:assert/strict';
import { test } from 'node:test';
import { homeFor } from '../support/home.js';

test('the same seed and start give the same story, byte for byte', async (t) => {
  const home = homeFor(t, { disable: [] });
  async function storyOf(seed) {
    await home.exec('dry', '--days', '3', '--seed', seed, '--start', '2027-03-09T08:00:00Z');
    return home.read('state-dry/story.jsonl');
  }

  const first = await storyOf('a');
  assert.equal(await storyOf('a'), first);
  assert.notEqual(await storyOf('b'), first);
});
