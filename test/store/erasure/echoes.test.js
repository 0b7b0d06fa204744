import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createEchoFinder } from '../../../dist/src/store/erasure/echoes.js';

test('the numbers of a date do not make a text the echo of a dated sentence', () => {
  const { allowFor, isEcho } = createEchoFinder(['Dentist on 2026-12-18'], []);
  allowFor('It is 2026.');

  assert.equal(isEcho('Reminder for 3 December 2026, 12:18: water the basil'), false);
  assert.equal(isEcho('You see the dentist on 2026-12-18.'), true);
});
