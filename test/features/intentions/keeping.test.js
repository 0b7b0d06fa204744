// How intentions end: a plugin's own kind, a question afterwards, and what could not be done.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY, HOUR, MINUTE } from '../../../dist/src/lib/units.js';
import { tagged, talkingLife } from '../../support/talking-life.js';

const TEA = { name: 'brew', description: 'they want tea; "about" is the sort' };
const DENTIST = { kind: 'ask_after', about: 'the dentist', when: '2027-03-01 12:00' };

const ofIntentions = (messages) => messages.filter(({ intention }) => intention);
const statusesOf = (intentions) => intentions.map(({ status }) => status);

test("a plugin's kind is offered to the model, checked, confirmed, and kept within minutes", async (t) => {
  const { ctx, ask, live, seen, stored } = await talkingLife(t);
  ctx.intentions.kinds.define({
    ...TEA,
    check: ({ about }) => (about === 'coffee' ? 'That is no tea.' : undefined),
    keep: ({ about }) => `The ${about} is ready.`,
  });

  assert.match(await ask('coffee, please', { kind: 'brew', about: 'coffee' }), /That is no tea/);
  assert.match(await ask('oolong, then', { kind: 'brew', about: 'oolong' }), /oolong/);
  assert.ok(seen('reply')[0].includes(TEA.description));

  assert.deepEqual(
    ofIntentions(await live(10 * MINUTE)).map(({ text }) => text),
    ['The oolong is ready.'],
  );
  assert.deepEqual(statusesOf(stored()), ['kept']);
});

test("a plugin's kind that keeps failing is dropped, with one word to the person", async (t) => {
  const { ctx, ask, live, stored } = await talkingLife(t);
  const keep = t.mock.fn(() => Promise.reject(new Error('no kettle')));
  ctx.intentions.kinds.define({ ...TEA, keep });
  await ask('oolong, please', { kind: 'brew', about: 'oolong' });

  const told = ofIntentions(await live(10 * HOUR));
  assert.deepEqual([keep.mock.callCount(), told.length, statusesOf(stored())], [3, 1, ['dropped']]);
  assert.match(told[0].text, /failed.*oolong/);
});

test('an intention whose plugin is gone is dropped after some days, with a word to the person', async (t) => {
  const { ctx, ask, live, stored } = await talkingLife(t);
  const undo = ctx.intentions.kinds.define({ ...TEA, keep: () => 'Ready.' });
  await ask('oolong, please', { kind: 'brew', about: 'oolong' });
  undo();
  await ctx.time.sleep(2 * DAY);

  const told = ofIntentions(await live(6 * HOUR));
  assert.deepEqual([told.length, statusesOf(stored())], [1, ['dropped']]);
  assert.match(told[0].text, /oolong/);
});

test('it asks how something went, once, within some hours, and that is not writing first', async (t) => {
  const { ctx, answers, ask, live, seen, stored } = await talkingLife(t);
  await ask('I have the dentist at eleven', DENTIST);
  answers.reach_out = ({ text }) => ({
    send: text.includes('<ask-about>'),
    message: 'How was it?',
  });

  const [question, ...others] = await live(10 * HOUR);
  assert.deepEqual([question.text, others, statusesOf(stored())], ['How was it?', [], ['kept']]);
  assert.match(question.at, /T1[2-5]:/);
  assert.match(tagged(seen('reach_out').join(), 'they-said'), /dentist at eleven/);

  const { unanswered, wroteAt } = ctx.people.get('owner');
  assert.deepEqual([unanswered, wroteAt], [0, undefined]);
});

test('a question that falls due at night waits for the morning, and a silent model cannot lose it', async (t) => {
  const { ctx, ask, live } = await talkingLife(t);
  await ask('I have the dentist tonight', { ...DENTIST, when: '2027-03-01 23:30' });
  await ctx.time.sleep(15 * HOUR);

  const [question] = await live(16 * HOUR);
  assert.match(question.text, /the dentist.*\?/);
  assert.match(question.at, /03-02T(?:0[89]|1[0-3]):/);
});

test('it does not ask about something that they have already told', async (t) => {
  const { ask, live, stored } = await talkingLife(t);
  await ask('I have the dentist at eleven', DENTIST);

  assert.equal(await ask('all done, no fillings', { change: 'done', which: '1' }), 'Right.');
  assert.deepEqual([await live(8 * HOUR), statusesOf(stored())], [[], ['kept']]);
});

test('a similar event on another day gets a question of its own', async (t) => {
  const { ask, open } = await talkingLife(t);
  await ask('job interview today', { ...DENTIST, about: 'the job interview' });

  const second = { kind: 'ask_after', about: 'the second job interview', when: '2027-03-20 18:00' };
  assert.match(await ask('the second job interview is on the 20th', second), /20 March/);
  assert.equal(open().length, 2);
});

test('a failure that was made good does not count against the next occurrence', async (t) => {
  const { ctx, ask, open } = await talkingLife(t);
  const keep = t.mock.fn(() => 'Ready.');
  const run = () => ctx.acts.get('keep_promise').run();
  ctx.intentions.kinds.define({ ...TEA, isPunctual: true, keep });
  await ask('oolong every day', { kind: 'brew', about: 'oolong', when: '09:00', repeat: 'daily' });

  for (let day = 0; day < 3; day++) {
    await ctx.time.sleep(DAY);
    keep.mock.mockImplementationOnce(() => Promise.reject(new Error('no water')));
    await assert.rejects(run(), /no water/);
    await ctx.time.sleep(HOUR);
    await run();
  }
  assert.equal(open().length, 1);
});
