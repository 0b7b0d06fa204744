import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as api from '../../dist/src/index.js';
import * as testing from '../../dist/src/testing.js';
import { bootWith } from '../support/plugins.js';
import { PAGE, readSurface, renderReference } from './reference.js';

const namesOf = (declarations) => declarations.map(({ name }) => name).sort();

test('docs/API.md shows the public API as it is: if not, run "npm run docs:api"', () => {
  assert.equal(readFileSync(PAGE, 'utf8'), renderReference());
});

test('the package exports the listed values, and no others', () => {
  assert.deepEqual(Object.keys(api).sort(), namesOf(readSurface().values));
  assert.deepEqual(Object.keys(testing), ['testLife']);
});

test('a booted life has the listed services, each with its listed members', async (t) => {
  const persona = { owner: 'Ann', identity: 'I am a test.' };
  const { ctx } = await bootWith(t, {}, { persona });
  const { services } = readSurface();

  const provided = Object.keys(ctx).filter((key) => typeof ctx[key] === 'object');
  assert.deepEqual(provided.sort(), namesOf(services));

  for (const { name, members } of services) {
    const missing = namesOf(members).filter((member) => ctx[name][member] === undefined);
    assert.deepEqual([name, missing], [name, []]);
  }
});

test('the published declarations of the API have no "any"', () => {
  const deprecated = readFileSync(
    new URL('../../dist/src/deprecated.d.ts', import.meta.url),
    'utf8',
  );
  const code = `${renderReference().match(/```ts.*?```/gs)}${deprecated}`;
  assert.doesNotMatch(code.replace(/\/\*\*.*?\*\//gs, ''), /\bany\b(?!\()/);
});
