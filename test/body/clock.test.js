import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HOUR } from '../../dist/src/lib/units.js';
import { appFor, simulation } from '../support/app.js';

test('a new agent stays awake for its first hour, at any time of day', async (t) => {
  for (const hour of ['00', '03', '05', '07', '23']) {
    const { ctx } = await appFor(t, {}, { simulation: simulation(`2027-03-01T${hour}:20:00Z`) });
    ctx.clock.advance();
    assert.equal(ctx.clock.phase(), 'awake');
    assert.ok(ctx.clock.until() - ctx.time.now() >= HOUR);
  }
});

test('after a month offline the agent sleeps once, wakes once, and takes no burst of steps', async (t) => {
  const { ctx } = await appFor(t, { disable: [] }, { simulation: simulation() });
  await ctx.life.live({ steps: 2 });
  await ctx.time.sleep(Date.parse('2027-03-31T14:00:00Z') - ctx.time.now());

  const seen = [];
  ctx.on('life/sleep', () => seen.push('sleep'));
  ctx.on('life/wake', () => seen.push('wake'));
  ctx.on('act/before', () => void seen.push('step'));
  await ctx.life.live({ until: () => Date.parse('2027-03-31T16:00:00Z') });

  assert.deepEqual(
    seen.filter((what) => what !== 'step'),
    ['sleep', 'wake'],
  );
  assert.ok(seen.length - 2 <= 10, `${seen.length - 2} steps in two hours`);
});

test('a short night leaves sleep debt', async (t) => {
  const { ctx } = await appFor(t, {}, { simulation: simulation() });
  await ctx.life.live({ until: () => Date.parse('2027-03-02T03:00:00Z') });
  await ctx.life.runSteps(1);
  assert.ok(ctx.store.doc('self.json', {}).get().sleepDebt > 3);
});
