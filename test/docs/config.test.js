// Holds docs/CONFIG.md and config.schema.json to the list of settings.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { meanings as en } from '../../dist/src/locales/en/meanings.js';
import { meanings as zh } from '../../dist/src/locales/zh/meanings.js';
import { jsonSchemaText } from '../../dist/src/runtime/config-json-schema.js';
import { listSettings } from '../../dist/src/runtime/queries.js';
import { ROOT } from '../support/home.js';

const read = (name) => readFileSync(join(ROOT, name), 'utf8');
const settings = listSettings({}, en);
const keys = settings.map(({ key }) => key).sort();

test('every setting has a meaning in English and in Chinese, and no meaning lacks its setting', () => {
  assert.deepEqual(Object.keys(en.settings).sort(), keys, 'Edit src/locales/en/meanings.ts.');
  assert.deepEqual(Object.keys(zh.settings).sort(), keys, 'Edit src/locales/zh/meanings.ts.');
  assert.deepEqual(Object.keys(zh.options), Object.keys(en.options));
});

test('the manual has each setting, with its default, whether it is live, and its meaning', () => {
  const [, section] = /^## config\.json$(.*?)^## /ms.exec(read('docs/CONFIG.md'));
  const rows = section
    .split('\n')
    .filter((line) => line.startsWith('| `'))
    .map((line) => line.replace(/\[([^\]]+)\]\([^)]+\)/g, '$1').replaceAll('`', ''))
    .map((line) => line.split('|').map((cell) => cell.trim()));
  assert.deepEqual(rows.map(([, key]) => key).sort(), keys);

  for (const setting of settings) {
    const [, key, usual, live, meaning] = rows.find(([, key]) => key === setting.key);

    if (setting.default !== null) assert.deepEqual(JSON.parse(usual), setting.default, key);
    assert.equal(live, setting.needsRestart ? '' : 'yes', key);
    assert.ok(meaning.startsWith(setting.meaning), `${key} must start: ${setting.meaning}`);
  }
});

test('the JSON Schema is current, and is in the package', () => {
  const expected = JSON.parse(jsonSchemaText(en));

  assert.deepEqual(JSON.parse(read('config.schema.json')), expected, 'Run "npm run docs:schema".');
  assert.ok(JSON.parse(read('package.json')).files.includes('config.schema.json'));
});

test('a setting that has no meaning is still listed', () => {
  const listed = listSettings({}, { settings: {}, options: {} });
  assert.deepEqual(listed.map(({ key }) => key).sort(), keys);
});
