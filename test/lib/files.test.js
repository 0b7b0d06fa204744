import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readText, writeText } from '../../dist/src/lib/files.js';
import { homeFor } from '../support/home.js';

test('a long text is written and read whole, wherever a block ends within a character', (t) => {
  const path = homeFor(t).path('long.txt');

  for (const start of ['', 'a', 'ab', 'abc', '\ufeff', '\ud83d']) {
    const text = `${start}${'🐦'.repeat(20_000)}${'鸟é'.repeat(20_000)}`;
    writeText(path, text, 'w', false);

    assert.ok(readFileSync(path).equals(Buffer.from(text)));
    assert.equal(readText(path), text.toWellFormed());
  }
});
