// What an answer's prompt knows of the agent's own life, and of the conversation.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY, HOUR } from '../../../dist/src/lib/units.js';
import { ANSWERS } from '../../support/servers.js';
import { remind, tagged, talkingLife } from '../../support/talking-life.js';

/** A life with a note, a diary entry, a dream and a line of story, each with a word of its own. */
async function livedLife(t) {
  const life = await talkingLife(t, { disable: ['search:duckduckgo'] });
  const { ctx, answers, act, read, night } = life;

  await read('a.example', 'The moon raises the larger tide.');
  await read('b.example', 'The sun raises a smaller tide.');
  answers.note = { note: 'Two bodies pull. An amphidrome has no tide at all [1].' };
  await act('dig');

  answers.journal = { entry: 'A slow day. The lighthouse keeper stayed on my mind.' };
  await act('journal');
  ctx.story.tell('ponder', 'Wondered why marmalade sets.');
  answers.dream = { keep: [], dream: 'A walrus sorted my letters.' };
  await night(0.6);
  return life;
}

/** Moves everything in `livedLife` out of the digest of the latest things. */
async function moveOn({ answers, act, night }) {
  Object.assign(answers, { journal: ANSWERS.journal, dream: ANSWERS.dream });
  await night(30);
  await act('journal');
  await night(1);
}

test("the owner's prompt has today, the dream, the diary, questions, intentions and addresses", async (t) => {
  const { ctx, ask, promptFor } = await livedLife(t);
  await ctx.time.sleep(10 * HOUR);
  ctx.story.tell('wake', 'Up again.');
  ctx.story.tell('browse', 'Went through the almanac.');
  ctx.threads.ask('Where do swifts sleep?', []);
  await ask('remind me to call mum', remind('call mum', '+5h'));

  const prompt = await promptFor('hi');
  for (const [tag, expected] of Object.entries({
    today: /Went through the almanac/,
    'last-dream': /walrus/,
    'last-diary': /lighthouse keeper/,
    wondering: /Where do swifts sleep/,
    intentions: /call mum/,
    'read-lately': /smaller tide.*https:\/\/b\.example\/1/,
  })) {
    assert.match(tagged(prompt, tag), expected);
  }
});

test('older story, diary and notes are found by their words or their day, and only then', async (t) => {
  const life = await livedLife(t);
  await moveOn(life);
  assert.doesNotMatch(await life.promptFor('hi'), /walrus|lighthouse|marmalade|amphidrome/);

  for (const [text, expected] of [
    ['did you ever dream of a walrus?', /2027-03-01.*sorted my letters/],
    ['what was that about a lighthouse?', /keeper stayed on my mind/],
    ['what is an amphidrome?', /no tide at all.*https:\/\/[ab]\.example/],
    ['what did you do on 1 March?', /2027-03-01/],
  ]) {
    assert.match(tagged(await life.promptFor(text), 'looked-back'), expected);
  }
});

test('only a message about its own life has the whole of a long story scanned', async (t) => {
  const life = await livedLife(t);
  await moveOn(life);
  for (let n = 0; n < 1200; n++) life.ctx.story.tell('idle', 'Sat. '.repeat(200));
  await life.night(1);

  assert.doesNotMatch(await life.promptFor('why does marmalade set?'), /Wondered why/);
  assert.match(await life.promptFor('did you ever read about marmalade?'), /Wondered why/);
});

test('a Chinese message finds an older line of the story', async (t) => {
  const { ctx, night, promptFor } = await talkingLife(t, {}, { persona: { language: 'zh' } });
  ctx.story.tell('ponder', '琢磨了半天灯塔为什么是圆的。');
  await night(30);

  assert.match(tagged(await promptFor('你是不是想过灯塔的事？'), 'looked-back'), /为什么是圆的/);
});

test('a guest hears of public readings and notes, and never of the story, the diary or the dream', async (t) => {
  const life = await livedLife(t);
  const questions = [
    'tell me of the walrus, the lighthouse and marmalade',
    'what did you do on 1 March?',
  ];

  for (const step of [() => {}, moveOn]) {
    await step(life);
    for (const text of questions) {
      assert.doesNotMatch(
        await life.promptFor(text, 'cli:ann'),
        /my letters|keeper|marmalade sets/,
      );
    }
  }
  assert.match(await life.promptFor('what is an amphidrome?', 'cli:ann'), /no tide at all/);
});

test('what was forgotten does not come back through the thought, the story, the diary or the dream', async (t) => {
  const life = await talkingLife(t);
  const { ctx, answers, say, act, night, promptFor, prompts } = life;
  await say('my biopsy found ZORBLE', { reply: 'ZORBLE is a lot to hear.' });

  answers.orient = ({ text }) => ({
    ...ANSWERS.orient,
    ...(/ZORBLE/.test(text) && { thought: 'Their ZORBLE biopsy.' }),
  });
  answers.journal = { entry: 'Their biopsy found ZORBLE.' };
  answers.dream = { keep: [], dream: 'A biopsy full of ZORBLE.' };
  ctx.story.tell('orient', (await act('orient')).story);
  await act('journal');
  await night(0.1);
  assert.match(tagged(await promptFor('hi'), 'last-diary'), /ZORBLE/);

  ctx.store.erase((await ctx.memory.recall('ZORBLE'))[0].id);
  const calls = prompts.length;
  await promptFor('what about the biopsy?');
  await moveOn(life);
  await promptFor('what about the biopsy, on 1 March?');
  await act('orient');

  assert.deepEqual(
    prompts
      .slice(calls)
      .flatMap(({ system, text }) => `${system}\n${text}`.match(/.*ZORBLE.*/g) ?? []),
    [],
  );
});

test('the history has timed lines from both sides, whole, with its gaps marked', async (t) => {
  const { ctx, say, promptFor } = await talkingLife(t);
  const long = `${'The harbour was grey and still. '.repeat(20)}Then a seal came up.`;

  await say(long, { reply: 'A seal, of all things.' });
  await ctx.time.sleep(5 * HOUR);
  await say('back from lunch', { reply: 'Good.' });
  await ctx.time.sleep(3 * DAY);

  assert.deepEqual(tagged(await promptFor('hello again'), 'earlier').split('\n'), [
    `[Mon 2027-03-01 08:00] them: ${long}`,
    '[Mon 2027-03-01 08:00] me: A seal, of all things.',
    '(5 hours later)',
    '[Mon 2027-03-01 13:00] them: back from lunch',
    '[Mon 2027-03-01 13:00] me: Good.',
    '(3 days later)',
  ]);
});

test('the history has as many of the latest lines as fit, and none of another person', async (t) => {
  const { say, promptFor } = await talkingLife(t);
  await say('ZORBLE', {}, 'cli:ann');
  for (let n = 1; n <= 60; n++) await say(`line ${n} ${'of the long tale '.repeat(10)}`);

  const earlier = tagged(await promptFor('and so on'), 'earlier');
  const numbers = [...earlier.matchAll(/them: line (\d+)/g)].map(([, n]) => Number(n));

  assert.ok(numbers.length > 15 && numbers.length < 60, `${numbers.length} lines`);
  assert.deepEqual(
    numbers,
    numbers.map((_, index) => 61 - numbers.length + index),
  );
  assert.doesNotMatch(earlier, /ZORBLE/);
});
