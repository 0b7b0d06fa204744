import assert from 'node:assert/strict';
import { test } from 'node:test';
import { applyEdits } from '../../../dist/src/features/growth/source/edits.js';
import { accessTo } from '../../../dist/src/features/growth/source/guard.js';

const FILE = '100644';
const LINK = '120000';
const listing = new Map([
  ['src/kernel.ts', FILE],
  ['src/cli/day.ts', FILE],
  ['src/cli/alias.ts', LINK],
  ['src/shortcut', LINK],
  ['test/cli/day.test.js', FILE],
]);
const base = {
  listing,
  read: (path) => (listing.get(path) === FILE ? 'one two two\n' : undefined),
};
const write = (path, replace = 'new\n') => ({ path, find: '', replace });

function assertAccess(access, paths) {
  for (const path of paths) assert.equal(accessTo(path, listing), access, path);
}

function assertRefused(reason, paths) {
  for (const path of paths) assert.throws(() => accessTo(path, listing), reason, path);
}

test('features, commands, words, the manual and a new test are open', () => {
  assertAccess('open', [
    'src/cli/day.ts',
    'src/features/memory/new.ts',
    'src/locales/en/story.ts',
    'docs/MIND.md',
    'test/cli/new.test.js',
  ]);
});

test('the kernel, the five doors, the sandbox and growth are guarded', () => {
  assertAccess('guarded', [
    ...[
      'src/kernel.ts',
      'src/boot.ts',
      'src/runtime/time.ts',
      'src/lib/dice.ts',
      'src/store/store.ts',
      'src/model/engine.ts',
    ],
    ...[
      'src/runtime/net.ts',
      'src/voice/outlets.ts',
      'src/runtime/sandbox/linux.ts',
      'src/features/growth/source/guard.ts',
    ],
    ...['src/cli/evolve.ts', 'src/locales/en/growth-prompts.ts'],
  ]);
});

test('no configuration, old or new and at any depth, is ever applied to the gates', () => {
  assertAccess('gate', [
    ...[
      'bin/setup.js',
      'package.json',
      'package-lock.json',
      'test/package.json',
      '.ci/run',
      '.github/workflows/ci.yml',
    ],
    ...[
      'biome.json',
      'src/cli/biome.json',
      'tsconfig.json',
      'src/cli/package.json',
      '.npmrc',
      '.gitattributes',
      'src/.gitignore',
    ],
    ...[
      'test/run.js',
      'test/support/home.js',
      'test/support/new.test.js',
      'src/checks/main.ts',
      'src/simulation/web.ts',
      'src/cli/any.d.ts',
    ],
  ]);
});

test('a guarded file cannot be reached under another name', () => {
  assertRefused(/no plain path/, [
    'src/cli/../kernel.ts',
    './src/kernel.ts',
    '/etc/passwd',
    'src//kernel.ts',
    'src\\kernel.ts',
    'src/kernel.ts ',
    'src/\u212Aernel.ts',
  ]);
  assertRefused(/no plain path/, [
    '.git/hooks/pre-commit',
    'node_modules/a/index.js',
    'dist/src/kernel.js',
  ]);
  assertRefused(/another spelling/, ['src/Kernel.ts']);
  assertRefused(/clashes/, ['src/cli']);
});

test('a link is not written, nor anything behind one', () => {
  assertRefused(/it is a link/, ['src/cli/alias.ts']);
  assertRefused(/clashes with src\/shortcut/, ['src/shortcut/store.ts']);
});

test('an existing test cannot be edited, and no comment may switch off a gate', () => {
  assertRefused(/must pass unedited/, ['test/cli/day.test.js']);

  for (const comment of ['// @ts-nocheck', '// biome-ignore-all lint: no']) {
    assert.throws(() => applyEdits(base, {}, [write('src/cli/day.ts', comment)]), /switches off/);
  }
});

test('an edit must fit in one place, a task has three source files, and an emptied file is not deleted', () => {
  const edit = (find) => applyEdits(base, {}, [{ path: 'src/cli/day.ts', find, replace: '$&' }]);
  assert.deepEqual(edit('one'), { 'src/cli/day.ts': '$& two two\n' });
  assert.throws(() => edit('two'), /occurs 2 times/);

  const four = ['a', 'b', 'c', 'd'].map((name) => write(`src/cli/${name}.ts`));
  assert.throws(() => applyEdits(base, {}, four), /3 source files/);
  assert.deepEqual(applyEdits(base, {}, [write('src/kernel.ts', '')]), { 'src/kernel.ts': '' });
});
