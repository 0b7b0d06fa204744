import assert from 'node:assert/strict';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { checkedPath } from '../../../dist/src/features/growth/path-guard.js';
import { GROWN } from '../../../dist/src/features/growth/state.js';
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

  const check = (...names) => checkedPath(home.path('state'), GROWN, ...names);
  assert.equal(check('tea', 'plugin.mjs'), 'grown/tea/plugin.mjs');
  assert.throws(() => check('hum', 'config.json'), /it is a link/);
  assert.throws(() => check('..'), /refused/);
});
