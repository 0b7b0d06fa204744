import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from './support/home.js';

const LAYERS = [
  ['lib', 'kernel'],
  ['ground'],
  ['body', 'mind', 'world', 'engine'],
  ['voice'],
  ['life'],
  ['dry', 'panel'],
  ['growth'],
  ['host'],
  ['boot'],
  ['cli', 'gates'],
];

const sources = readdirSync(join(ROOT, 'src'), { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => ({ file, text: readFileSync(join(ROOT, 'src', file), 'utf8') }));

const rankOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));

function folderOf(file) {
  if (file.includes('/')) return file.split('/')[0];
  return file === 'kernel.ts' ? 'kernel' : 'boot';
}

test('a folder uses only what is below it, and below boot only its types', () => {
  for (const { file, text } of sources) {
    for (const [, isType, target] of text.matchAll(
      /^(?:import|export) (type )?[^;']*from '([^']+)'/gm,
    )) {
      if (target.startsWith('node:')) continue;
      assert.match(target, /^\./, `${file} imports a package`);

      const [from, to] = [folderOf(file), folderOf(join(dirname(file), target))];
      if (from === to || rankOf(to) === 0) continue;

      assert.ok(rankOf(to) < rankOf(from), `${file} reaches ${target}`);
      assert.ok(isType || rankOf(from) >= rankOf('host'), `${file} imports a value from ${target}`);
    }
  }
});

test('above the ground, nothing that lives reads a clock, sets a timer or rolls its own dice', () => {
  const living = sources.filter(
    ({ file }) =>
      !file.startsWith('panel') &&
      rankOf(folderOf(file)) > 1 &&
      rankOf(folderOf(file)) < rankOf('host'),
  );
  assert.ok(living.length > 20);

  for (const { file, text } of living) {
    assert.doesNotMatch(text, /Date\.now|new Date\(\)|Math\.random|setTimeout|setInterval/, file);
  }
});
