import assert from 'node:assert/strict';
import { test } from 'node:test';
import { counting, lifeWithBelief } from '../support/experiment.js';
import { setVariable } from '../support/home.js';
import { skip } from '../support/sandbox.js';

test("a program's output is evidence, and a belief is tested once", { skip }, async (t) => {
  const { ctx, act, belief, trials, offered } = await lifeWithBelief(t, { program: counting(25) });
  const before = belief.confidence;
  assert.equal(offered(), 1);

  assert.match((await act('experiment')).story, /bore this out: There are 25/);
  const { site, quote } = belief.evidence.at(-1);
  assert.deepEqual([site, quote], ['experiment.invalid', 'SUPPORTED: 25 primes']);
  assert.ok(belief.confidence > before);
  assert.equal(trials()[0].program, counting(25));
  assert.equal(offered(), 0);

  ctx.store.erase(belief.id);
  assert.deepEqual(trials(), []);
});

test('a private belief is not tested', { skip }, async (t) => {
  const { belief, offered } = await lifeWithBelief(t);
  belief.audience = 'owner';
  assert.equal(offered(), 0);
});

test('with no sandbox the plugin says what to install, and the act is never offered', async (t) => {
  setVariable(t, 'PATH', '');

  const { ctx, offered } = await lifeWithBelief(t);
  assert.equal(offered(), 0);
  assert.match(JSON.stringify(ctx.health.problems()), /Install bubblewrap|comes with macOS/);
});
