import assert from 'node:assert/strict';
import { test } from 'node:test';
import { changePerson } from '../../../dist/src/features/conversation/person.js';
import { DAY } from '../../../dist/src/lib/units.js';
import { knowingLife } from '../../support/knowing-life.js';

const WISH = 'Happy birthday!';

async function lifeFrom(t, date) {
  const life = await knowingLife(t, { web: { enabled: false } }, { start: `${date}T08:00:00Z` });
  const { ctx, answers, live } = life;

  answers.reach_out = ({ text }) => ({ send: text.includes('<ask-about>'), message: WISH });
  ctx.on('act/candidates', (candidates) =>
    candidates.filter(({ act }) => act === 'idle' || ctx.acts.get(act).urgency?.() > 0),
  );

  async function wishDaysIn(days) {
    const wishes = (await live(days * DAY)).filter(({ intention }) => intention);
    return wishes.map(({ at }) => at.slice(0, 10));
  }
  return { ...life, wishDaysIn };
}

test('a birthday is remembered on the day, once, though it wakes twice', async (t) => {
  const { ctx, tell, wishDaysIn } = await lifeFrom(t, '2027-03-01');
  await tell('My birthday is tomorrow.', [{ text: 'Their birthday is tomorrow' }]);

  assert.deepEqual(await wishDaysIn(1.3), ['2027-03-02']);
  await ctx.parallel('life/wake', {});
  assert.deepEqual(await wishDaysIn(2), []);
});

for (const [start, day] of [
  ['2027-02-27', '2027-02-28'],
  ['2028-02-27', '2028-02-29'],
]) {
  test(`a birthday on 29 February is remembered on ${day}`, async (t) => {
    const { request, wishDaysIn } = await lifeFrom(t, start);
    await request('add-fact', { text: 'My birthday is on 29 February' });

    assert.deepEqual(await wishDaysIn(4), [day]);
  });
}

test('a birthday that was saved with no kind and no day is remembered', async (t) => {
  const { ctx, wishDaysIn } = await lifeFrom(t, '2027-03-01');
  const note = { id: 'old', at: '2026-11-05T10:00:00+00:00', origin: 'owner', audience: 'owner' };
  changePerson(ctx, 'owner', () => ({ notes: [{ ...note, text: 'Their birthday is 2 March' }] }));

  assert.deepEqual(await wishDaysIn(2), ['2027-03-02']);
});

test('a birthday in a pause gets no word, then or afterwards', async (t) => {
  const { say, request, wishDaysIn, open } = await lifeFrom(t, '2027-03-01');
  await request('add-fact', { text: 'My birthday is on 3 March' });
  await say('Leave me alone for a week.');

  assert.deepEqual(await wishDaysIn(9), []);
  assert.deepEqual(open(), []);
});

test('a birthday that is removed on its morning gets no word', async (t) => {
  const { ctx, request, facts, wishDaysIn } = await lifeFrom(t, '2027-03-01');
  await request('add-fact', { text: 'My birthday is on 1 March' });
  await ctx.parallel('life/wake', {});
  await request('remove-fact', { id: facts()[0].id });

  assert.deepEqual(await wishDaysIn(1), []);
});
