import assert from 'node:assert/strict';
import { test } from 'node:test';
import { appFor, simulation } from '../support/app.js';

test('an affect moves the mood and raises the temperature, and the mood drifts back', async (t) => {
  const { ctx } = await appFor(t, {}, { simulation: simulation() });
  const calm = ctx.mood.temperature();

  ctx.mood.feel('delight');
  assert.ok(ctx.mood.now().valence > 0.5 && ctx.mood.temperature() > calm);
  ctx.mood.drift(48);
  assert.deepEqual(ctx.mood.now(), ctx.persona.temperament);
});
