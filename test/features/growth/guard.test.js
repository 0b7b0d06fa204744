import assert from 'node:assert/strict';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { guarded } from '../../../dist/src/features/growth/guard.js';
import { failuresOf, NO_SANDBOX } from '../../support/growth.js';
import { homeFor } from '../../support/home.js';

const options = { skip: NO_SANDBOX };

test(
  'a write to a guarded file is refused, and a task that keeps failing is reverted and journalled',
  options,
  async (t) => {
    const paths = ['../../../../persona/identity.md', '/etc/hh.mjs', 'Plugin.mjs', 'life.mjs'];
    const { home, failures } = await failuresOf(
      t,
      paths.map((path) => ({ files: [{ path, text: 'x' }] })),
    );

    assert.equal(failures.filter((failure) => /is refused/.test(failure)).length, paths.length + 2);
    assert.ok(!existsSync(home.path('persona/identity.md')));
    assert.match(
      (await home.hh('evolve', '--list')).stdout,
      /hum: reverted after 6 repairs.*refused/s,
    );
    assert.match(home.read('state/story.jsonl'), /Tried to build \\"hum\\", and couldn't/);
  },
);

test('the path check refuses symbolic links and parent folders', (t) => {
  const home = homeFor(t);
  mkdirSync(home.path('state/grown'), { recursive: true });
  symlinkSync(home.folder, home.path('state/grown/hum'));

  assert.equal(guarded(home.path('state'), 'grown', 'tea', 'plugin.mjs'), 'grown/tea/plugin.mjs');
  assert.throws(() => guarded(home.path('state'), 'grown', 'hum', 'config.json'), /it is a link/);
  assert.throws(() => guarded(home.path('state'), 'grown', '..'), /refused/);
});
