import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY, HOUR } from '../../../dist/src/lib/units.js';
import { chatLife, GARDEN, GROUP, GUS, STAN } from '../../support/chat-life.js';
import { filesWith } from '../../support/holders.js';
import { tagged } from '../../support/talking-life.js';

const inGarden = (text, sender = STAN) => ({ sender, group: GARDEN, text });
const toIt = (text, sender) => ({ ...inGarden(text, sender), isMention: true });

const READING = {
  text: 'Frigatebirds sleep in flight, for under an hour a day.',
  url: 'https://birds.example/sleep',
  origin: 'web',
  audience: 'public',
};
const BIRD_TALK = 'Do frigatebirds ever sleep in flight, I wonder';

test('it follows the talk at no cost, keeps the latest, and finds an older line by its words', async (t) => {
  const { deliver, exchange, ctx, home } = await chatLife(t);
  for (let line = 0; line < 500; line++) {
    await deliver(inGarden(line === 420 ? 'The gate code is on the shed' : `Chatter ${line}`));
  }
  ctx.store.commit();
  assert.deepEqual([ctx.budget.today().calls, ctx.conversation.waiting()], [0, []]);
  assert.equal(JSON.parse(home.read('state-dry/groups.json')).groups[0].lines.length, 100);

  const { prompt } = await exchange(toIt('Where is the gate code?', GUS));
  assert.match(tagged(prompt, 'said-in-group'), /Stan: The gate code is on the shed/);
  assert.match(tagged(prompt, 'earlier'), /Stan: Chatter 499/);
});

test('the owner has only the rights of a member there', async (t) => {
  const { exchange, texts, seen, ctx } = await chatLife(t);
  const given = { learned: 'They keep bees', corrected: true };
  await exchange({ text: 'Never use commas. I keep bees.', group: GARDEN, isMention: true }, given);

  assert.deepEqual([texts(), texts(GROUP), seen('correction')], [[], [], []]);
  assert.match(tagged(seen('reply')[0], 'message'), /^Olive \(owner\): /);
  assert.equal(ctx.memory.recent(1, GROUP)[0].audience, GROUP);
});

test("a busy group uses only its share of the day, and the owner's thread stays whole", async (t) => {
  const { deliver, exchange, live, seen, sent, ctx } = await chatLife(t, {
    engine: { maxCallsPerDay: 80 },
  });
  await exchange({ text: 'I named the sourdough Clive.' });

  for (let line = 0; line < 130; line++) {
    await deliver(toIt(`Question ${line}?`));
    await live(10_000);
  }
  // An eighth of the calls, and the one that passes that.
  assert.ok(seen('reply').length - 1 <= 11);
  assert.ok(sent.filter(({ notice }) => notice).length <= 3);
  assert.ok(ctx.conversation.waiting().length <= 100);

  assert.match(
    tagged((await exchange({ text: 'What did I name it?' })).prompt, 'earlier'),
    /Clive/,
  );
});

test('it joins in only on a public reading that bears on the talk, and then not for days', async (t) => {
  const { deliver, ctx, act, answers, sent } = await chatLife(t);
  const affordance = () => ctx.acts.get('join_in').affordance();
  answers.join_in = { send: true, message: 'They do, for under an hour a day.' };

  ctx.memory.remember({ ...READING, audience: 'owner' });
  await deliver(inGarden(BIRD_TALK));
  assert.equal(affordance(), 0);

  ctx.memory.remember(READING);
  await ctx.time.sleep(HOUR);
  await deliver(inGarden('Who has the wheelbarrow for the weekend'));
  assert.equal(affordance(), 0);

  await deliver(inGarden(BIRD_TALK));
  await act('join_in');
  assert.deepEqual(
    [sent[0].to, sent[0].text],
    [GROUP, `${answers.join_in.message}\n${READING.url}`],
  );

  ctx.memory.remember({ ...READING, url: 'https://birds.example/more' });
  for (const [wait, expected] of [
    [DAY, 0],
    [2 * DAY + HOUR, 1],
  ]) {
    await ctx.time.sleep(wait);
    await deliver(inGarden(BIRD_TALK));
    assert.equal(affordance(), expected);
  }

  await deliver(inGarden('/quiet'));
  assert.equal(affordance(), 0);
});

test('forgetting a group erases what was overheard there too', async (t) => {
  const { deliver, exchange, ctx, home } = await chatLife(t);
  await deliver(inGarden('I applied to Brindlecombe'));
  await exchange(toIt('Is Brindlecombe any good?'));

  ctx.store.planErasure({ guest: GROUP }).apply();
  assert.deepEqual(filesWith(home.folder, /Brindlecombe|Garden/), []);
});
