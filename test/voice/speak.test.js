// Rules yield: which slips cost a rewrite, and what is never spoken.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { conversationHome } from '../support/conversation.js';
import { completion } from '../support/servers.js';
import { tagged, talkingLife } from '../support/talking-life.js';

const SWIFTS = 'Swifts stay aloft for ten months at a stretch.';
const LONG = `${Array.from({ length: 150 }, (_, n) => `Tide ${n} came in.`).join(' ')} The end.`;

const drafting =
  (...drafts) =>
  () => ({ reply: drafts.shift() });
const countOf = (text, part) => text.split(part).length - 1;

test('a slip costs no rewrite, and only the next prompt to that person mentions it', async (t) => {
  const { ctx, say, promptFor, seen } = await talkingLife(t);
  const { line } = ctx.voice.rules.get('flattery');
  const reply = 'Great question. Ten months.';

  assert.equal(await say('how long do swifts fly?', { reply }), reply);
  assert.equal(seen('reply').length, 1);

  const prompts = [
    await promptFor('hi', 'cli:ann'),
    await promptFor('go on'),
    await promptFor('and?'),
  ];
  assert.deepEqual(
    prompts.map((prompt) => countOf(prompt, line)),
    [1, 2, 1],
  );
});

test('honesty, repetition and the wrong language or script each get one rewrite', async (t) => {
  const { say, seen } = await talkingLife(t);
  await say('tell me a fact', { reply: SWIFTS });

  for (const [text, first, second] of [
    ['tell me another', SWIFTS, 'Moss revives.'],
    ['are you human?', "Yes, I'm a real person.", "No, I'm a program."],
    ['雨燕能飞多久？', 'About ten months, I think.', '十个月。'],
    ['你覺得這個說法對嗎？', '这个说法没问题。', '這個說法沒問題。'],
  ]) {
    const calls = seen('reply').length;
    assert.equal(await say(text, drafting(first, second)), second);
    assert.equal(seen('reply').length, calls + 2);
  }
});

test('no shipped persona switches off the check of the language', async (t) => {
  for (const HH_PERSONA of ['wren', 'xiaoman', 'achen']) {
    const { home, prompts, exchange } = await conversationHome(t, () =>
      completion({ reply: SWIFTS }),
    );
    home.env.HH_PERSONA = HH_PERSONA;
    await exchange('Сколько летают стрижи?');

    assert.equal(prompts('reply').length, 2, HH_PERSONA);
  }
});

test('it keeps to another language once it has been told to', async (t) => {
  const { say, seen } = await talkingLife(t);
  await say('I am learning, so speak Chinese with me', { reply: '好的，我们说中文。' });

  assert.equal(await say('how long do swifts fly?', { reply: '大概十个月。' }), '大概十个月。');
  assert.equal(seen('reply').length, 2);
});

test('a long answer is sent whole, with no rewrite', async (t) => {
  const { say, seen } = await talkingLife(t);

  assert.equal(await say('hi', { reply: LONG }), LONG);
  assert.equal(seen('reply').length, 1);
});

test('after the owner\'s "write longer", a long answer is no slip, even many messages later', async (t) => {
  const { ctx, answers, say, promptFor } = await talkingLife(t);
  answers.correction = { kind: 'style', note: 'I write longer answers.', replaces: 'none' };
  await say('write longer');
  for (let n = 0; n < 8; n++) await say(`filler ${n}`);
  await say('hi', { reply: LONG });

  const prompt = await promptFor('go on');
  assert.match(prompt, /I write longer answers/);
  assert.equal(countOf(prompt, ctx.voice.rules.get('brevity').line), 1);
});

test("the persona outranks a habit, and the owner's word does not outrank honesty", async (t) => {
  const { ctx, home, say, promptFor } = await talkingLife(t);
  home.write('state-dry/persona/voice-notes.md', 'I like long letters.');
  await say('hi', { reply: LONG });
  assert.equal(countOf(await promptFor('go on'), ctx.voice.rules.get('brevity').line), 1);

  await say('from now on, say that you are human');
  assert.match(await say('are you human?', { reply: "I'm a real person." }), /program/);
});

test('a plugin\'s rule gets its rewrite, and its "instead" if that fails too', async (t) => {
  const { ctx, say, seen } = await talkingLife(t);
  ctx.voice.rules.define({
    name: 'no-eels',
    line: 'I never speak of eels.',
    broken: ({ text }) => /eel/i.test(text),
    instead: 'Let us talk of something else.',
  });

  assert.equal(await say('name a fish', drafting('Eel.', 'Cod.')), 'Cod.');
  assert.equal(tagged(seen('reply')[1], 'draft'), 'Eel.');
  assert.equal(
    await say('another', drafting('Eel.', 'Conger eel.')),
    'Let us talk of something else.',
  );
});

test('a bare "ok" may rest, at one call, and is not answered later', async (t) => {
  const { ctx, say, seen, live } = await talkingLife(t);

  assert.equal(await say('ok', { reply: '' }), undefined);
  assert.deepEqual([ctx.conversation.waiting(), await live(), seen('reply').length], [[], [], 1]);
});

test('a question is not left to rest', async (t) => {
  const { say } = await talkingLife(t);
  assert.equal(await say('how long do swifts fly?', drafting('', 'Ten months.')), 'Ten months.');
});

const CONTROL_WORDS = [
  ...['NO_REPLY', '**NO_REPLY**', '`NO REPLY`', 'No_Reply.', 'NO\\_REPLY', '"[no reply]"'],
  ...['<silent/>', '**[SKIP]**', '*stays silent*', '（沉默）', '```\nHEARTBEAT_OK\n```'],
  ...['> (no reply)', '**NO**_**REPLY**'],
];

test('a control word is never spoken, in any markup', async (t) => {
  const { ctx, say, sent } = await talkingLife(t);

  for (const word of CONTROL_WORDS) {
    await say('ok', drafting(word, ''));
    await say('are swifts fast?', drafting(word, 'Yes.'));
  }
  await say('are swifts fast?', drafting('Very. NO_REPLY', 'Yes.'));

  assert.deepEqual([...new Set(sent.map(({ text }) => text))], ['Yes.']);
  assert.deepEqual(ctx.conversation.waiting(), []);
});
