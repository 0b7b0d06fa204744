import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { pack } from '../../dist/src/store/backup/tar.js';
import { homeFor, OFFLINE, ROOT, until } from '../support/home.js';

const LONG_NAME = `state/notes/${'潮汐与月亮'.repeat(12)}.md`;

/** Every file under a folder with its bytes, and every folder. */
function treeOf(folder) {
  const contentOf = (path) => (statSync(path).isFile() ? readFileSync(path, 'latin1') : 'folder');
  const names = readdirSync(folder, { recursive: true });
  return Object.fromEntries(names.map((name) => [name, contentOf(join(folder, name))]));
}

async function homeWithState(t, config, variables) {
  const home = homeFor(t, { ...OFFLINE, ...config }, variables);
  await home.hh('say', 'hello');
  await home.hh('run', '--steps', '2');
  return home;
}

function emptyHome(t, variables) {
  const home = homeFor(t, {}, variables);
  rmSync(home.path('config.json'));
  return home;
}

const manifest = (format) => JSON.stringify({ product: 'human-harness', format });

async function archiveOf(files) {
  const entries = Object.entries(files).map(([name, text]) => {
    return { name, size: text.length, mode: 0o600, modifiedMs: 0, content: [Buffer.from(text)] };
  });
  const pieces = [];
  for await (const piece of pack(entries)) pieces.push(piece);
  return gzipSync(Buffer.concat(pieces));
}

async function assertRefused(home, args, cause) {
  const before = treeOf(home.folder);
  const { code, stderr } = await home.hh(...args);
  assert.match(stderr, cause);
  assert.notEqual(code, 0);
  assert.deepEqual(treeOf(home.folder), before);
}

test('a backup is one private file that tar can read, and it restores the same state', async (t) => {
  const home = await homeWithState(t);
  home.write(LONG_NAME, '两个天体');
  home.write('state/notes/large.md', randomBytes(700_000));
  home.write('plugins/lib/tea.txt', 'oolong');

  const { file } = await home.json('backup');
  assert.deepEqual(readdirSync(home.path('backups')), [file.split('/').at(-1)]);
  assert.equal(statSync(file).mode & 0o777, 0o600);
  await assertRefused(home, ['backup', file], /already exists/);
  await assertRefused(home, ['backup', home.path('state/x.tgz')], /cannot be kept in/);
  await assertRefused(home, ['backup', `${home.path('unplugged')}/`], /There is no folder/);

  const [byTar, other] = [emptyHome(t), emptyHome(t)];
  execFileSync('tar', ['-xzf', file, '-C', byTar.folder]);
  assert.equal((await other.hh('restore', file)).code, 0);

  for (const part of ['state', 'persona', 'plugins']) {
    assert.deepEqual(treeOf(byTar.path(part)), treeOf(home.path(part)));
    assert.deepEqual(treeOf(other.path(part)), treeOf(home.path(part)));
  }
  assert.equal(statSync(other.path('state')).mode & 0o777, 0o700);
  await assertRefused(other, ['restore', file], /holds a life/);

  assert.equal((await other.hh('run', '--steps', '2')).code, 0);
  assert.equal(other.log('messages').filter(({ replyTo }) => replyTo).length, 1);
});

test('a backup holds no credentials, and the command lists what it left out', async (t) => {
  const home = await homeWithState(t, {}, { OPENAI_API_KEY: 'hush-env' });
  home.write('config.json', {
    engine: { backend: 'offline', apiKey: 'hush-key' },
    web: { enabled: false, proxy: 'http://me:hush@pw@127.0.0.1:9' },
    plugins: { own: { feed: 'http://127.0.0.1:9/feed?token=hush&page=2' } },
  });
  const files = ['state/panel.token', 'plugins/.env', 'persona/a.pem', 'plugins/node_modules/a.js'];
  for (const name of files) home.write(name, 'hush');

  const file = home.path('life.tar.gz');
  const { stdout } = await home.hh('backup', file);
  assert.match(stdout, /login in an address.*"apiKey".*a\.pem.*\.env.*node_modules/);
  assert.doesNotMatch(`${execFileSync('tar', ['-xzOf', file])}`, /hush/);

  const config = JSON.parse(execFileSync('tar', ['-xzOf', file, 'config.json']));
  assert.equal(config.web.proxy, 'http://127.0.0.1:9');

  await home.hh('reset', '--yes');
  assert.equal((await home.hh('restore', file)).code, 0);
  assert.match(home.read('config.json'), /hush@pw/);
});

test('a backup is consistent while another process commits', async (t) => {
  const home = homeFor(t, OFFLINE);
  home.write(
    'writer.mjs',
    `import { openStore } from '${pathToFileURL(join(ROOT, 'dist/src/store/store.js'))}';
    const store = openStore({ folder: process.argv[2], mode: 'durable', command: 'a writer' });
    for (let n = 1; ; n++) {
      for (const name of ['a.json', 'z.json']) store.doc(name, {}).update((doc) => (doc.n = n));
      store.log('story.jsonl').append({ at: '', n });
      store.write('episodes.jsonl', JSON.stringify({ n, padding: ' '.repeat(400_000) }) + '\\n');
      store.commit();
      await new Promise((resolve) => setTimeout(resolve, n % 8));
    }`,
  );
  const writer = spawn(process.execPath, [home.path('writer.mjs'), home.path('state')]);

  try {
    await until(() => existsSync(home.path('state/story.jsonl')));
    for (let round = 0; round < 5; round++) {
      const { file } = await home.json('backup');
      const copy = emptyHome(t);
      execFileSync('tar', ['-xzf', file, '-C', copy.folder]);

      const others = [copy.doc('z'), copy.log('story').at(-1), copy.log('episodes')[0]];
      for (const { n } of others) assert.equal(n, copy.doc('a').n);
      assert.ok(!existsSync(copy.path('state/lock')));
    }
  } finally {
    writer.kill('SIGKILL');
    await once(writer, 'close');
  }
});

test('a commit that a crash interrupted is finished before the backup', async (t) => {
  const home = await homeWithState(t);
  home.write('state/notes/late.md.next', 'late');
  home.write('state/commit.json', { replace: ['notes/late.md'], remove: [], append: [] });

  const { file } = await home.json('backup');
  assert.equal(`${execFileSync('tar', ['-xzOf', file, 'state/notes/late.md'])}`, 'late');
});

test("restore sets aside the default files of a fresh clone, and never replaces the owner's", async (t) => {
  const home = await homeWithState(t, {}, { HH_PERSONA: 'achen', HH_STATE: 'state-b' });
  home.write('plugins/README.md', 'of an older release');
  home.write('plugins/tea.txt', 'oolong');
  const { file } = await home.json('backup');

  const clone = emptyHome(t);
  clone.write('config.json', { engine: { maxUsdPerDay: 9 } });
  clone.write('plugins/tea.txt', 'mine');
  await assertRefused(clone, ['restore', file], /differ.*config\.json.*tea\.txt/s);

  const engine = { backend: 'openrouter', maxUsdPerDay: 0.5 };
  clone.write('config.json', { engine, plugins: {}, disable: [] });
  clone.write('plugins/README.md', 'of this release');
  rmSync(clone.path('plugins/tea.txt'));
  cpSync(join(ROOT, 'examples/personas/wren'), clone.path('persona'), { recursive: true });

  const [, aside] = /kept in (.*)/.exec((await clone.hh('restore', file)).stdout);
  assert.match(readFileSync(join(aside, 'persona/persona.json'), 'utf8'), /Wren/);
  assert.deepEqual(treeOf(clone.path('persona')), treeOf(home.path('state-b/personas/achen')));
  assert.equal(clone.read('config.json'), home.read('config.json'));
  assert.equal(clone.read('plugins/README.md'), 'of this release');

  const named = emptyHome(t, { HH_PERSONA: 'achen', HH_STATE: 'state-b', HH_CONFIG: 'b.json' });
  await named.hh('restore', file);
  assert.deepEqual(treeOf(named.path('state-b')), treeOf(home.path('state-b')));
  assert.equal(named.read('b.json'), home.read('config.json'));
});

test('a truncated, foreign, newer or path-escaping archive is refused, and nothing changes', async (t) => {
  const source = await homeWithState(t);
  const whole = readFileSync((await source.json('backup')).file);
  const holding = (name) => archiveOf({ 'hh-backup.json': manifest(1), [name]: '{}' });

  const home = emptyHome(t);
  const cases = [
    [whole.subarray(0, whole.length >> 1), /cut off/],
    [whole.subarray(0, -4), /cut off/],
    [Buffer.concat([whole.subarray(0, -8), Buffer.alloc(8, 1)]), /damaged/],
    [Buffer.from('a letter'), /not made by "hh backup"/],
    [await archiveOf({ 'cat.jpg': 'cat' }), /not made by "hh backup"/],
    [await archiveOf({ 'hh-backup.json': manifest(3) }), /format 3, newer/],
    [await holding('state/../../../stray'), /would land outside/],
    [await holding(home.path('stray')), /would land outside/],
    [await holding('state/commit.json'), /no part of a life/],
    [await holding('state/Panel.token'), /no part of a life/],
    [await holding('config.json'), /holds no life/],
  ];
  for (const [bytes, cause] of cases) {
    source.write('bad.tar.gz', bytes);
    await assertRefused(home, ['restore', source.path('bad.tar.gz')], cause);
  }
  await assertRefused(home, ['restore', source.path('none')], /no file/);
  await assertRefused(home, ['backup'], /no life/);
});

test('reset makes a backup that restores, and empties nothing if the backup fails', async (t) => {
  const home = await homeWithState(t);
  const life = treeOf(home.path('state'));

  home.write('backups', 'a file in the way');
  await assertRefused(home, ['reset', '--yes'], /nothing was emptied/);
  rmSync(home.path('backups'));

  const [, file] = /Backed up to (\S+)/.exec((await home.hh('reset', '--yes')).stdout);
  assert.deepEqual(readdirSync(home.path('state')), []);

  home.write('persona/self.md', 'What a later life made of it.');
  const [, aside] = /kept in (.*)/.exec((await home.hh('restore', file)).stdout);
  assert.match(readFileSync(join(aside, 'persona/self.md'), 'utf8'), /later life/);
  assert.deepEqual(treeOf(home.path('state')), life);
});

test('a backup leaves out a transient document and its spare, and restores with no damage', async (t) => {
  const home = await homeWithState(t);
  const life = treeOf(home.path('state'));
  home.write('state/results.json', { results: [] });
  home.write('state/last-good/results.json', { results: [] });
  home.write('state/tea.lock', 'of a plugin');

  const other = emptyHome(t);
  await other.hh('restore', (await home.json('backup')).file);

  assert.deepEqual(treeOf(other.path('state')), life);
  assert.equal((await other.hh('backup')).stderr, '');
});

test('an archive that holds a transient document is restored', async (t) => {
  const home = emptyHome(t);
  const files = { 'state/format.json': '{"version":1}', 'state/results.json': '{}' };
  home.write('life.tar.gz', await archiveOf({ 'hh-backup.json': manifest(1), ...files }));

  assert.equal((await home.hh('restore', home.path('life.tar.gz'))).code, 0);
  assert.deepEqual(readdirSync(home.path('state')), ['format.json', 'results.json']);
});

test('a state that holds only an unfinished first commit is not restored into', async (t) => {
  const { file } = await (await homeWithState(t)).json('backup');
  const home = emptyHome(t);
  home.write('state/commit.json', { replace: [], remove: [], append: [] });

  await assertRefused(home, ['restore', file], /holds a life/);
});
