import assert from 'node:assert/strict';
import { test } from 'node:test';
import { probe } from '../dist/src/runtime/sandbox/run.js';
import { scriptedLife } from './support/script.js';

const skip = await probe(new AbortController().signal);
const CLAIM = 'There are 25 primes below one hundred.';
const OPPOSITE = 'The count of small primes is some other number.';

const counting = (expected) => `const numbers = Array.from({ length: 98 }, (_, n) => n + 2);
const { length } = numbers.filter((n) => numbers.every((d) => d >= n || n % d));
console.log('counting');
console.log(\`\${length === ${expected} ? 'SUPPORTED' : 'REFUTED'}: \${length} primes\`);`;

async function believer(t, plan, options) {
  const life = await scriptedLife(t, { plugins: { experiment: {} } }, options);
  await life.read('almanac.example', CLAIM);
  life.answers.experiment = { testable: true, opposite: OPPOSITE, program: '', ...plan };

  function trials() {
    return life.ctx.store.doc('experiments.json', { trials: [] }).get().trials;
  }
  const offered = () => life.ctx.acts.get('experiment').affordance();
  return { ...life, trials, offered, belief: life.ctx.beliefs.all()[0] };
}

test('what a program prints is evidence, and a belief is tried once', { skip }, async (t) => {
  const { ctx, act, belief, trials, offered } = await believer(t, { program: counting(25) });
  const before = belief.confidence;
  assert.equal(offered(), 1);

  assert.match((await act('experiment')).story, /bore this out: There are 25/);
  const { site, quote } = belief.evidence.at(-1);
  assert.deepEqual([site, quote], ['experiment.invalid', 'SUPPORTED: 25 primes']);
  assert.ok(belief.confidence > before);
  assert.equal(trials()[0].program, counting(25));
  assert.equal(offered(), 0);

  ctx.memory.forget(belief.id);
  assert.deepEqual(trials(), []);
});

test('a refutation speaks for the opposite, and is told in Chinese', { skip }, async (t) => {
  const persona = { language: 'zh' };
  const life = await believer(t, { program: counting(26) }, { persona });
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
    const { ctx, act, belief, trials, offered } = await believer(t, plan);
    await act('experiment');

    assert.deepEqual([ctx.beliefs.all().length, belief.evidence.length], [1, 1]);
    assert.deepEqual([trials()[0].result, offered()], [result, 0]);
  });
}

test('a private belief is not tried', { skip }, async (t) => {
  const { belief, offered } = await believer(t);
  belief.audience = 'owner';
  assert.equal(offered(), 0);
});

test('with no sandbox it says what to install, and is never offered', async (t) => {
  const { PATH } = process.env;
  process.env.PATH = '';
  t.after(() => (process.env.PATH = PATH));

  const { ctx, offered } = await believer(t);
  assert.equal(offered(), 0);
  assert.match(JSON.stringify(ctx.health.problems()), /Install bubblewrap|comes with macOS/);
});
