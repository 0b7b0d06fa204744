import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCooldowns } from '../../dist/src/lib/cooldowns.js';

test('a cooldown grows with each failure, and a clock set back cannot extend it', () => {
  let now = 1000;
  const cooldowns = createCooldowns(() => now);
  for (const _ of [1, 2]) cooldowns.failed('model', (failures) => 10 * failures);
  assert.equal(cooldowns.until('model'), 1020);

  now = 0;
  assert.equal(cooldowns.until('model'), 20);
  now = 20;
  assert.equal(cooldowns.isCoolingDown('model'), false);
});
