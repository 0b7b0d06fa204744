import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CLAIM, counting, lifeWithBelief, OPPOSITE } from '../support/experiment.js';
import { skip } from '../support/sandbox.js';

test('a refutation supports the opposite claim, and is reported in Chinese', {
  skip,
}, async (t) => {
  const persona = { language: 'zh' };
  const life = await lifeWithBelief(t, { program: counting(26) }, { persona });
  const before = life.belief.confidence;

  assert.match((await life.act('experiment')).story, /不支持/);
  const rival = life.ctx.beliefs.get(life.belief.rivals[0]);
  assert.deepEqual([rival.claim, rival.evidence[0].quote], [OPPOSITE, 'REFUTED: 25 primes']);
  assert.ok(life.belief.confidence < before);
  assert.equal(life.offered(), 0);
});

for (const [what, plan, result = 'unclear'] of [
  ['a crash', { program: `console.log('SUPPORTED: 25'); throw 1` }],
  ['a time-out', { program: `console.log('SUPPORTED: 25'); setTimeout(() => {}, 20000)` }],
  ['too much output', { program: `console.log('SUPPORTED: 25\\n' + 'x'.repeat(9000))` }],
  ['no verdict', { program: 'console.log(25)' }],
  ['a bare verdict', { program: `console.log('SUPPORTED: ')` }],
  ['a pair of verdicts', { program: `console.log('SUPPORTED: 25\\nREFUTED: 26')` }],
  ['an opposite that is the claim', { program: counting(26), opposite: CLAIM }],
  ['a claim that code cannot test', { testable: false, program: counting(25) }, 'untestable'],
]) {
  test(`${what} is no evidence`, { skip }, async (t) => {
    const { ctx, act, belief, trials, offered } = await lifeWithBelief(t, plan);
    await act('experiment');

    assert.deepEqual([ctx.beliefs.all().length, belief.evidence.length], [1, 1]);
    assert.deepEqual([trials()[0].result, offered()], [result, 0]);
  });
}
