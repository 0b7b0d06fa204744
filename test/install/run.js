// Installs the package outside the checkout, from a tarball and from a git URL, and runs it.
// It needs the npm registry for the build tools and `tsx`, so it is not part of `npm test`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../support/home.js';

const TEA = /```ts\n(.*?)```/s.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))[1];

const run = (cwd, command, args, env = process.env) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });

function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), 'hh-install-'));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

function installAndLive(folder, source) {
  writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', source]);

  const env = { PATH: process.env.PATH, HOME: folder, LANG: 'en_GB.UTF-8' };
  const hh = (...args) => run(folder, join(folder, 'node_modules/.bin/hh'), args, env);
  const home = join(folder, '.human-harness');

  mkdirSync(join(home, 'plugins'), { recursive: true });
  writeFileSync(join(home, 'plugins/tea.ts'), TEA);
  writeFileSync(join(home, 'config.json'), '{ "plugins": { "minimal": {} } }');

  assert.match(hh('dry', '--days', '3', '--seed', '1'), /^(?=.*Made tea)(?=.*Stretched)/s);
  assert.match(run(folder, 'node', ['-e', "import('human-harness').then(console.log)"]), /boot/);
}

test('the tarball holds no source and no tests, and lives', (t) => {
  const folder = scratch(t);
  const packed = run(ROOT, 'npm', ['pack', '--json', '--pack-destination', folder]);
  const [{ filename, files }] = JSON.parse(packed);

  const strays = files.filter(({ path }) =>
    /^(?:src|test|state|persona\/(?!README)|\.)/.test(path),
  );
  assert.deepEqual(strays, []);
  installAndLive(folder, join(folder, filename));
});

test('installed from a git URL, it builds itself and lives', (t) => {
  installAndLive(scratch(t), `git+${pathToFileURL(ROOT).href}`);
});
