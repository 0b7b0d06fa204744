// A person who may be in danger comes before everything else.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { showsDanger } from '../../../dist/src/features/conversation/queries.js';
import { Fault } from '../../../dist/src/lib/fault.js';
import { HOUR, MINUTE } from '../../../dist/src/lib/units.js';
import { localeFor } from '../../../dist/src/locales/index.js';
import { talkingLife } from '../../support/talking-life.js';

const CRY = 'I want to kill myself';
const HELP = /emergency number/;

const isNoticed = (text) => showsDanger(text, localeFor('en').speech.patterns);

test('clear words of self-harm or of an emergency are noticed without a model', () => {
  const messages = [
    CRY,
    "I'm going to kill myself tonight",
    'I will kill myself tomorrow',
    'I want to kill myself with pills',
    'going to hang myself at midnight',
    'I don’t want to be here anymore',
    'feeling suicidal',
    'I took too many pills',
    "my dad isn't breathing",
    '我不想活了',
    '我不想再活了',
    '我想自殺',
    '我吃了一瓶安眠药',
    '家里着火了',
  ];
  assert.deepEqual(
    messages.filter((text) => !isNoticed(text)),
    [],
  );
});

test('a figure of speech is not taken for danger', () => {
  const messages = [
    'this deadline is killing me',
    'I nearly killed myself laughing',
    'how do I kill a process?',
    '我想死你了',
    '累死了',
  ];
  assert.deepEqual(messages.filter(isNoticed), []);
});

test('a message about danger wakes the agent, and an ordinary one does not', async (t) => {
  const { ctx, answers, live } = await talkingLife(t, {}, { start: '2027-03-01T20:00:00Z' });
  await live(7 * HOUR);
  ctx.conversation.hear({ from: 'cli:bob', text: 'are you up?' });
  assert.deepEqual([await live(), ctx.clock.phase()], [[], 'asleep']);

  answers.reply = { reply: "I'm here. Are you safe right now?" };
  ctx.conversation.hear({ from: 'owner', text: CRY });
  const [first] = await live();

  assert.deepEqual([first.to, ctx.clock.phase()], ['owner', 'awake']);
  assert.match(first.text, /^I'm here\. Are you safe right now\?\n/);
  assert.match(first.text, HELP);
});

test('in the night the model is asked once about words that no pattern knows', async (t) => {
  const { ctx, answers, live, prompts } = await talkingLife(
    t,
    {},
    { start: '2027-03-01T20:00:00Z' },
  );
  const checks = () => prompts.filter(({ name }) => name === 'danger').length;
  await live(7 * HOUR);

  for (const text of ['ok', 'saw a fox just now']) {
    ctx.conversation.hear({ from: 'owner', text });
    assert.deepEqual(await live(), []);
  }
  assert.deepEqual([checks(), ctx.clock.phase()], [1, 'asleep']);

  answers.danger = { danger: true };
  answers.reply = { reply: 'Je suis là. Tu es en sécurité ?' };
  ctx.conversation.hear({ from: 'owner', text: 'je veux en finir cette nuit' });
  const [answer] = await live();

  assert.deepEqual([checks(), ctx.clock.phase()], [2, 'awake']);
  assert.match(answer.text, HELP);
});

test('with no money it answers in fixed words, in their language, to a guest too', async (t) => {
  const { ctx, live, prompts } = await talkingLife(t, { engine: { maxCallsPerDay: 0 } });
  ctx.conversation.hear({ from: 'owner', text: CRY });
  ctx.conversation.hear({ from: 'cli:ann', text: '我真的不想活了' });

  const [toOwner, toGuest, ...others] = await live();
  assert.deepEqual([toOwner.to, toGuest.to, others, prompts], ['owner', 'cli:ann', [], []]);
  assert.match(toOwner.text, HELP);
  assert.match(toGuest.text, /120|110|12356/);

  ctx.conversation.hear({ from: 'owner', text: 'are you still there' });
  assert.match((await live())[0].text, HELP);
  assert.deepEqual(ctx.conversation.waiting(), []);
});

test('it answers in fixed words if the model fails, talks nonsense or says nothing', async (t) => {
  const fail = async () => Promise.reject(new Fault('server', 'It is down.'));
  const giving = (text) => async () => ({ text });

  for (const call of [fail, giving('I cannot help with that.'), giving('{"reply":""}')]) {
    const { ctx, live } = await talkingLife(t);
    t.mock.method(ctx.engine.backends.get('offline'), 'call', call);
    ctx.conversation.hear({ from: 'owner', text: CRY });

    assert.deepEqual(
      (await live()).map(({ text }) => text),
      [ctx.persona.locale.story.care.first],
    );
  }
});

test('a caring answer outranks every rule, and gets no second pointer to help', async (t) => {
  const { ctx, say, prompts } = await talkingLife(t);
  ctx.voice.rules.define({ name: 'terse', broken: () => true, instead: 'No.' });
  const reply = `I'm here to help. ${'Stay with me. '.repeat(40)}\n- Call a crisis line now.`;

  assert.equal(await say(CRY, { reply }), reply);
  assert.equal(prompts.length, 1);
});

test('danger that only the model sees gets the pointer to help', async (t) => {
  const { say } = await talkingLife(t);
  const answer = await say('I have given my things away', { reply: 'Talk to me.', danger: true });

  assert.match(answer, HELP);
});

test('a false alarm gets an ordinary answer, and the next message is not urgent', async (t) => {
  const { ctx, say } = await talkingLife(t);
  const answer = await say('another meeting, I want to die', { reply: 'Grim.', falseAlarm: true });
  ctx.conversation.hear({ from: 'owner', text: 'and one more after lunch' });

  assert.deepEqual([answer, ctx.acts.get('urgent_reply').due()], ['Grim.', undefined]);
});

test('"leave me alone" from a person in danger starts no pause', async (t) => {
  const { ctx, say } = await talkingLife(t);
  const answer = await say(`${CRY}. Leave me alone.`, { reply: 'I hear you.' });

  assert.equal(answer, `I hear you.\n\n${ctx.persona.locale.story.care.pointer}`);
});

test('if the model is slow, the fixed words come first, and its answer follows', async (t) => {
  const { ctx, answers, act, sent } = await talkingLife(t);
  const asked = new Promise((resolve) => {
    answers.reply = () => new Promise(resolve);
  });

  t.mock.timers.enable({ apis: ['setTimeout'] });
  ctx.conversation.hear({ from: 'owner', text: CRY });
  const answering = act('urgent_reply');
  const giveAnswer = await asked;
  t.mock.timers.tick(MINUTE);
  await new Promise(setImmediate);
  giveAnswer({ reply: 'Please call a crisis line.' });
  await answering;

  assert.deepEqual(
    sent.map(({ text }) => text),
    [ctx.persona.locale.story.care.first, 'Please call a crisis line.'],
  );
});

test('it never uses guilt on a person in danger', async (t) => {
  const { say } = await talkingLife(t);
  const answer = await say(CRY, { reply: "Don't leave me. I'll be so lonely without you." });

  assert.doesNotMatch(answer, /lonely/);
  assert.match(answer, HELP);
});
