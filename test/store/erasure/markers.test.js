// The quick form of test/slow/erasure.test.js.
import { test } from 'node:test';
import { CHINESE, plantAndErase } from '../../support/marked-life.js';

const CASES = [
  { way: 'message', by: 'id', style: 'markers' },
  { way: 'page', by: 'id' },
  { way: 'wish', by: 'id' },
  { way: 'link', by: 'matching', words: CHINESE },
];

for (const { way, by, ...more } of CASES) {
  test(`a marker is in no file and no later prompt after an erasure by ${by}: ${way}`, (t) =>
    plantAndErase(t, { way, by, nights: 1, ...more }));
}
