// The README's plugin, tested as its author would: with the testing kit alone.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { testLife } from '../../dist/src/testing.js';

const README = readFileSync(new URL('../../README.md', import.meta.url), 'utf8');
const files = { 'plugins/tea.ts': /```ts\n(.*?)```/s.exec(README)[1] };

test('brewing quenches its thirst, and is remembered', async (t) => {
  const { ctx, act, dispose } = await testLife({ files });
  t.after(dispose);
  assert.equal(ctx.drives.level('thirst'), 0.2);

  await act('brew');
  assert.ok(ctx.drives.level('thirst') < 0.2);
  assert.equal(ctx.memory.recent(1, 'owner')[0].text, 'Made tea.');
});

test('within a day it makes tea of its own accord', async (t) => {
  const { ctx, advance, dispose } = await testLife({ files });
  t.after(dispose);

  await advance(ctx.toolkit.DAY);
  assert.ok(
    ctx.story.recent(1000).some(({ label, text }) => label === 'tea' && text === 'Made tea.'),
  );
});
