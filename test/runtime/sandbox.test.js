import assert from 'node:assert/strict';
import { chmodSync, existsSync } from 'node:fs';
import { test } from 'node:test';
import { appFor } from '../support/app.js';
import { setVariable } from '../support/home.js';
import { sandboxTest } from '../support/sandbox.js';

const isLinux = process.platform === 'linux';

test('with no sandbox a job is refused, and the error says what to install', async (t) => {
  const { ctx, home } = await appFor(t, {});
  setVariable(t, 'PATH', home.folder);

  assert.match(await ctx.sandbox.lacks(), /Install bubblewrap|comes with macOS/);
  const args = ['-e', `fs.writeFileSync(${JSON.stringify(home.path('ran'))}, '')`];
  await assert.rejects(ctx.sandbox.run({ args }), { code: 'setup', message: /no sandbox/ });
  assert.ok(!existsSync(home.path('ran')));
});

test('a broken bubblewrap is detected, and probed only once', { skip: !isLinux }, async (t) => {
  const { ctx, home } = await appFor(t, {});
  home.write('bwrap', `#!/bin/sh\necho >> ${home.path('calls')}\necho No namespace >&2\nexit 1`);
  chmodSync(home.path('bwrap'), 0o755);
  setVariable(t, 'PATH', home.folder);

  assert.match(await ctx.sandbox.lacks(), /No namespace\. .*user namespaces/);
  await assert.rejects(ctx.sandbox.run({ args: [] }), { code: 'setup' });
  assert.equal(home.read('calls'), '\n');
});

sandboxTest('a program starts with its files, and leaves none to the next', async ({ run }) => {
  const files = { 'a/b.txt': '潮'.repeat(100_000), empty: '' };
  const code = `fs.writeFileSync('new', 'x'); console.error('$HOME'); process.exitCode = 3;
    console.log(fs.readFileSync('a/b.txt', 'utf8').length, fs.readdirSync('.').join())`;

  const expected = { code: 3, stdout: '100000 a,empty,new\n', stderr: '$HOME\n', ended: 'exit' };
  assert.deepEqual(await run(code, { files }), expected);
  assert.equal((await run(`console.log(fs.readdirSync('.'))`)).stdout, '[]\n');
});
