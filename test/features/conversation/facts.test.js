import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withDates } from '../../../dist/src/features/conversation/facts/dates.js';
import { changePerson } from '../../../dist/src/features/conversation/person.js';
import { MAX_NOTES } from '../../../dist/src/features/conversation/state.js';
import { DAY } from '../../../dist/src/lib/units.js';
import { numbersOf } from '../../scenarios/ideal.js';
import { knowingLife } from '../../support/knowing-life.js';
import { tagged } from '../../support/talking-life.js';

const ANN = 'cli:ann';

test('one message gives several facts, each with its day and its source', async (t) => {
  const { ctx, tell, facts, texts } = await knowingLife(t);
  const message = 'My sister Ana lands tomorrow, and I teach cello now.';

  await tell(message, [
    { text: 'Their sister Ana lands tomorrow' },
    { text: 'They teach cello' },
    { text: 'They breed llamas' },
  ]);
  assert.deepEqual(texts(), ['Their sister Ana lands on 2027-03-02', 'They teach cello']);
  assert.equal(facts()[0].date, '2027-03-02');

  const [{ id, at }] = ctx.conversation.history('owner');
  for (const fact of facts())
    assert.deepEqual([fact.at, fact.source], [at, { id, quote: message }]);
});

test('if the model gives only `learned`, its day counts from when the message was written', async (t) => {
  const { ctx, answers, act, facts } = await knowingLife(t);
  answers.reply = { reply: 'Good luck.', learned: 'They see the dentist tomorrow' };
  answers.facts = () => 'No JSON here.';

  ctx.conversation.hear({ from: 'owner', text: 'Dentist tomorrow.' });
  await ctx.time.sleep(DAY);
  await act('reply');
  await act('note_facts');

  const [{ text, date }] = facts();
  assert.deepEqual([text, date], ['They see the dentist on 2027-03-02', '2027-03-02']);
  assert.equal(ctx.acts.get('note_facts').due(), undefined);
});

test('words for a day become its date, and words that only look like them stay', () => {
  const onMonday = (text) => withDates(text, '2027-03-01');
  const changed = {
    'Tomorrow they fly': 'On 2027-03-02 they fly',
    'The essay is due by tomorrow': 'The essay is due by 2027-03-02',
    'They are away until next Friday': 'They are away until 2027-03-05',
    'They fell the day before yesterday': 'They fell on 2027-02-27',
    对方后天考试: '对方2027-03-03考试',
    对方下周三出差: '对方2027-03-10出差',
  };

  for (const [text, dated] of Object.entries(changed)) assert.equal(onMonday(text), dated);
  for (const text of ['They write for USA Today', '对方退休后天天钓鱼', '对方目前天天加班']) {
    assert.equal(onMonday(text), text);
  }
});

test('a replaced fact is kept as past, and a wrong one is removed', async (t) => {
  const { ctx, tell, texts, promptFor } = await knowingLife(t);
  await tell('I live in Leeds with a dog.', [
    { text: 'They live in Leeds' },
    { text: 'They have a dog' },
  ]);

  await ctx.time.sleep(3 * DAY);
  await tell('I live in Bristol now.', [{ text: 'They live in Bristol', replaces: /Leeds/ }]);
  await tell("That's wrong, I never had a dog.", [], { wrong: /dog/ });
  assert.deepEqual(texts(), ['They live in Leeds', 'They live in Bristol']);

  const shownFor = async (text) => tagged(await promptFor(text), 'about-them');
  assert.match(await shownFor('Do you remember Leeds?'), /2027-03-01 .*Leeds \(.*2027-03-04\)/);
  assert.doesNotMatch(await shownFor('Lovely bright windy weather outside here.'), /Leeds/);
});

test('core facts outlast hundreds of notes of small talk, also those saved with no kind', async (t) => {
  const { ctx, tell, texts, promptFor } = await knowingLife(t);
  const saved = ['Their name is Robin', 'They are allergic to walnuts', '对方的生日是5月3日'];
  const stamp = { at: ctx.time.iso(), origin: 'owner', audience: 'owner' };

  changePerson(ctx, 'owner', () => ({
    notes: saved.map((text, index) => ({ ...stamp, id: `old${index}`, text })),
  }));
  await tell('Priya shares my flat.', [{ text: 'Priya shares their flat', kind: 'people' }]);

  for (let day = 0; day < MAX_NOTES.owner + 10; day++) {
    ctx.people.note('owner', `They had soup number ${day}`, []);
    ctx.people.note('owner', `Their mum rang about parcel ${day}`, []);
  }

  for (const text of [...saved, 'Priya shares their flat']) assert.ok(texts().includes(text), text);
  assert.ok(!texts().includes('They had soup number 0'));
  assert.match(tagged(await promptFor('What shall I cook?'), 'about-them'), /walnuts.*Robin/s);
});

test("a portrait is in every answer to its person, and in nobody else's prompt", async (t) => {
  const { answers, act, tell, promptFor, seen } = await knowingLife(t);
  await tell('I teach cello.', [{ text: 'They teach cello' }]);
  await tell('I keep bees.', [{ text: 'They keep bees' }], { from: ANN });

  answers.portrait = ({ text }) => ({
    portrait: /cello/.test(text) ? 'A musician.' : 'An apiarist.',
  });
  await act('portray');
  for (const prompt of seen('portrait')) assert.notEqual(/cello/.test(prompt), /bees/.test(prompt));

  const portraitsFor = async (from) =>
    (await promptFor('Hello.', from)).match(/musician|apiarist/g);
  assert.deepEqual(await portraitsFor('owner'), ['musician']);
  assert.deepEqual(await portraitsFor(ANN), ['apiarist']);
  assert.equal(await portraitsFor('cli:bob'), null);
});

test('a night with no new fact costs no call for a portrait', async (t) => {
  const { act, tell, say, seen } = await knowingLife(t);
  await act('portray');
  assert.equal(seen('portrait').length, 0);

  await tell('I teach cello.', [{ text: 'They teach cello' }]);
  await act('portray');
  await say('Nice day.');
  await act('portray');
  assert.equal(seen('portrait').length, 1);
});

const CHANGES = {
  corrected: ({ request }, id) => request('correct-fact', { id, text: 'They teach viola' }),
  removed: ({ request }, id) => request('remove-fact', { id }),
  erased: ({ request }, id) => request('forget', { id }),
  replaced: ({ tell }) => tell('I teach viola.', [{ text: 'They teach viola', replaces: /cello/ }]),
};

for (const [how, change] of Object.entries(CHANGES)) {
  test(`the portrait goes when a fact is ${how}, and the next is not written from it`, async (t) => {
    const life = await knowingLife(t);
    const { ctx, act, tell, facts, seen } = life;
    await tell('I teach cello.', [{ text: 'They teach cello' }]);
    await tell('I keep bees.', [{ text: 'They keep bees' }]);
    await act('portray');

    await change(life, facts()[0].id);
    assert.equal(ctx.people.get('owner').portrait, undefined);

    await act('portray');
    assert.doesNotMatch(seen('portrait').at(-1), /Someone I know/);
    assert.ok(ctx.people.get('owner').portrait);
  });
}

test('after a night, "two-wheeler" finds the bike', async (t) => {
  const { ctx, answers, act, promptFor } = await knowingLife(t);
  for (const thing of ['bike', 'piano', 'kayak', 'loom', 'kiln', 'tent']) {
    ctx.people.note('owner', `They own a ${thing}`, []);
  }

  const shown = async () => tagged(await promptFor('My two-wheeler squeaks badly.'), 'about-them');
  assert.doesNotMatch(await shown(), /bike/);

  answers.portrait = ({ text }) => ({
    portrait: 'An owner of things.',
    words: [{ fact: numbersOf(text, /bike/)[0], words: 'bicycle, two-wheeler' }],
  });
  await act('portray');
  assert.match(await shown(), /^2027-03-01 They own a bike/);
});
