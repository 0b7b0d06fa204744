import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scriptedLife } from '../../support/scripted-life.js';

const FLYING = 'Swifts sleep while they are flying.';
const PERCHED = 'Swifts sleep only while they are perched.';
const OPPOSES = { weigh: () => ({ contradicts: ['1'] }) };

const beliefIn = (ctx, claim) => ctx.beliefs.all().find((belief) => belief.claim === claim);

test('reconcile drops the weaker belief, and never the better supported one', async (t) => {
  for (const [kept, stillHeld] of [
    [FLYING, false],
    [PERCHED, true],
  ]) {
    const { ctx, answers, act, read } = await scriptedLife(t);
    await read('a.example', PERCHED);
    await read('b.example', FLYING, OPPOSES);
    await read('c.example', FLYING);

    answers.reconcile = ({ text }) => ({
      keep: text.includes(`<first>\n${kept}`) ? 'first' : 'second',
      reason: 'So it seems.',
      question: 'Where do swifts sleep?',
    });
    await act('reconcile');

    assert.deepEqual([beliefIn(ctx, PERCHED).held, beliefIn(ctx, FLYING).held], [stillHeld, true]);
    assert.equal(ctx.threads.open().length, Number(stillHeld));
    assert.equal(ctx.acts.get('reconcile').affordance(), 0);
  }
});

test('what ponder finds missing becomes the next search, and a later read closes the question', async (t) => {
  const { ctx, answers, act, read, seen } = await scriptedLife(t);
  const queries = [];
  ctx.world.searches.define({ name: 'own', find: (query) => void queries.push(query) });
  ctx.threads.ask('Where do swifts sleep?', []);

  answers.ponder = { thought: 'No idea yet.', settledBy: 'none', missing: 'swift aerial roosting' };
  await act('ponder');
  await act('search');
  await act('orient');
  assert.deepEqual(queries, ['swift aerial roosting']);
  assert.match(seen('orient')[0], /<open>\nWhere do swifts sleep/);

  const { story } = await read('a.example', FLYING, { weigh: () => ({ answers: '1' }) });
  assert.match(story, /That answers "Where do swifts sleep\?"/);
  assert.equal(ctx.threads.all()[0].answer, FLYING);
});
