import assert from 'node:assert/strict';
import { test } from 'node:test';
import { INBOX } from '../../../dist/src/features/conversation/state.js';
import { matchesAny } from '../../../dist/src/lib/text.js';
import { DAY, MINUTE } from '../../../dist/src/lib/units.js';
import { localeFor } from '../../../dist/src/locales/index.js';
import { filesWith } from '../../support/holders.js';
import { knowingLife } from '../../support/knowing-life.js';

const ANN = 'cli:ann';
const SECRET = /Brindlecombe/i;
const QUESTION = /Shall I erase/;

/** A life that has been told the secret, and has asked whether to erase it. */
async function askedLife(t, from = 'owner') {
  const life = await knowingLife(t);
  const { ctx, home, tell, say, askToForget } = life;

  await tell('I applied to Brindlecombe.', [{ text: 'They applied to Brindlecombe' }], { from });
  await tell('I keep bees.', [{ text: 'They keep bees' }], { from });
  const question = await askToForget('Brindlecombe', from);
  ctx.store.commit();

  async function answer(text, given) {
    const reply = await say(text, given, from);
    await ctx.requests.serve();
    ctx.store.commit();
    return reply;
  }
  return { ...life, question, answer, holders: () => filesWith(home.folder, SECRET) };
}

for (const person of ['owner', ANN]) {
  test(`${person} is asked first, and a yes erases it from every file`, async (t) => {
    const { question, answer, holders, texts, sent, promptFor } = await askedLife(t, person);
    assert.match(question, /Shall I erase.*2027-03-01 I applied to Brindlecombe/s);
    assert.notDeepEqual(holders(), []);

    await answer('Yes please.');
    assert.deepEqual([holders(), texts(person)], [[], ['They keep bees']]);
    assert.equal(sent.at(-1).to, person);
    assert.match(sent.at(-1).text, /Erased.*backups/);
    assert.match(await promptFor('Hello again.', person), /I keep bees/);
  });
}

for (const [text, erase] of [
  ['No, keep it.', true],
  ['Yes, but only the first one.', true],
  ['Sure?', false],
  ['What time is it?', false],
]) {
  test(`"${text}" erases nothing, and neither does a yes after it`, async (t) => {
    const { answer, texts } = await askedLife(t);

    assert.match(await answer(text, { erase }), /Nothing was erased/);
    await answer('yes');
    assert.equal(texts().length, 2);
  });
}

test('a yes after more than a day erases nothing', async (t) => {
  const { ctx, answer, texts } = await askedLife(t);
  await ctx.time.sleep(DAY + MINUTE);

  await answer('yes');
  assert.equal(texts().length, 2);
});

test('a yes to a later question erases nothing', async (t) => {
  const { ctx, answer, texts } = await askedLife(t);
  await ctx.time.sleep(MINUTE);
  ctx.outlets.send({ to: 'owner', text: 'Did the talk go well?' });

  await answer('yes');
  assert.equal(texts().length, 2);
});

test('a yes that was written before the question erases nothing', async (t) => {
  const { ctx, answers, act, say, texts, tell } = await knowingLife(t);
  await tell('I keep bees.', [{ text: 'They keep bees' }]);

  answers.forget = async () => {
    ctx.conversation.hear({ from: 'owner', text: 'yes' });
    await ctx.time.sleep(MINUTE);
    return { erase: ['1'] };
  };
  assert.match(await say('Forget that.'), QUESTION);

  await act('reply');
  await ctx.requests.serve();
  assert.equal(texts().length, 1);
});

test('the question names every fact that would go with the message', async (t) => {
  const { tell, answers, say } = await knowingLife(t);
  await tell('I keep bees, and walnuts make me ill.', [
    { text: 'They keep bees' },
    { text: 'Walnuts make them ill' },
  ]);

  answers.forget = { erase: ['1'] };
  assert.match(await say('Forget my bees.', { forget: 'bees' }), /- \S+ Walnuts make them ill/);
});

test("a guest is offered only their own words, and erases nothing of the owner's", async (t) => {
  const { ctx, tell, say, askToForget, request, seen, texts } = await knowingLife(t);
  await tell('I applied to Brindlecombe.', [{ text: 'They applied to Brindlecombe' }]);
  assert.match(await askToForget('Brindlecombe', 'cli:bob'), /found nothing/);

  await say('Is Brindlecombe near Quorrow?', {}, ANN);
  await ctx.time.sleep(MINUTE);
  await request('add-fact', { text: 'I was at school in Quorrow' });

  await askToForget('Brindlecombe', ANN);
  assert.doesNotMatch(seen('forget').join('\n'), /applied/);

  await say('yes', {}, ANN);
  await ctx.requests.serve();
  assert.deepEqual(texts(), ['They applied to Brindlecombe', 'I was at school in Quorrow']);
  assert.deepEqual(
    ctx.store
      .open(INBOX)
      .tail(9)
      .map(({ from }) => from),
    ['owner', 'cli:bob'],
  );
});

test('erasing one Chinese fact leaves the others', async (t) => {
  const { ctx, tell, request, facts, texts } = await knowingLife(t);
  await tell('我去青梧面试了', [{ text: '对方去青梧面试过' }]);
  await ctx.time.sleep(MINUTE);
  await tell('我对核桃过敏', [{ text: '对方对核桃过敏' }]);

  await request('forget', { id: facts()[0].id });
  assert.deepEqual(texts(), ['对方对核桃过敏']);
});

test('a fact that stays is not removed for a word that it shares with an erased lesson', async (t) => {
  const { ctx, tell, texts } = await knowingLife(t);
  await tell('I keep bees.', [{ text: 'They keep bees' }]);
  await ctx.time.sleep(DAY);
  await tell('I applied to Brindlecombe.', [{ text: 'They applied to Brindlecombe' }]);

  // The fact's eraser gives other words than its file has, so only the sweep would see this one.
  const secret = ctx.store.open(INBOX).tail(1)[0];
  ctx.store.erasers.define({
    name: 'own',
    records: () => [{ id: 'own1', at: secret.at, text: 'apiary', from: [secret.id] }],
    remove() {},
  });
  ctx.people.get('owner').notes[0].text = 'They keep an apiary';
  ctx.store.erasers.get('note on a person').records = () => [];

  ctx.store.erase(secret.id);
  assert.ok(texts('owner').includes('They keep an apiary'));
});

test('the question names a reminder that would go, and one that was only moved stays', async (t) => {
  const { ctx, say, answers } = await knowingLife(t);
  const remind = (about, when, more) => [{ kind: 'remind', about, when, ...more }];
  await say('Remind me of the fern at six.', { intends: remind('the fern', '18:00') });

  const moved = remind('the fern', '19:00', { change: 'move', which: '1' });
  await say('I joined Brindlecombe. Make the fern seven, and remind me of the gym.', {
    intends: [...moved, ...remind('the gym', '20:00')],
  });

  answers.forget = { erase: [] };
  const question = await say('Forget that.');
  assert.match(question, /- \S+ remind: the gym/);

  await say('yes');
  await ctx.requests.serve();
  assert.deepEqual(
    ctx.intentions.open().map(({ about }) => about),
    ['the fern'],
  );
});

test('"forget that" alone means the message before it, even if the model sees no request', async (t) => {
  const { answers, say } = await knowingLife(t);
  answers.forget = { erase: [] };

  await say('I applied to Brindlecombe.');
  assert.match(await say('Actually, forget that.'), /Shall I erase.*Brindlecombe/s);
});

const PHRASES = {
  en: {
    asking: ['Forget that.', 'please forget what I said about Tom', 'can you erase all of that'],
    others: [
      ...['forget it, make it six', 'forget that, make it six', 'delete that reminder'],
      ...["don't forget that I am away", 'I always forget that', 'never forget what I said'],
    ],
  },
  zh: {
    asking: ['忘掉吧', '当我没说', '面试那件事，忘了吧', '请忘掉我刚才说的', '把刚才那句删掉吧'],
    others: [
      '别忘了我对花生过敏',
      '不要忘了这件事',
      '我差点忘了这个',
      '你是不是忘了我的生日',
      '删掉那个提醒',
    ],
  },
};

for (const [language, { asking, others }] of Object.entries(PHRASES)) {
  test(`the patterns for "${language}" tell a request to forget from other talk`, () => {
    const { asksToForget } = localeFor(language).speech.patterns;
    const isAsking = (text) => matchesAny(asksToForget, text);

    assert.deepEqual([...asking, ...others].filter(isAsking), asking);
  });
}
