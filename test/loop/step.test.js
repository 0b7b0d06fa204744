import assert from 'node:assert/strict';
import { test } from 'node:test';
import { appFor, simulation } from '../support/app.js';

test('event listeners can change the chosen act, refuse it, and edit its story and the prompt', async (t) => {
  const { ctx } = await appFor(
    t,
    { disable: ['act:orient'] },
    { simulation: simulation(), warn: () => {} },
  );
  const run = t.mock.fn(() => ({ ok: true, story: 'Hummed.' }));
  ctx.acts.define({ name: 'hum', run });
  ctx.on('act/candidates', () => [{ act: 'hum', score: 1 }]);
  ctx.on('act/result', (result) => ({ ...result, story: `${result.story} Twice.` }));
  ctx.on('voice/state', (lines) => [...lines, 'It is raining.']);

  await ctx.life.runSteps(1);
  assert.equal(ctx.story.recent(1)[0].text, 'Hummed. Twice.');
  assert.match(await ctx.voice.identity('public'), /It is raining\.$/);

  ctx.on('act/before', () => Promise.reject(new Error('broken guard')));
  await ctx.life.runSteps(1);
  assert.equal(run.mock.callCount(), 1);
});

test('background work starts with the loop, also when added later, and never in a simulation', async (t) => {
  for (const [options, expected] of [
    [{}, ['early', 'late']],
    [{ simulation: simulation() }, []],
  ]) {
    const { ctx } = await appFor(t, { engine: { backend: 'offline' } }, options);
    const started = [];

    ctx.life.whileLiving(() => void started.push('early'));
    assert.deepEqual(started, []);
    await ctx.life.runSteps(1);
    ctx.life.whileLiving(() => void started.push('late'));
    assert.deepEqual(started, expected);
  }
});

test('an act that runs on waking waits until it has an affordance', async (t) => {
  const { ctx } = await appFor(t, { disable: ['act:orient'] }, { simulation: simulation() });
  const run = t.mock.fn(() => ({ ok: true }));
  let afforded = 0;
  ctx.acts.define({ name: 'stretch', on: 'wake', affordance: () => afforded, run });

  await ctx.life.runSteps(2);
  assert.equal(run.mock.callCount(), 0);

  afforded = 1;
  await ctx.life.runSteps(2);
  assert.equal(run.mock.callCount(), 1);
});
