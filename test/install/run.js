// Installs the package outside the checkout, from a tarball and from a git URL, and runs it.
// It needs the npm registry for the build tools and `tsx`, so it is not part of `npm test`.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../support/home.js';

const TEA = /```ts\n(.*?)```/s.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'))[1];

/** It passes the type check only if the kit's types are found, and are not `any`. */
const TYPED_TEST = `import { testLife } from 'human-harness/testing';
import * as plugin from './hum.ts';

const life = await testLife({ plugins: [plugin] });
// @ts-expect-error
life.ctx.drives.level(1);
`;

const run = (cwd, command, args, env = process.env) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });

function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), 'hh-install-'));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

const npm = (cwd, ...args) =>
  run(cwd, 'npm', [...args, '--no-audit', '--no-fund', '--prefer-offline']);

/** Scaffolds a plugin in a home that is far from the package, and returns the command that it printed. */
function scaffoldAndTest(t, program, PATH = process.env.PATH) {
  const [home, elsewhere] = [scratch(t), scratch(t)];
  const env = { PATH, HOME: elsewhere };

  const printed = run(elsewhere, program, ['plugins', 'new', 'hum', '--home', home], env);
  const command = printed.trim().split('\n').at(-1).trim();
  assert.match(run(elsewhere, 'sh', ['-c', command], env), /pass 2\n.*fail 0/);

  writeFileSync(join(home, 'plugins/typed.test.ts'), TYPED_TEST);
  run(elsewhere, join(ROOT, 'node_modules/.bin/tsc'), ['-p', join(home, 'plugins')]);
  return command;
}

/** Installs a plugin's own tarball in the home, as the manual says to. */
function installPlugin(t, home) {
  const source = scratch(t);
  const manifest = { name: 'hh-cocoa', version: '1.0.0', type: 'module', exports: './cocoa.js' };
  writeFileSync(join(source, 'package.json'), JSON.stringify(manifest));
  writeFileSync(
    join(source, 'cocoa.js'),
    "export const name = 'cocoa'; export function apply() {}",
  );

  run(source, 'npm', ['pack']);
  npm(source, 'install', '--prefix', home, join(source, 'hh-cocoa-1.0.0.tgz'));
}

function installAndLive(t, folder, source) {
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', source);

  const env = { PATH: process.env.PATH, HOME: folder, LANG: 'en_GB.UTF-8' };
  const hh = (...args) => run(folder, join(folder, 'node_modules/.bin/hh'), args, env);
  const home = join(folder, '.human-harness');

  mkdirSync(join(home, 'plugins'), { recursive: true });
  writeFileSync(join(home, 'plugins/tea.ts'), TEA);
  writeFileSync(join(home, 'config.json'), '{ "plugins": { "minimal": {}, "hh-cocoa": {} } }');
  installPlugin(t, home);

  assert.match(hh('dry', '--days', '3', '--seed', '1'), /^(?=.*Made tea)(?=.*Stretched)/s);
  assert.match(run(folder, 'node', ['-e', "import('human-harness').then(console.log)"]), /boot/);
  assert.match(hh('plugins'), /^cocoa +loaded +from the package hh-cocoa 1\.0\.0/m);
  scaffoldAndTest(t, join(folder, 'node_modules/.bin/hh'));
}

test('the tarball holds no source and no tests, and works when installed locally or globally', (t) => {
  const folder = scratch(t);
  const packed = run(ROOT, 'npm', ['pack', '--json', '--pack-destination', folder]);
  const [{ filename, files }] = JSON.parse(packed);

  const strays = files.filter(({ path }) =>
    /^(?:src|test|state|persona\/(?!README)|\.)/.test(path),
  );
  assert.deepEqual(strays, []);
  installAndLive(t, folder, join(folder, filename));

  const prefix = scratch(t);
  npm(prefix, 'install', '--global', '--prefix', prefix, join(folder, filename));
  const PATH = join(prefix, 'bin') + delimiter + process.env.PATH;
  assert.match(scaffoldAndTest(t, 'hh', PATH), /^hh plugins test hum /);
});

test('installed from a git URL, it builds itself and lives', (t) => {
  installAndLive(t, scratch(t), `git+${pathToFileURL(ROOT).href}`);
});
