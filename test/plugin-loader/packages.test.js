import assert from 'node:assert/strict';
import { test } from 'node:test';
import { homeFor, OFFLINE } from '../support/home.js';
import { pluginSource } from '../support/plugins.js';

const TEA = pluginSource('tea', ['config', 'toolkit', 'acts'], (ctx, given) => {
  const { schema } = ctx.toolkit;
  const { leaf } = ctx.config.options('tea', schema.object({ leaf: schema.string() }));
  ctx.acts.define({ name: `${leaf}-${given.leaf}`, run: () => ({ ok: true }) });
});

function homeWith(t, config, packages) {
  const home = homeFor(t, { ...OFFLINE, ...config });

  for (const [name, [manifest, files]] of Object.entries(packages)) {
    const all = { 'package.json': { name, version: '1.2.0', ...manifest }, ...files };
    for (const [file, text] of Object.entries(all))
      home.write(`node_modules/${name}/${file}`, text);
  }
  return home;
}

const teaPackage = [
  { type: 'module', exports: { '.': { types: './no.d.ts', import: './lib/tea.js' } } },
  { 'lib/tea.js': TEA },
];
const outside = async (home) => (await home.json('plugins')).filter(({ file }) => file);

test('a package that the config names is loaded with its options, in a simulation too', async (t) => {
  const plugins = { '@ann/hh-tea': { leaf: 'oolong' }, 'hh-old': {} };
  const home = homeWith(
    t,
    { plugins },
    {
      '@ann/hh-tea': teaPackage,
      'hh-old': [{ main: 'main' }, { 'main.js': "module.exports = { name: 'old', apply() {} };" }],
      'hh-unnamed': [{}, { 'index.js': "throw new Error('imported');" }],
    },
  );

  const { stdout, stderr } = await home.hh('plugins');
  assert.equal(stderr, '');
  assert.match(
    stdout,
    /^tea +loaded +from the package @ann\/hh-tea 1\.2\.0\n.*act:oolong-oolong/ms,
  );
  assert.deepEqual(
    (await outside(home)).map((one) => [one.name, one.status, one.package.name]),
    [
      ['tea', 'loaded', '@ann/hh-tea'],
      ['old', 'loaded', 'hh-old'],
    ],
  );

  assert.equal((await home.hh('dry', '1')).stderr, '');
  assert.match((await home.hh('plugins', '--dry')).stdout, /^tea +loaded/m);
});

test('a package that is missing, broken or no plugin is named with the cause, and blocks no other', async (t) => {
  const names = ['hh-absent', 'left-pad', 'hh-unbuilt', 'hh-needy', 'hh-torn', '../persona'];
  const plugins = { ...Object.fromEntries(names.map((name) => [name, {}])), tea: { leaf: 'a' } };
  const home = homeWith(
    t,
    { plugins },
    {
      'left-pad': [{}, { 'index.js': 'module.exports = () => {};' }],
      'hh-unbuilt': [{ exports: './dist/index.js' }],
      'hh-needy': [{ type: 'module' }, { 'index.js': "import 'hh-kettle';" }],
      'hh-torn': [{}, { 'package.json': '{' }],
      tea: teaPackage,
    },
  );
  const { stdout, stderr } = await home.hh('plugins');

  assert.match(stdout, /^tea +loaded/m);
  assert.match(
    stderr,
    /"plugins.hh-absent" names no plugin.* No package of that name is installed/,
  );
  assert.match(stderr, /left-pad exports no plugin: it must export a function "apply"/);
  assert.match(
    stderr,
    /hh-unbuilt cannot be loaded: its main module, .\/dist\/index.js, is missing/,
  );
  assert.match(stderr, /hh-needy cannot be loaded: .*hh-kettle/);
  assert.match(stderr, /hh-torn cannot be loaded: its package.json is not valid JSON/);
  assert.match(stderr, /"plugins...\/persona" names no plugin(?!.*package)/);
});

test("a library with the name of an example, a sense or the owner's plugin is not taken for a plugin", async (t) => {
  const library = [{}, { 'index.js': "throw new Error('imported');" }];
  const plugins = { minimal: {}, sms: {} };
  const home = homeWith(t, { plugins }, { minimal: library, arxiv: library, sms: library });
  home.write('plugins/texting.mjs', "export const name = 'sms'; export function apply() {}");

  assert.equal((await home.hh('plugins')).stderr, '');
  assert.equal((await outside(home)).length, 2);
});

test("a package's options are checked under its key, and either name disables it", async (t) => {
  const homeOf = (config) => homeWith(t, config, { 'hh-tea': teaPackage });

  const wrong = await homeOf({ plugins: { 'hh-tea': { leaf: 1 }, tea: {} } }).hh('plugins');
  assert.equal(wrong.code, 2);
  assert.match(wrong.stderr, /plugins\.hh-tea\.leaf/);
  assert.match(wrong.stderr, /"plugins.tea" is ignored. Put its options under "hh-tea"/);

  for (const entry of ['plugin:tea', 'plugin:hh-tea']) {
    const home = homeOf({ plugins: { 'hh-tea': {} }, disable: [entry] });
    const { stdout, stderr } = await home.hh('plugins');
    assert.deepEqual([/^tea +disabled/m.test(stdout), stderr], [true, '']);
  }
});
