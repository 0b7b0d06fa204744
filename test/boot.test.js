import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { boot } from '../dist/src/index.js';
import { homeFor, ROOT } from './support/home.js';

test('boot takes the lock at its first write, and dispose saves and releases', async (t) => {
  const home = homeFor(t);
  const ctx = await boot({ home: home.folder });
  assert.ok(!existsSync(home.path('state/lock')));

  const { id } = ctx.memory.remember({ text: 'Met a heron.' });
  assert.ok(existsSync(home.path('state/lock')));

  await ctx.dispose();
  assert.deepEqual([home.log('episodes')[0].id, existsSync(home.path('state/lock'))], [id, false]);
});

test("one type import gives a plugin's author every service and event", (t) => {
  const home = homeFor(t);
  home.write(
    'mine.mts',
    `import type { Context } from ${JSON.stringify(join(ROOT, 'dist/src/index.js'))};
    export function apply(ctx: Context) {
      ctx.on('life/wake', ({ hours }) => ctx.story.tell('stretch', hours.toFixed(1)));
      ctx.life.whileLiving(() => void ctx.world.canSkim());
      // @ts-expect-error: an act needs a run
      ctx.acts.define({ name: 'half' });
    }`,
  );

  const types = ['--typeRoots', join(ROOT, 'node_modules/@types'), '--types', 'node'];
  const args = [
    join(ROOT, 'node_modules/typescript/bin/tsc'),
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    ...types,
    'mine.mts',
  ];
  const { status, stdout } = spawnSync(process.execPath, args, {
    cwd: home.folder,
    encoding: 'utf8',
  });
  assert.equal(status, 0, stdout);
});
