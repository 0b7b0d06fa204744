import assert from 'node:assert/strict';
import { test } from 'node:test';
import { top } from '../../dist/src/lib/math.js';

test('top gives the best items first, and ties keep their order', () => {
  const words = ['bb', 'a', 'dddd', 'cc', 'ee'];
  const longest = (count) => top(words, count, (word) => word.length);

  assert.deepEqual(longest(3), ['dddd', 'bb', 'cc']);
  assert.deepEqual(longest(Infinity), ['dddd', 'bb', 'cc', 'ee', 'a']);
  assert.deepEqual(longest(0), []);
});
