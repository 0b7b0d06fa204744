import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertUsageError, homeFor, OFFLINE, ROOT } from '../support/home.js';

test('a new plugin is typed and loads, and the printed command passes its test', async (t) => {
  const outer = homeFor(t, OFFLINE);
  const home = outer.path("Ann's home");
  outer.write("Ann's home/config.json", OFFLINE);

  const { stdout } = await outer.hh('plugins', 'new', 'tea-time', '--home', home);
  const command = stdout.trim().split('\n').at(-1);
  const env = { PATH: process.env.PATH };
  const tested = spawnSync('sh', ['-c', command], { cwd: tmpdir(), env, encoding: 'utf8' });
  assert.match(tested.stdout, /pass 2\n.*fail 0/);
  assert.deepEqual([tested.status, tested.stderr], [0, '']);

  const checked = spawnSync(join(ROOT, 'node_modules/.bin/tsc'), ['-p', join(home, 'plugins')]);
  assert.deepEqual([`${checked.stdout}`, checked.status], ['', 0]);
  assert.match((await outer.hh('plugins', '--home', home)).stdout, /^tea-time +loaded/m);
});

test('a name that is wrong or taken is refused, and nothing is written', async (t) => {
  const home = homeFor(t, OFFLINE);
  home.write('plugins/tea.mjs', "export const name = 'chai'; export function apply() {}");
  home.write('plugins/cups.test.mjs', '// Mine.');

  for (const [name, message] of [
    ['../up', /cannot name a plugin/],
    ['Tea', /lower-case/],
    ['tea', /tea\.mjs already exists/],
    ['cups', /cups\.test\.mjs already exists/],
    ['chai', /taken by .*tea\.mjs/],
    ['memory', /taken by a built-in plugin/],
    ['rss', /taken by a shipped example/],
    ['journal', /taken by the act journal/],
    ['curiosity', /taken by the drive curiosity/],
    ['constructor', /taken by JavaScript/],
  ]) {
    await assertUsageError(home, ['plugins', 'new', name], message);
  }
  await assertUsageError(home, ['plugins', 'new'], /Give it a name/);
  await assertUsageError(home, ['plugins', 'make'], /Unexpected argument 'make'/);
  await assertUsageError(home, ['plugins', 'test', 'cupss'], /no test of "cupss".*"cups"/);
  assert.deepEqual(readdirSync(home.path('plugins')).sort(), ['cups.test.mjs', 'tea.mjs']);
});

test("the folder's own settings stay, and a plugin that is CommonJS by them is tested too", async (t) => {
  const home = homeFor(t, OFFLINE);
  for (const file of ['tsconfig.json', 'package.json']) home.write(`plugins/${file}`, '{}');

  assert.match((await home.hh('plugins', 'new', 'tea')).stdout, /add this to "paths"/);
  assert.equal(home.read('plugins/tsconfig.json') + home.read('plugins/package.json'), '{}{}');
  assert.equal((await home.exec('plugins', 'test')).code, 0);
});

test('a test gets no credential and no home, and its failure is the exit code', async (t) => {
  const home = homeFor(t, OFFLINE, { OPENROUTER_API_KEY: 'not-for-tests' });
  home.write('plugins/env.test.mjs', "throw new Error('keys: ' + Object.keys(process.env));");

  const { code, stdout } = await home.exec('plugins', 'test', 'env');
  assert.equal(code, 1);
  assert.match(stdout, /keys: .*PATH/);
  assert.doesNotMatch(stdout, /OPENROUTER|HH_HOME/);
});
