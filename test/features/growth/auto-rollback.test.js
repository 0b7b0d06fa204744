import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pluginWith } from '../../support/growth.js';
import { homeFor, OFFLINE } from '../../support/home.js';

function homeWithGrown(t, source) {
  const home = homeFor(t, OFFLINE);
  const version = { number: 1, at: '2027-03-01T09:00:00Z', purpose: '', files: ['plugin.mjs'] };

  home.write('state/format.json', { version: 1 });
  home.write('state/grown/hum/1/plugin.mjs', source);
  home.write('state/grown/index.json', {
    plugins: [{ name: 'hum', running: 1, versions: [version] }],
  });
  return home;
}

test('a grown plugin that does not load is rolled back, with its error as the reason', async (t) => {
  const home = homeWithGrown(t, pluginWith({ more: 'throw new Error("flat");' }));
  await home.hh('run', '--steps', '5');

  const [{ running, versions }] = home.doc('grown/index').plugins;
  assert.equal(running, undefined);
  assert.match(versions[0].rolledBack, /failed: flat/);
  assert.deepEqual(home.doc('health'), {});
});

test("a grown plugin is not rolled back for another plugin's error that names its file", async (t) => {
  const home = homeWithGrown(t, pluginWith());
  const message = JSON.stringify(`see ${home.path('state/grown/hum/1/plugin.mjs')}`);
  home.write(
    'plugins/other.mjs',
    `export const name = 'other'; export function apply() { throw new Error(${message}); }`,
  );
  await home.hh('run', '--steps', '5');

  assert.match(Object.values(home.doc('health'))[0].message, /Plugin other.*grown\/hum\/1/);
  assert.equal(home.doc('grown/index').plugins[0].running, 1);
});
