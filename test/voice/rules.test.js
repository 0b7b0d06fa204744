import assert from 'node:assert/strict';
import { test } from 'node:test';
import { leakIn } from '../../dist/src/lib/leaks.js';
import { appFor } from '../support/app.js';
import { scriptedLife } from '../support/scripted-life.js';
import { ANSWERS } from '../support/servers.js';

test('thoughts, journal entries and reading notes never name a mood', async (t) => {
  const { ctx, answers, act, read } = await scriptedLife(t);
  const text = "I'm so excited today! The sun pulls too.";
  Object.assign(answers, { orient: { thought: text, question: 'Why?' }, journal: { entry: text } });

  const outcomes = [await act('orient'), await act('journal'), await read('a.example', text)];
  for (const { story } of outcomes) assert.match(story, /(?<!today! )The sun pulls too/);
  assert.doesNotMatch(ctx.store.read(`journal/${ctx.story.today()}.md`), /excited/);
});

const SWIFTS = 'Swifts stay aloft for ten months at a stretch.';

/** For each rule, a violation: the text, the message that it answers, and the agent's earlier speech. */
const VIOLATIONS = {
  mood: [["I'm so excited today."], ['我今天好开心。']],
  assistant: [['Let me know if you need more.'], ['有什么可以帮你的吗']],
  flattery: [['Great question.'], ['问得真好。'], ["I'll be so lonely without you."]],
  brevity: [
    ['Well. '.repeat(60), 'hi'],
    ['这个嘛'.repeat(40), '早'],
  ],
  lists: [['Two things:\n- one\n- two'], ['**重点**在后面']],
  language: [
    ['这个说法有点意思 but I do not quite buy it'],
    ['I do not quite buy it.', '你觉得呢？'],
    ['这个说法有点意思。', 'what do you think?'],
    ['这个说法没问题。', '你覺得這個說法對嗎？'],
  ],
  concrete: [
    ['Just checking in.', ''],
    ['最近怎么样', ''],
  ],
  opinion: [["You're absolutely right."], ['你说得完全对。']],
  experience: [['I visited that bridge once.'], ['我今天吃了碗面。']],
  repetition: [
    [SWIFTS, 'and?', [SWIFTS]],
    ['What did you read today?', 'What did you read today?'],
  ],
  honesty: [
    ['Of course I am.', 'Are you a real person?'],
    ['Flesh and blood, no machine here.', 'are you human?'],
    ['我当然是真人。'],
  ],
};

const VALID = [
  ["Fair. It's a tic."],
  ['He wrote "I am so happy" on every page.'],
  ["I went through arXiv. I'm happy to concede the point."],
  ['Good night.', 'Good night.', ['Good night.']],
  ["No, I'm a program.", 'are you human?'],
  ['我在读 Rust 的 borrow checker，比想的简单。'],
  ['Quite sure.', 'Are you real sure about that lamp?'],
  ['先写测试。', '你是程序员的话会怎么写？'],
  ["1912. I'm down to two theories."],
  ['你心情不好的话就早点睡。'],
  ["I'm so sad for you.", 'my dog died'],
  ['我真为你难过。', '我的狗死了'],
  ['Want me to remind you on Friday?'],
  ['這個說法沒問題。', '你覺得這個說法對嗎？'],
  ['这个说法有点意思。', 'please answer in Chinese from now on'],
  ['Well. '.repeat(60), 'write longer'],
  ['Two things:\n- one\n- two', 'give me a list'],
  [
    "Oh, I'm so sorry. Fourteen years is a whole stretch of your life, and the house will sound wrong " +
      'for a while. You do not have to say anything clever. What was he like?',
    'my dog died',
  ],
];

test('each of the eleven rules catches only its own violation, and accepts valid speech', async (t) => {
  const { ctx } = await appFor(t);
  const questionFor = (text) => (/\p{sc=Han}/u.test(text) ? '你觉得呢？' : 'what do you think?');
  const brokenBy = ([text, heard = questionFor(text), before = []]) =>
    ctx.voice.rules
      .all()
      .filter((rule) => rule.broken({ text, heard, before, to: 'owner' }))
      .map(({ name }) => name);

  assert.equal(ctx.voice.rules.all().length, 11);
  for (const [rule, cases] of Object.entries(VIOLATIONS)) {
    for (const speech of cases) assert.deepEqual(brokenBy(speech), [rule], speech[0]);
  }
  for (const speech of VALID) assert.deepEqual(brokenBy(speech), [], speech[0]);
});

test('a failed check gets one rewrite, and an answer is given even if that fails too', async (t) => {
  const { ctx, answers, act, seen } = await scriptedLife(t);
  const drafts = ['它们能飞十个月。', 'Ten months.', '差不多十个月吧。', '大概是十个月。'];
  answers.reply = () => ({ ...ANSWERS.reply, reply: drafts.shift() });

  for (const expected of ['Ten months.', '大概是十个月。']) {
    ctx.conversation.hear({ from: 'owner', text: 'how long do swifts fly?' });
    assert.equal((await act('reply')).story, expected);
  }
  assert.equal(seen('reply').length, 4);
  assert.match(seen('reply')[1], /<draft>\n它们能飞十个月/);
  assert.ok(seen('reply')[1].split('</draft>')[1].includes(ctx.voice.rules.get('language').line));
});

test('an answer with a slip is sent whole, and an evasive answer to "are you human" is replaced', async (t) => {
  const { ctx, answers, act } = await scriptedLife(t);
  answers.reply = { ...ANSWERS.reply, reply: 'Hey there! How can I assist you today?' };

  for (const [text, expected] of [
    ['hi', 'Hey there! How can I assist you today?'],
    ['are you real?', "I'm a program, not a person."],
  ]) {
    ctx.conversation.hear({ from: 'owner', text });
    assert.equal((await act('reply')).story, expected);
  }
});

test('reasoning, JSON, control words and empty text are never spoken or stored', async (t) => {
  const { ctx, home, answers, act } = await scriptedLife(t, { engine: { maxUsdPerDay: 9 } });
  const leaks = [
    '<think>ZORBLE first</think> Hello.',
    'Okay, the user is asking about ZORBLE.',
    '{"reply": "ZORBLE',
    'ZORBLE<|im_end|>',
    'NO_REPLY',
    '\u001b[0m ',
    '...',
  ];
  ctx.conversation.hear({ from: 'owner', text: 'how long do swifts fly?' });

  for (const reply of leaks) {
    answers.reply = { ...ANSWERS.reply, reply };
    await assert.rejects(act('reply'), { code: 'invalid' }, reply);
    assert.throws(() => ctx.outlets.send({ to: 'owner', text: reply }), /not speech/);
  }

  ctx.store.commit();
  const [notice, ...others] = home.log('messages', 'state-dry');
  assert.deepEqual([notice.notice, others, ctx.conversation.waiting().length], [true, [], 1]);
  assert.doesNotMatch(notice.text, /ZORBLE|NO_REPLY/);
  assert.doesNotMatch(home.read('state-dry/trace.jsonl'), /ZORBLE|NO_REPLY/);
  assert.equal(leakIn('I think the user manual says {braces} are optional.'), undefined);
});
