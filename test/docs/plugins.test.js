// Runs the snippets of docs/PLUGINS.md as they are printed.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { engineAt, homeFor, ROOT, until } from '../support/home.js';
import { ANSWERS, completion, goodModel, promptName, serve } from '../support/servers.js';

const MANUAL = readFileSync(join(ROOT, 'docs/PLUGINS.md'), 'utf8');
const SNIPPETS = [...MANUAL.matchAll(/```ts\n(\/\/ (\S+)\n.*?)```/gs)];

function homeWithSnippets(t, config, edit = (code) => code) {
  const home = homeFor(t, config);
  for (const [, code, file] of SNIPPETS) home.write(file, edit(code));
  return home;
}

test('every snippet names its file, and passes a strict type check', (t) => {
  const home = homeWithSnippets(t);
  assert.equal(SNIPPETS.length, MANUAL.match(/```ts/g).length);

  home.write('tsconfig.json', {
    compilerOptions: {
      ...{ strict: true, noEmit: true, module: 'preserve', target: 'es2023', types: ['node'] },
      typeRoots: [join(ROOT, 'node_modules/@types')],
      paths: { 'human-harness': [join(ROOT, 'dist/src/index.d.ts')] },
    },
  });
  const { stdout, status } = spawnSync(join(ROOT, 'node_modules/.bin/tsc'), ['-p', home.folder]);
  assert.deepEqual([`${stdout}`, status], ['', 0]);
});

test("the manual's test passes", async (t) => {
  const home = homeWithSnippets(t);
  const [, code, file] = /```js\n(\/\/ (\S+)\n.*?)```/s.exec(MANUAL);
  home.write(file, code);

  assert.match((await home.exec('plugins', 'test', 'haiku')).stdout, /pass 1\n.*fail 0/);
});

test('together the snippets run for a simulated week, and each one appears in it', async (t) => {
  const home = homeWithSnippets(t, { plugins: { minimal: {} } });
  const { stdout, stderr } = await home.hh(
    'dry',
    '--days',
    '7',
    '--seed',
    '1',
    '--start',
    '2027-03-01',
  );

  assert.equal(stderr, '');
  for (const pattern of [
    /tea +Made tea/,
    /old pond/,
    /harbour board/,
    /Read "Tides today"/,
    /Locked up/,
    /Stretched/,
  ]) {
    assert.match(stdout, pattern);
  }
  assert.ok(JSON.parse(home.read('state-dry/plugins/haiku.json')).written > 0);
  assert.match((await home.hh('prompt')).stdout, /never write in capitals.*kettle is on/s);
});

test("the snippets' kind of intention is kept for the owner, and refused to a guest", async (t) => {
  const answer = { reply: 'Good idea.', intends: [{ kind: 'shop', about: 'oolong' }] };
  const model = await serve(t, (request) =>
    promptName(request) === 'reply' ? completion(answer) : goodModel(request),
  );
  const home = homeWithSnippets(t, { engine: engineAt(model), web: { enabled: false } });
  const said = () => home.log('messages').map(({ to, text }) => `${to}: ${text}`);

  await home.hh('say', 'we need oolong');
  await home.hh('say', 'we need oolong', '--as', 'sam');
  await until(async () => {
    await home.hh('run', '--steps', '3');
    return said().includes('owner: The list now has: oolong.');
  });

  assert.match(said()[0], /^owner: .*\(Noted: oolong\)$/s);
  assert.match(said()[1], /^cli:sam: .*The list is not for guests/s);
  assert.deepEqual(home.doc('plugins/shopping').items, ['oolong']);

  const intentions = await home.json('intentions', '--all');
  assert.deepEqual(
    intentions.map(({ kind, person, status }) => [kind, person, status]),
    [['shop', 'owner', 'kept']],
  );
});

test("the snippets' backend answers, their rule applies, and their channel sends the answer", async (t) => {
  const replies = ['LISTEN TO ME', 'Hello yourself.'];
  const model = await serve(t, () => ({ body: { ...ANSWERS.reply, reply: replies.shift() } }));
  const config = { engine: { backend: 'local' }, outbound: { toOwner: { channel: 'logbook' } } };
  const home = homeWithSnippets(t, config, (code) => code.replaceAll('127.0.0.1:8000', model.host));

  await home.hh('say', 'hello');
  await home.hh('run', '--steps', '1');
  assert.equal(home.read('logbook.txt'), 'owner: Hello yourself.\n');
});
