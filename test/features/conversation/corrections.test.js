import assert from 'node:assert/strict';
import { test } from 'node:test';
import { conversationHome } from '../../support/conversation.js';
import { scriptedLife } from '../../support/scripted-life.js';
import { completion, goodModel, promptName } from '../../support/servers.js';

test('a correction is in the next prompt and, after the dream and a restart, in the voice notes', async (t) => {
  const { home, exchange, dream } = await conversationHome(t, (request) =>
    promptName(request) === 'correction'
      ? completion({ kind: 'style', note: 'I never end on a question.', replaces: 'none' })
      : goodModel(request),
  );

  await exchange('stop ending everything with a question', '--as', 'mallory');
  assert.doesNotMatch((await home.hh('prompt')).stdout, /never end on/);

  await exchange('stop ending everything with a question');
  assert.match(await exchange('hi', '--as', 'ann'), /I never end on a question/);
  assert.doesNotMatch(home.read('persona/voice-notes.md'), /never end on/);

  await dream();
  assert.match(home.read('persona/voice-notes.md'), /\n- I never end on a question\. <!-- dreamt/);
  assert.equal((await exchange('hi')).match(/I never end on a question/g).length, 1);
});

test('a private correction reaches only the owner, and a later correction can replace a note', async (t) => {
  const { ctx, answers, act, night } = await scriptedLife(t);
  async function correct(text, correction) {
    answers.correction = { replaces: 'none', ...correction };
    ctx.conversation.hear({ from: 'owner', text });
    await act('reply');
    await night();
  }

  await correct("don't mention Sam", { kind: 'private', note: 'I leave Sam out.' });
  await correct("don't use emoji", { kind: 'style', note: 'No emoji.' });
  await correct('from now on use emoji', { kind: 'style', note: 'Emoji again.', replaces: '1' });

  assert.match(await ctx.voice.identity('owner'), /Emoji again.*I leave Sam out/s);
  assert.doesNotMatch(await ctx.voice.identity('owner'), /No emoji/);
  assert.doesNotMatch(await ctx.voice.identity('public'), /Sam/);
});

test('an idiom is not a correction, and a correction that names a person is always private', async (t) => {
  const { ctx, answers, act, seen } = await scriptedLife(t);
  const say = (text) => ctx.conversation.hear({ from: 'owner', text }) ?? act('reply');

  for (const text of ['别提了，今天真倒霉', "How was my day? Don't ask.", 'Never say never.']) {
    await say(text);
  }
  assert.deepEqual(seen('correction'), []);

  answers.correction = { kind: 'style', note: 'No jokes about Anna.', replaces: 'none' };
  await say('stop joking about Anna');
  assert.doesNotMatch(await ctx.voice.identity('public'), /Anna/);

  answers.correction = ({ text }) => ({
    kind: 'private',
    note: 'Anna is fair game.',
    replaces: text.includes('<rules>') ? '1' : 'none',
  });
  await say('stop sparing Anna');
  assert.deepEqual(
    ctx.voice.corrections.private().map(({ text }) => text),
    ['Anna is fair game.'],
  );
});

test('each instruction in a burst of messages becomes a correction', async (t) => {
  const { ctx, answers, act } = await scriptedLife(t);
  answers.correction = ({ text }) => ({
    kind: 'style',
    note: text.includes('use emoji') ? 'No emoji.' : 'No lists.',
    replaces: 'none',
  });

  for (const text of ["don't use emoji", 'stop making lists']) {
    ctx.conversation.hear({ from: 'owner', text });
  }
  await act('reply');
  assert.match(await ctx.voice.shortIdentity(), /No lists\.\n- No emoji\./);
});
