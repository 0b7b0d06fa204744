import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { homeFor, ROOT } from '../support/home.js';

test("the README's plugin works as written", async (t) => {
  const home = homeFor(t, { disable: [] });
  home.write(
    'plugins/tea.ts',
    /```ts\n(.*?)```/s.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))[1],
  );

  const { stdout, stderr } = await home.hh('dry', '--seed', '1');
  assert.equal(stderr, '');
  assert.match(stdout, /tea +Made tea\./);
  assert.ok('thirst' in (await home.json('status', '--dry')).drives);
  assert.ok(home.log('episodes', 'state-dry').some(({ text }) => text === 'Made tea.'));
});
