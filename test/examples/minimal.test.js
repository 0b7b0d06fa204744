import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as minimal from '../../dist/examples/plugins/minimal.js';
import { testLife } from '../../dist/src/testing.js';

test('stretching relieves its stiffness', async (t) => {
  const { ctx, act, dispose } = await testLife({ plugins: [minimal] });
  t.after(dispose);
  const before = ctx.drives.level('stiffness');

  assert.match((await act('stretch')).story, /^Stretched/);
  assert.ok(ctx.drives.level('stiffness') < before);
});

test('named in the config, it stretches of its own accord', async (t) => {
  const { ctx, advance, dispose } = await testLife({ config: { plugins: { minimal: {} } } });
  t.after(dispose);

  await advance(2 * ctx.toolkit.DAY);
  assert.ok(ctx.story.recent(1000).some(({ kind }) => kind === 'stretch'));
});
