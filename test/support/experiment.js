import { scriptedLife } from './scripted-life.js';

export const CLAIM = 'There are 25 primes below one hundred.';
export const OPPOSITE = 'The count of small primes is some other number.';

export const counting = (expected) => `const numbers = Array.from({ length: 98 }, (_, n) => n + 2);
const { length } = numbers.filter((n) => numbers.every((d) => d >= n || n % d));
console.log('counting');
console.log(\`\${length === ${expected} ? 'SUPPORTED' : 'REFUTED'}: \${length} primes\`);`;

export async function lifeWithBelief(t, plan, options) {
  const life = await scriptedLife(t, { plugins: { experiment: {} } }, options);
  await life.read('almanac.example', CLAIM);
  life.answers.experiment = { testable: true, opposite: OPPOSITE, program: '', ...plan };

  function trials() {
    return life.ctx.store.doc('experiments.json', { trials: [] }).get().trials;
  }
  const offered = () => life.ctx.acts.get('experiment').affordance();
  return { ...life, trials, offered, belief: life.ctx.beliefs.all()[0] };
}
