import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withoutKey, withValue } from '../../dist/src/lib/json-edit.js';

test('a value is replaced, and every other character stays', () => {
  const text = (value) =>
    `\uFEFF{"z":1.50, "2": 12345678901234567890,\r\n\t"s": "\\"a\\": {", "l": [{"a": 1}], "a" : ${value} }`;
  assert.equal(withValue(text('{"b": [1]}'), ['a'], 2), text(2));
});

test('a new key goes last, in the layout of its neighbours', () => {
  assert.equal(withValue('{"a": 1, "b": 2}', ['c', 'd'], 3), '{"a": 1, "b": 2, "c": {"d":3}}');
  assert.equal(withValue('{}\n', ['a', 'b'], 1), '{\n  "a": {\n    "b": 1\n  }\n}\n');
  assert.equal(
    withValue('{\r\n\t"a": {}\r\n}', ['a', 'b'], 1),
    '{\r\n\t"a": {\r\n\t\t"b": 1\r\n\t}\r\n}',
  );
});

test('a key is removed with its comma, wherever it stands', () => {
  const text = '{"a": 1, "b": {"x": 2}, "c": 3}';

  assert.equal(withoutKey(text, ['a']), '{"b": {"x": 2}, "c": 3}');
  assert.equal(withoutKey(text, ['b', 'x']), '{"a": 1, "b": {}, "c": 3}');
  assert.equal(withoutKey(text, ['c']), '{"a": 1, "b": {"x": 2}}');
});

test('a key that is given twice is set and removed in both places', () => {
  const text = '{"e": {"m": 1}, "e": {"m": 2, "m": 3}}';

  assert.equal(withValue(text, ['e', 'm'], 9), '{"e": {"m": 9}, "e": {"m": 9, "m": 9}}');
  assert.equal(withoutKey(text, ['e', 'm']), '{"e": {}, "e": {}}');
});
