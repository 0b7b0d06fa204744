// `hh init` with flags: what it writes, what it keeps, and that bad input changes nothing.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { homeFor, OUTSIDE, ROOT, until } from '../support/home.js';

const json = (home, name) => JSON.parse(home.read(name));
const replacedPersonas = (home) =>
  readdirSync(home.folder).filter((name) => name.includes('-old-'));

test('with no flags, init creates a home, a persona and types, and prints the next steps', async (t) => {
  const home = homeFor(t);
  const { code, stdout } = await home.hh('init', '--home', home.path('new/home'));

  assert.equal(code, 0);
  assert.match(stdout, /HH_HOME.*OPENROUTER_API_KEY.*hh dry.*hh doctor.*hh run/s);
  assert.equal(json(home, 'new/home/persona/persona.json').name, 'Wren');
  const { paths } = json(home, 'new/home/plugins/tsconfig.json').compilerOptions;
  assert.ok(existsSync(paths['human-harness'][0]));
});

test('the model is merged into the config, and no key is written', async (t) => {
  const engine = { maxUsdPerDay: 2, fast: 'google/small' };
  const home = homeFor(t, { engine }, { OPENAI_API_KEY: 'sk-very-secret-key' });
  const baseUrl = 'http://127.0.0.1:9/v1';
  const { stdout } = await home.hh('init', '--base-url', baseUrl, '--model', 'big');

  const config = json(home, 'config.json');
  assert.deepEqual(config.engine, { maxUsdPerDay: 2, backend: 'openai', baseUrl, deep: 'big' });
  assert.deepEqual(config.disable, OUTSIDE);
  assert.match(stdout, /Removed what was set for openrouter: engine.fast/);
  assert.doesNotMatch(stdout + home.read('config.json'), /secret/);
});

test('existing files are unchanged unless a flag asks for a change', async (t) => {
  const home = homeFor(t);
  const files = ['persona/persona.json', 'plugins/tsconfig.json', 'config.json'];
  home.write(files[0], { name: 'Moss' });
  home.write(files[1], '// mine');
  const before = files.map(home.read);

  assert.equal((await home.hh('init')).code, 0);
  assert.deepEqual(files.map(home.read), before);

  await home.hh('init', '--owner', 'Sam');
  assert.deepEqual(json(home, files[0]), { name: 'Moss', owner: 'Sam' });
});

test('each replaced persona is kept, and can be restored', async (t) => {
  const home = homeFor(t);
  home.write('persona/persona.json', { name: 'Moss', owner: 'Sam' });
  home.write('persona/memory.md', 'A secret.');
  home.write('persona/README.md', 'Stays.');

  const { stdout } = await home.hh('init', 'achen');
  const [old] = replacedPersonas(home);
  assert.ok(stdout.includes(home.path(old)));
  assert.equal(json(home, 'persona/persona.json').owner, 'Sam');
  assert.equal(home.read('persona/README.md'), 'Stays.');
  assert.ok(!existsSync(home.path('persona/memory.md')));

  await home.hh('init', 'achen');
  assert.equal(replacedPersonas(home).length, 1);

  await home.hh('init', '--from', home.path(old));
  assert.equal(replacedPersonas(home).length, 2);
  assert.equal(home.read('persona/memory.md'), 'A secret.');
});

test('HH_PERSONA and HH_CONFIG may name what does not exist yet', async (t) => {
  const variables = { HH_PERSONA: 'lives/b', HH_CONFIG: 'b.json', LANG: 'zh_CN.UTF-8' };
  const home = homeFor(t, {}, variables);
  await home.hh('init', '--backend', 'offline');

  assert.equal(json(home, 'lives/b/persona.json').name, '小满');
  assert.equal(json(home, 'b.json').engine.backend, 'offline');
  assert.ok(!existsSync(home.path('persona')));
});

test('an example named in HH_PERSONA is edited in the state folder, and runs', async (t) => {
  const home = homeFor(t, { engine: { backend: 'offline' } }, { HH_PERSONA: 'achen' });
  assert.match((await home.hh('init', 'wren')).stderr, /HH_PERSONA 已经选定了示例 "achen"/);

  await home.hh('init', '--owner', 'Sam');
  assert.equal(json(home, 'state/personas/achen/persona.json').owner, 'Sam');
  assert.equal((await home.hh('run', '--steps', '1')).code, 0);
});

test('the shipped examples are not written through a link', async (t) => {
  const home = homeFor(t);
  symlinkSync(join(ROOT, 'examples/personas/wren'), home.path('persona'));
  assert.match((await home.hh('init', '--owner', 'Sam')).stderr, /among the shipped examples/);
});

test('the persona of a running agent is not replaced', async (t) => {
  const home = homeFor(t, { engine: { backend: 'offline' } });
  const { output } = home.daemon();
  await until(() => output.stdout && existsSync(home.path('state/self.json')));

  assert.match((await home.hh('init', 'achen')).stderr, /is running. Stop it first/);
  assert.deepEqual(replacedPersonas(home), []);
});

test('bad input is refused with the cause, and changes nothing', async (t) => {
  const home = homeFor(t);
  const config = home.read('config.json');
  const refuses = async (args, cause) => {
    const { code, stderr } = await home.hh('init', ...args);
    assert.equal(code, 2);
    assert.match(stderr, cause);
    assert.doesNotMatch(stderr, /hunter2|\n.* at /);
    assert.ok(!existsSync(home.path('persona')));
    assert.equal(home.read('config.json'), config);
  };

  await refuses(['nobody'], /examples are achen, wren, xiaoman/);
  await refuses(['wren', '--from', 'card.png'], /not both/);
  await refuses(['--backend', 'olama'], /Did you mean "ollama"/);
  await refuses(['--owner', ' '], /--owner is empty/);
  await refuses(['--model', 'sk-or-hunter2hunter2'], /looks like an API key/);
  await refuses(['--base-url', 'http://me:hunter2@127.0.0.1/v1'], /no login/);
  await refuses(['--base-url', '127.0.0.1:9'], /not an address/);

  home.write('plugins', 'a file');
  await refuses(['--backend', 'offline'], /plugins is not a folder/);
});
