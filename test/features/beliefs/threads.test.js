import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scriptedLife } from '../../support/scripted-life.js';

test('an open question gains pressure over time, and is finally given up', async (t) => {
  const { ctx, night } = await scriptedLife(t);
  const thread = ctx.threads.ask('Where do swifts sleep?', []);
  const pressure = ctx.threads.pressure(thread);
  assert.equal(ctx.threads.ask('where do the swifts sleep', []), undefined);

  await night(3);
  assert.ok(ctx.threads.pressure(thread) > pressure + 0.2);
  await night(20);
  assert.equal(ctx.threads.all()[0].status, 'given up');
});
