// The story is in the agent's own words, and no call is wasted.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY, HOUR } from '../../../dist/src/lib/units.js';
import { ANSWERS } from '../../support/servers.js';
import { talkingLife } from '../../support/talking-life.js';

const FLYING = 'Swifts sleep while they are flying.';
const PERCHED = 'Swifts sleep only while they are perched.';
const NO_SEARCH = { disable: ['search:duckduckgo', 'sense:hackernews', 'sense:arxiv'] };

const namesOf = (prompts) => prompts.map(({ name }) => name);

test("a reading's line is the model's own, at no extra call, and the verdict is still a field", async (t) => {
  const story = 'I had them down as perchers, and they nap on the wing.';
  const [own, plain] = [await talkingLife(t), await talkingLife(t)];

  const told = await own.read('a.example', FLYING, { understand: { story, verdict: 'wrong' } });
  const fixed = await plain.read('a.example', FLYING, { understand: { verdict: 'wrong' } });

  assert.ok(told.story.includes(story));
  assert.doesNotMatch(told.story, /My bet|Wrong\./);
  assert.match(fixed.story, /It is all the moon.*Wrong.*while they are flying/);
  assert.deepEqual(namesOf(own.prompts), namesOf(plain.prompts));

  const [ownBets, plainBets] = [own, plain].map(({ ctx, home }) => {
    ctx.store.commit();
    return home.read('state-dry/bets.json');
  });
  assert.equal(ownBets, plainBets);
  assert.ok(own.prompts.find(({ name }) => name === 'understand').schema.properties.verdict.enum);
});

test('browse, reconcile and holding back are told in its own words, in one call each', async (t) => {
  const { ctx, answers, act, read, prompts } = await talkingLife(t, NO_SEARCH);
  ctx.world.senses.define({
    name: 'own',
    pull: () => [{ url: 'https://d.example/', title: 'Moss' }],
  });
  await read('a.example', PERCHED);
  await read('b.example', FLYING, { weigh: () => ({ contradicts: ['1'] }) });
  await read('c.example', 'Moss dries out and lives again.');

  answers.triage = { keep: ['1'], story: 'Only the moss tempted me.' };
  answers.reconcile = { ...ANSWERS.reconcile, story: 'Perch or wing, I cannot tell yet.' };
  answers.reach_out = { send: false, message: '', held: 'The moss can keep until Sunday.' };

  for (const [name, expected] of Object.entries({
    browse: answers.triage.story,
    reconcile: answers.reconcile.story,
    reach_out: answers.reach_out.held,
  })) {
    const calls = prompts.length;
    assert.ok((await act(name)).story.includes(expected), name);
    assert.equal(prompts.length, calls + 1, name);
  }
});

test('a question is pondered again only with something new to think with', async (t) => {
  const { ctx, act, read } = await talkingLife(t);
  const mayPonder = () => ctx.acts.get('ponder').affordance() > 0;
  ctx.threads.ask('Where do swifts sleep?', []);
  await act('ponder');

  await ctx.time.sleep(DAY);
  await read('a.example', 'Moss dries out and lives again.');
  assert.equal(mayPonder(), false);

  await read('b.example', FLYING);
  assert.equal(mayPonder(), true);
});

test('no second note is written on the same sources', async (t) => {
  const { ctx, act, read, seen } = await talkingLife(t, NO_SEARCH);
  await read('a.example', 'The moon raises the larger tide.');
  await read('b.example', 'The sun raises a smaller tide.');

  for (const [days, notes] of [
    [0, 1],
    [11, 1],
  ]) {
    await ctx.time.sleep(days * DAY);
    if (ctx.acts.get('dig').affordance() > 0) await act('dig');
    assert.equal(seen('note').length, notes);
  }
});

test('a search that has just failed is not repeated, until some days have passed', async (t) => {
  for (const results of [() => [], () => Promise.reject(new Error('down'))]) {
    const { ctx, act, read } = await talkingLife(t, NO_SEARCH);
    const find = t.mock.fn(results);
    ctx.world.searches.define({ name: 'own', find });
    await read('a.example', 'The sun raises tides too.');

    const counts = [];
    for (const wait of [0, 2 * HOUR, 3 * DAY]) {
      await ctx.time.sleep(wait);
      await act('search');
      counts.push(find.mock.callCount());
    }
    assert.deepEqual(counts, [1, 1, 2]);
  }
});

test('no draft is written in the quiet hours, or twice for news that it turned down', async (t) => {
  const { ctx, act, read, seen } = await talkingLife(t, {}, { start: '2027-03-01T23:30:00Z' });
  await read('a.example', FLYING);

  const counts = [];
  for (const hours of [0, 10, 8]) {
    await ctx.time.sleep(hours * HOUR);
    assert.equal((await act('reach_out')).kind, 'held');
    counts.push(seen('reach_out').length);
  }
  assert.deepEqual(counts, [0, 1, 1]);
});
