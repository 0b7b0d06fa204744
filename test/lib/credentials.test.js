import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withoutCredentials } from '../../dist/src/lib/credentials.js';

const SHORTEST_KEYS = [
  `sk-${'1'.repeat(16)}`,
  ...['ghp', 'github_pat', 'tk'].map((prefix) => `${prefix}_${'x'.repeat(28)}`),
  `12345678:${'x'.repeat(35)}`,
  `AIza${'x'.repeat(35)}`,
  `${'a'.repeat(32)}.${'x'.repeat(16)}`,
];

test('the shortest key of each known format is redacted', () => {
  for (const key of SHORTEST_KEYS) {
    assert.equal(withoutCredentials(`Use ${key} now`, []), 'Use [secret] now');
  }
});
