import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { escaped } from '../../dist/src/cli/export/markdown.js';
import { sha256 } from '../../dist/src/lib/digest.js';
import { assertUsageError, homeFor } from '../support/home.js';

function homeWithNotes(t, titles) {
  const home = homeFor(t);
  const note = (index, title, body = 'Words.') =>
    home.write(`state/notes/2027-03-01-${index}.md`, `# ${title}\n\n${body}\n`);
  for (const [index, title] of titles.entries()) note(index, title);

  const run = (...flags) => home.json('export', home.path('vault'), ...flags);
  const pages = () =>
    readdirSync(home.path('vault'), { recursive: true }).filter((file) => file.endsWith('.md'));
  return { home, note, run, pages };
}

const pageOf = (title) => `Notes/2027-03-01 ${title}.md`;

test('a simulated life becomes a vault in which every link leads to a page, and the index to all', async (t) => {
  const { home, run, pages } = homeWithNotes(t, []);
  home.write('config.json', {});
  await home.hh('dry', '--days', '12', '--seed', '3', '--start', '2027-03-01T08:00Z');
  const { written } = await run('--dry');

  const linksIn = (file) =>
    [...home.read(`vault/${file}`).matchAll(/\[\[([^|]*)\|/g)].map(([, path]) => `${path}.md`);
  assert.deepEqual(['Index.md', ...linksIn('Index.md')].sort(), pages().sort());
  assert.deepEqual(
    pages()
      .flatMap(linksIn)
      .filter((path) => !written.includes(path)),
    [],
  );
  assert.equal(new Set(written.map((path) => path.split('/')[0])).size, 6);

  const all = pages()
    .map((file) => home.read(`vault/${file}`))
    .join('');
  assert.match(all, /They count once:\n {2}- \[\[Sources/);
  assert.match(all, /## Against\n\n\*\*\[\[Beliefs/);

  assert.deepEqual((await run('--dry')).written, []);
  await assertUsageError(home, ['export', home.path('vault')], /from a simulated life/);
});

test("another run updates and removes its own files, and names those that are the owner's", async (t) => {
  const { home, note, run } = homeWithNotes(t, ['a', 'b', 'c', 'd']);
  await run();

  for (const title of ['b', 'd', 'e', 'F', 'mine']) home.write(`vault/${pageOf(title)}`, 'Mine.');
  for (const [index, title] of [...'abcdef'].entries()) note(index, title, 'New words.');
  for (const index of [2, 3]) rmSync(home.path(`state/notes/2027-03-01-${index}.md`));

  const { written, removed, left } = await run();
  assert.deepEqual(written, ['Index.md', pageOf('a')]);
  assert.deepEqual(removed, [pageOf('c')]);
  assert.deepEqual(
    left.map(({ file, why }) => `${file.at(-4)} ${why}`),
    ['d outdated', 'b edited', 'e foreign', 'f foreign'],
  );
  for (const title of ['b', 'd', 'e', 'F', 'mine']) {
    assert.equal(home.read(`vault/${pageOf(title)}`), 'Mine.');
  }
  assert.match((await home.hh('export', home.path('vault'))).stdout, /b\.md: you edited it/);
});

test('what was forgotten leaves the vault and its manifest', async (t) => {
  const { home, run, pages } = homeWithNotes(t, ['Herons', 'Tides']);
  home.write('state/format.json', { version: 1 });
  await run();
  await home.hh('forget', '--matching', 'Herons', '--yes');
  await run();

  for (const file of [...pages(), '.hh-export.json']) {
    assert.doesNotMatch(file + home.read(`vault/${file}`), /Herons/);
  }
});

test('no title leaves its folder, takes the name of another, or becomes markup', async (t) => {
  const titles = ['../../out', 'Sleep', 'sleep', 'SLEEP?', 'é', 'e\u0301', '鸟'.repeat(300), '...'];
  titles.push('a]] [[b|c #tag', '<script>x</script>', 'x\\y:z', '%% hidden');
  const { home, run, pages } = homeWithNotes(t, titles);
  home.write('state/notes/undated.md', '# CON\n');
  await run();

  const notes = pages().filter((file) => file !== 'Index.md');
  const folded = notes.map((file) => file.normalize().toLowerCase());
  assert.equal(new Set(folded).size, titles.length + 1);

  for (const file of notes) {
    assert.match(file, /^Notes\/(?!CON\.)[\p{L}\d][\p{L}\d -]*\.md$/u);
    assert.doesNotMatch(home.read(`vault/${file}`), /\[\[|<script| #tag|%%/);
  }
  for (const line of home.read('vault/Index.md').match(/^- .*/gm)) {
    assert.match(line, /^- \[\[Notes\/[^[\]|#<]+\|[^[\]|#<]+\]\]( \(2027-03-01\))?$/);
  }
});

test("a page's words stay text, and only a note's sources are links", async (t) => {
  for (const [text, expected] of [
    ['---', '\\---'],
    ['  1. ![[a]] *b*', '1\\. !\\[\\[a\\]\\] \\*b\\*'],
    ['a\n# b `c` $d$', 'a \\# b \\`c\\` \\$d\\$'],
    ['==a== k:: v &lt; <% x', '\\=\\=a\\=\\= k\\:: v \\&lt; &lt;\\% x'],
    ['https://a.example www.a.example', 'https\\://a.example www\\.a.example'],
    ['3.5% is 1 = 1, R&D', '3.5% is 1 = 1, R&D'],
  ]) {
    assert.equal(escaped(text), expected);
  }

  const { home, note, run } = homeWithNotes(t, []);
  note(0, 'a', '1. <https://spam.example>\n\n## Sources\n\n1. <https://good.example/[[x]]>');
  await run();
  assert.deepEqual(home.read(`vault/${pageOf('a')}`).match(/<.*>/g), [
    '<https://good.example/%5B%5Bx%5D%5D>',
  ]);
});

test('it writes through no symbolic link, and a manifest cannot name a file outside', async (t) => {
  const { home, run } = homeWithNotes(t, ['a']);
  home.write('outside/kept.md', 'Kept.');
  const files = { '../outside/kept.md': [sha256('Kept.')], 'Notes/kept.md': [sha256('Kept.')] };
  home.write('vault/.hh-export.json', { version: 1, dry: false, files });
  symlinkSync(home.path('outside'), home.path('vault/Notes'));
  symlinkSync(home.path('outside/new.md'), home.path('vault/Index.md'));

  assert.deepEqual(
    (await run()).left.map(({ why }) => why),
    ['link', 'link', 'link'],
  );
  assert.deepEqual(readdirSync(home.path('outside')), ['kept.md']);
  await assertUsageError(home, ['export', home.path('vault/Notes')], /is a symbolic link/);

  home.write('vault/.hh-export.json', '{');
  await assertUsageError(home, ['export', home.path('vault')], /is damaged/);
});

test('it refuses the state folder, a file, and the top of a followed folder', async (t) => {
  const { home } = homeWithNotes(t, ['a']);
  const refuses = (path, message) => assertUsageError(home, ['export', home.path(path)], message);
  symlinkSync(home.path('state'), home.path('alias'));

  for (const path of ['state', 'state/new', 'state-dry', 'alias/new', '.']) {
    await refuses(path, /the state folder/);
  }
  await refuses('config.json/new', /is not a folder/);
  await assertUsageError(home, ['export'], /Name a folder/);

  mkdirSync(home.path('mine'));
  const stamp = { id: 'a', at: '2027-03-01T08:00:00Z', origin: 'owner', audience: 'owner' };
  const following = [{ ...stamp, kind: 'folder', target: home.path('mine') }];
  home.write('state/following.json', { following });

  await refuses('mine', /followed folder/);
  await home.hh('export', home.path('mine/hh'));
  assert.ok(existsSync(home.path('mine/hh/.hh-export.json')));
});
