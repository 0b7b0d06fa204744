// What an erasure takes, and what it leaves.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HOUR } from '../../../dist/src/lib/units.js';
import { placesOf } from '../../support/marked-life.js';
import { talkingLife } from '../../support/talking-life.js';

const FLYING = 'Swifts sleep while they are flying.';
const PERCHED = 'Swifts sleep only while they are perched.';
const OPPOSES = { weigh: () => ({ contradicts: ['1'] }) };

const storyOf = (home) => home.log('story', 'state-dry').map(({ text }) => text);
const lastHeard = (home) => home.log('inbox', 'state-dry').at(-1);

test('a guest is erased whole, and guests with similar names stay', async (t) => {
  const { ctx, home, say, promptFor } = await talkingLife(t);
  const others = ['cli:anna', 'cli:ann-marie', 'cli:ann.b', 'cli:Ann'];

  await say('I keep quokkas.', { reply: 'Quokkas!', learned: 'Keeps quokkas.' }, 'cli:ann');
  for (const guest of others) await say('I keep bees.', { learned: 'Keeps bees.' }, guest);
  ctx.conversation.hear({ from: 'cli:ann', text: 'The quokkas are loose.' });
  ctx.store.planErasure({ guest: 'cli:ann' }).apply();

  assert.deepEqual([...placesOf(home, 'quokka'), ...ctx.conversation.waiting()], []);
  assert.deepEqual(Object.keys(JSON.parse(home.read('state-dry/self.json')).replies.used), others);
  assert.deepEqual(
    ctx.people
      .all()
      .map(({ id }) => id)
      .sort(),
    others.toSorted(),
  );
  for (const guest of others) assert.match(await promptFor('Hello.', guest), /I keep bees/);
});

test('a short message of everyday words is erased where it was quoted', async (t) => {
  const { ctx, home, say } = await talkingLife(t);
  await say('I left him last night.');
  ctx.store.commit();
  const { id } = lastHeard(home);
  await say('I am leaving her.');
  ctx.store.commit();
  const short = lastHeard(home);

  await ctx.time.sleep(HOUR);
  ctx.story.tell('note', 'They said "I am leaving her". Leaves fell.');
  ctx.store.commit();
  home.write(
    'state-dry/damaged/inbox.jsonl.1700000000000',
    `${JSON.stringify({ ...short, text: 'No.' })}\n`,
  );
  ctx.store.erase(short.id);

  assert.deepEqual(placesOf(home, 'leaving her'), []);
  assert.equal(home.read('state-dry/damaged/inbox.jsonl.1700000000000').trim(), '');
  assert.match(storyOf(home).at(-1), /Leaves fell/);
  assert.equal(lastHeard(home).id, id);
});

test('a word that it also met in its own reading is no echo of a private message', async (t) => {
  const { ctx, home, say, read } = await talkingLife(t);
  await say('My neighbour Okonkwo feeds swifts.');
  ctx.store.commit();
  const { id } = lastHeard(home);

  await ctx.time.sleep(HOUR);
  await read('a.example', FLYING);
  ctx.story.tell('note', 'Swifts amaze me. I wonder how Okonkwo is.');
  ctx.store.erase(id);

  assert.equal(storyOf(home).at(-1), 'Swifts amaze me. […]');
});

test('a record that also has other sources goes, but its single words are no clues', async (t) => {
  const { ctx, home } = await talkingLife(t);
  const from = ['Finished the slides.', 'Lost a glove.'].map((text) =>
    ctx.memory.remember({ text }),
  );
  ctx.memory.remember({ text: 'I expect more of a page than it has.', from });
  ctx.story.tell('note', 'I went in expecting bees.');

  assert.equal(ctx.store.erase(from[0].id).length, 2);
  assert.deepEqual(storyOf(home), ['I went in expecting bees.']);
});

test('erasing a page leaves a page whose address only starts the same', async (t) => {
  const { ctx, home } = await talkingLife(t);
  const { id } = ctx.memory.remember({ text: 'Read it.', url: 'https://a.example/1' });
  for (const page of ['1', '10', '1/b']) ctx.story.tell('note', `See https://a.example/${page}.`);
  ctx.store.erase(id);

  assert.deepEqual(storyOf(home), ['See https://a.example/10.', 'See https://a.example/1/b.']);
});

for (const cause of ['evidence', 'reconcile']) {
  test(`a belief that a forgotten one toppled by ${cause} stands again`, async (t) => {
    const { ctx, answers, act, read } = await talkingLife(t);
    const beliefIn = (claim) => ctx.beliefs.all().find((belief) => belief.claim === claim);

    await read('a.example', PERCHED);
    const { confidence } = beliefIn(PERCHED);
    await read('b.example', FLYING, OPPOSES);
    await read('c.example', FLYING);

    if (cause === 'evidence') {
      for (const site of ['d', 'e', 'f']) await read(`${site}.example`, FLYING);
    } else {
      const keepOf = (text) => (text.includes(`<first>\n${FLYING}`) ? 'first' : 'second');
      answers.reconcile = ({ text }) => ({ keep: keepOf(text), reason: 'So.', question: 'Why?' });
      await act('reconcile');
    }
    assert.deepEqual(
      [beliefIn(PERCHED).held, beliefIn(PERCHED).reversals[0].cause],
      [false, cause],
    );

    ctx.store.erase(beliefIn(FLYING).id);
    assert.deepEqual(
      ctx.beliefs.all().map(({ claim, held }) => [claim, held]),
      [[PERCHED, true]],
    );
    assert.ok(Math.abs(beliefIn(PERCHED).confidence - confidence) < 0.05);
  });
}
