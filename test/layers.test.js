// Holds the rules of docs/ARCHITECTURE.md on which file may import which, and on the doors.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from './support/home.js';

/** From the lowest to the highest. The folders in one row do not use each other. */
const LAYERS = [
  ['kernel', 'lib', 'parsers', 'locales'],
  ['runtime'],
  ['store'],
  ['model'],
  ['body'],
  ['voice'],
  ['loop'],
  ['features/memory'],
  ['features/beliefs'],
  ['features/intentions'],
  ['features/reading'],
  ['features/conversation'],
  ['features/reflection'],
  ['features/growth'],
  ['status'],
  ['panel', 'simulation'],
  ['plugin-loader'],
  ['boot'],
  ['cli', 'checks'],
];

const rankOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));

/** The files at the top of src/ count as "boot", except for the kernel. */
function folderOf(file) {
  const [first, second] = file.split('/');
  if (!second) return file === 'kernel.ts' ? 'kernel' : 'boot';
  return first === 'features' ? `${first}/${second}` : first;
}

const sources = readdirSync(join(ROOT, 'src'), { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => ({
    file,
    folder: folderOf(file),
    text: readFileSync(join(ROOT, 'src', file), 'utf8'),
  }));

const STATIC_IMPORT = /^(?:import|export) (type )?[^;']*from '([^']+)'/gm;
const DYNAMIC_IMPORT = /(typeof )?\bimport\('([^']+)'\)/g;

/** Every import of a file from another folder of src/. */
const crossImports = sources.flatMap(({ file, folder, text }) =>
  [...text.matchAll(STATIC_IMPORT), ...text.matchAll(DYNAMIC_IMPORT)]
    .filter(([, , path]) => path.startsWith('.'))
    .map(([, type, path]) => ({
      file,
      folder,
      isType: Boolean(type),
      target: join(dirname(file), path),
    }))
    .filter(({ target }) => folderOf(target) !== folder),
);

const between = (lowest, highest) =>
  sources.filter(
    ({ folder }) => rankOf(folder) >= rankOf(lowest) && rankOf(folder) <= rankOf(highest),
  );

function assertNoneMatches(files, pattern) {
  assert.ok(files.length > 20);
  assert.deepEqual(
    files.filter(({ text }) => pattern.test(text)).map(({ file }) => file),
    [],
  );
}

test('every folder has a layer, and the product imports no package but the optional tsx', () => {
  for (const { file, folder, text } of sources) {
    assert.ok(rankOf(folder) >= 0, `${folder} has no layer`);

    for (const [, , path] of text.matchAll(STATIC_IMPORT)) {
      assert.match(path, /^(?:\.|node:)/, `${file} imports a package`);
    }
  }
});

test('a folder imports only from lower layers', () => {
  const upward = crossImports.filter(
    ({ folder, target }) =>
      rankOf(folderOf(target)) > 0 && rankOf(folderOf(target)) >= rankOf(folder),
  );
  assert.deepEqual(upward, []);
});

test('below boot, a folder imports values only from the lowest layer and from queries', () => {
  const values = crossImports.filter(
    ({ folder, isType, target }) =>
      !isType &&
      rankOf(folder) < rankOf('boot') &&
      rankOf(folderOf(target)) > 0 &&
      !target.endsWith('/queries.ts'),
  );
  assert.deepEqual(values, []);
});

test('a command reads a feature through its queries, and writes only to mailboxes', () => {
  const posting = ['inbox', 'attachments/posting', 'chats/invitations'].map(
    (name) => `features/conversation/${name}.ts`,
  );
  const values = crossImports.filter(
    ({ folder, isType, target }) =>
      folder === 'cli' &&
      !isType &&
      /^features\/(?!.*\/queries\.ts$)/.test(target) &&
      !posting.includes(target),
  );
  assert.deepEqual(values, []);
});

test('from the model to the features, nothing reads a clock, sets a timer or draws its own random number', () => {
  const pattern = /Date\.now|new Date\(\)|Math\.random|setTimeout|setInterval/;
  assertNoneMatches(between('model', 'features/growth'), pattern);
});

test('from the model to the features, nothing asks whether it is simulated', () => {
  assertNoneMatches(between('model', 'features/growth'), /\.simulated\b/);
});

test('above the store, no code opens a document or a log that is not declared', () => {
  assertNoneMatches(between('model', 'cli'), /\.(?:doc|log|mailbox)(?:<[^(]+>)?\(\s*['`]/);
});

test('only the net makes HTTP requests', () => {
  const pattern = /'node:(?:https?|net|tls)'|globalThis\.fetch/;
  assertNoneMatches(between('store', 'features/growth'), pattern);
});

test('Chinese text is only in the locales and in the data of the simulation', () => {
  const others = sources.filter(({ file }) => !/^(?:locales|simulation\/data)\/zh\//.test(file));
  assertNoneMatches(others, /\p{sc=Han}{2}/u);
});
