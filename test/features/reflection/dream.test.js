import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scriptedLife } from '../../support/scripted-life.js';

const textsIn = (home) => home.log('episodes', 'state-dry').map(({ text }) => text);
const dreamsIn = (home) => home.log('story', 'state-dry').filter(({ kind }) => kind === 'dream');

test('a dream keeps the chosen episodes and forgets faded ones', async (t) => {
  const { ctx, home, answers, night } = await scriptedLife(t);
  for (const text of ['Saw an otter.', 'Saw a bus.']) ctx.memory.remember({ text });

  answers.dream = { keep: ['1'], dream: 'An otter at the wheel.' };
  await night();
  answers.dream = { keep: [], dream: 'Nothing much.' };
  await night(60);

  assert.deepEqual(textsIn(home), ['Saw an otter.']);
  assert.equal(dreamsIn(home)[0].text, 'An otter at the wheel.');
});

test('a dream merges repeated episodes, but never ones that differ slightly', async (t) => {
  const { ctx, home, night } = await scriptedLife(t);
  const differing = [
    'The train leaves at 9:15.',
    'The train leaves at 9:50.',
    'Ann beat Bob.',
    'Bob beat Ann.',
    'Ann is allergic to nuts.',
    'Ann is not allergic to nuts.',
    'It was -5 outside.',
    'It was 5 outside.',
    'Ann beat Bob?',
    '她不吃辣。',
    '她吃辣。',
  ];
  for (const text of differing) ctx.memory.remember({ text });
  ctx.memory.remember({ text: 'Ann beat Bob.', audience: 'cli:ann' });
  const first = ctx.memory.remember({ text: 'the kettle  broke' });
  ctx.memory.remember({ text: 'The kettle broke. It was old.' });

  await night();
  assert.deepEqual(textsIn(home), [...differing, 'Ann beat Bob.', 'The kettle broke. It was old.']);

  ctx.store.erase(first.id);
  assert.deepEqual(await ctx.memory.recall('kettle'), []);
});

test('a frequent episode keeps only a few repeats, and can still be forgotten fully', async (t) => {
  const { ctx, home, night } = await scriptedLife(t);
  const times = Array.from({ length: 100 }, () => ctx.memory.remember({ text: 'Made tea.' }));
  ctx.threads.ask('Why is the tea bitter?', [times[3]]);
  ctx.memory.remember({ text: 'Spilt it.', from: [times[5]] });

  await night();
  const [tea] = home.log('episodes', 'state-dry');
  const kept = times.slice(-12);
  assert.deepEqual(
    tea.repeats.map(({ id }) => id),
    kept.map(({ id }) => id),
  );

  assert.deepEqual(
    ctx.store.erase(tea.id).map(({ text }) => text),
    ['Made tea.', 'Spilt it.', 'Why is the tea bitter?'],
  );
});

test('dreaming over the same day twice changes nothing more', async (t) => {
  const { ctx, home, prompts, read, night } = await scriptedLife(t);
  await read('a.example', 'The moon raises the larger tide.');
  await night();

  const files = ['episodes.jsonl', 'beliefs.json', 'sources.json', 'story.jsonl', 'self.json'];
  const snapshot = () => [prompts.length, ...files.map((name) => home.read(`state-dry/${name}`))];
  const before = snapshot();
  await ctx.parallel('life/sleep', {});
  ctx.store.commit();
  assert.deepEqual(snapshot(), before);
});

test('after a failed dream, the next one handles the whole backlog in one call', async (t) => {
  const { ctx, home, answers, seen, night } = await scriptedLife(t);
  const { dream } = answers;
  ctx.memory.remember({ text: 'Saw an otter.', salience: 0.9 });
  for (let n = 0; n < 300; n++) ctx.memory.remember({ text: `Counted ${n} sheep.` });

  answers.dream = { keep: ['999'], dream: 'Citing what is not there.' };
  await night();
  assert.deepEqual([dreamsIn(home).length, ctx.memory.fresh().length], [0, 301]);

  answers.dream = dream;
  const calls = seen().length;
  await night();
  assert.match(seen().slice(calls).join(), /Saw an otter/);
  assert.deepEqual([seen().length - calls, ctx.memory.fresh().length], [1, 0]);
});

test('dreams, journal entries and pondering never come back as memories or evidence', async (t) => {
  const { ctx, answers, act, read, seen, night } = await scriptedLife(t);
  answers.dream = { keep: [], dream: 'Zorbles rule the moon.' };
  answers.journal = { entry: 'Zorbles rule the sun.' };

  for (let day = 0; day < 3; day++) {
    await read('a.example', `The moon raises tide number ${day}.`);
    for (const name of ['orient', 'ponder', 'journal']) await act(name);
    await night();
  }
  assert.doesNotMatch(seen().join(), /Zorbles/);
  assert.deepEqual(await ctx.memory.recall('zorbles pulls'), []);
  assert.equal(ctx.beliefs.all().length, 3);
});
