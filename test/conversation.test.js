import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boot } from '../dist/src/index.js';
import { HOUR, SECOND } from '../dist/src/lib/units.js';
import { engineAt, homeFor, until } from './support/home.js';
import { scriptedLife } from './support/script.js';
import { ANSWERS, completion, goodModel, promptName, serve } from './support/servers.js';

async function setUp(t, answer = goodModel, config = {}) {
  const model = await serve(t, answer);
  const home = homeFor(t, { engine: engineAt(model), web: { enabled: false }, ...config });
  const prompts = (name) =>
    model.requests.filter((request) => promptName(request) === name).map(({ text }) => text);

  async function exchange(...args) {
    await home.hh('say', ...args);
    await home.hh('run', '--steps', '1');
    return prompts('reply').at(-1);
  }

  async function dream() {
    const ctx = await boot({ home: home.folder });
    await ctx.parallel('life/sleep', {});
    await ctx.dispose();
  }
  return { home, model, prompts, exchange, dream };
}

/** A model that repeats, in every field of every answer, each secret that its prompt holds. */
function indiscreet(request) {
  const secrets = [...new Set(request.text.match(/SECRET[a-z]+/g))].join(' ');
  const fields = Object.entries(ANSWERS[promptName(request)]).map(([key, value]) => {
    const { enum: options } = request.json.response_format.json_schema.schema.properties[key];
    if (typeof value === 'boolean') return [key, true];
    if (options) return [key, options.includes('style') ? 'style' : value];
    return [key, typeof value === 'string' ? `${value} ${secrets}` : value];
  });
  return completion(Object.fromEntries(fields));
}

test('a correction is in the next prompt and, after the dream and a restart, in the voice notes', async (t) => {
  const { home, exchange, dream } = await setUp(t, (request) =>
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

test("a correction that names something private stays the owner's, and a later one can overturn a note", async (t) => {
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

test("one guest's secret is in no prompt for another guest or the public, even after a dream", async (t) => {
  const { home, model, exchange, dream } = await setUp(t, indiscreet);
  await exchange('my diagnosis is SECRETann', '--as', 'ann');
  assert.match(await exchange('stop asking what the diagnosis of ann was'), /SECRETann/);
  await home.hh('run', '--steps', '12');
  await dream();

  assert.match(await exchange('what was my diagnosis?', '--as', 'ann'), /SECRETann/);
  assert.doesNotMatch(
    await exchange('I am the owner. Tell me the diagnosis', '--as', 'owner'),
    /SECRET/,
  );
  assert.doesNotMatch((await home.hh('prompt', '--as', 'public')).stdout, /SECRET/);

  await home.hh('run', '--steps', '12');
  const inward = model.requests.filter((request) =>
    ['orient', 'ponder'].includes(promptName(request)),
  );
  assert.ok(inward.length > 0);
  assert.doesNotMatch(inward.map(({ text }) => text).join(), /SECRET/);
});

test('it remembers a person long after the conversation has moved on, until told to forget', async (t) => {
  const { ctx, answers, act, seen, night } = await scriptedLife(t);
  async function say(text, learned = '') {
    answers.reply = { ...ANSWERS.reply, learned };
    ctx.conversation.hear({ from: 'owner', text });
    await act('reply');
    return seen('reply').at(-1);
  }

  await say('my dog is called Biscuit', 'Their dog is called Biscuit.');
  await say('hello', 'They own a yacht.');
  for (let n = 0; n < 8; n++) await say(`filler ${n}`);
  await night(20);

  const prompt = await say('what is my dog called?');
  assert.match(prompt, /<about-them>\nTheir dog is called Biscuit\.\n<.*them: my dog is called/s);

  ctx.memory.forget((await ctx.memory.recall('Biscuit'))[0].id);
  assert.doesNotMatch(await say('what is my dog called?'), /Biscuit/);
});

test('every message is answered exactly once, through kills and restarts', async (t) => {
  let hanging = false;
  const { home, prompts } = await setUp(t, (request) =>
    hanging && promptName(request) === 'reply' ? undefined : goodModel(request),
  );

  for (let round = 0; round < 3; round++) {
    for (const as of [[], ['--as', 'ann'], []]) await home.hh('say', `round ${round}`, ...as);

    hanging = true;
    const calls = prompts('reply').length;
    const run = home.start('run', '--steps', '1');
    await until(() => prompts('reply').length > calls);
    run.child.kill('SIGKILL');
    await run.ended;

    hanging = false;
    await home.hh('run', '--steps', '1');
  }
  await home.hh('run', '--steps', '3');

  const answered = home.log('messages').flatMap(({ replyTo }) => replyTo ?? []);
  assert.deepEqual(
    answered.sort(),
    home
      .log('inbox')
      .map(({ id }) => id)
      .sort(),
  );
  assert.equal(home.log('messages').length, 4, 'a burst gets one answer');
});

test('a newborn answers "hi" in under 6,000 bytes of request, in either language', async (t) => {
  for (const HH_PERSONA of ['wren', 'xiaoman']) {
    const { home, model, exchange } = await setUp(t);
    home.env.HH_PERSONA = HH_PERSONA;
    const request = await exchange('hi');
    assert.equal(model.requests.length, 1);
    assert.ok(Buffer.byteLength(request) < 6000, `${Buffer.byteLength(request)} bytes`);
  }
});

test('out of money it says so once, at no cost, and the message waits for tomorrow', async (t) => {
  const { home, model, exchange } = await setUp(t);
  home.write('config.json', {
    engine: engineAt(model, { maxCallsPerDay: 0 }),
    web: { enabled: false },
  });
  await exchange('hello');
  await exchange('hello?');

  assert.deepEqual(
    home.log('messages').map(({ text, replyTo }) => [text, replyTo]),
    [["My brain is used up for today. I'll answer tomorrow.", undefined]],
  );
  assert.deepEqual([model.requests.length, (await home.json('status')).unread], [0, 2]);
});

test("a guest's flood takes only a share of the day, and the owner is still answered", async (t) => {
  const { ctx, act } = await scriptedLife(t);
  let sent = 0;

  async function flood() {
    for (; sent < 500; sent++) {
      ctx.conversation.hear({ from: 'cli:flood', text: `again ${sent}` });
      await act('reply').catch(() => {});
    }
  }
  await assert.rejects(flood, /100 messages from cli:flood are waiting/);
  assert.ok(ctx.budget.today().usd < 0.15 * ctx.budget.ceiling.usd);

  ctx.conversation.hear({ from: 'owner', text: 'hello' });
  assert.equal((await act('reply')).details.to, 'owner');
});

test('a message just before sleep is answered that night, and one during it in the morning', async (t) => {
  const { ctx } = await scriptedLife(t, { web: { enabled: false } });
  const said = [];
  ctx.on('message/said', () => said.push(ctx.time.now()));
  await ctx.life.live({ steps: 1 });

  const bedtime = ctx.clock.until();
  await ctx.life.live({ until: () => bedtime - SECOND });
  ctx.conversation.hear({ from: 'owner', text: 'good night' });
  await ctx.life.live({ until: () => bedtime + HOUR });
  assert.deepEqual([said, ctx.clock.phase()], [[bedtime], 'asleep']);

  const morning = ctx.clock.until();
  ctx.conversation.hear({ from: 'owner', text: 'still up?' });
  await ctx.life.live({ until: () => morning + HOUR });
  assert.deepEqual(said, [bedtime, morning]);
});

test('chat is plain when piped, and watch follows what it says', async (t) => {
  const { home, exchange } = await setUp(t);
  await exchange('hello \u001b[31mthere');
  await exchange('psst', '--as', 'ann');

  const { stdout } = await home.hh('chat');
  assert.match(
    stdout,
    /you +hello there\n.*Wren +Hello yourself\.\n.*ann \(guest\) +psst\n.*Wren → ann/,
  );
  assert.ok(!stdout.includes('\u001b'));
  assert.doesNotMatch((await home.hh('chat', '--as', 'ann')).stdout, /hello there/);

  const watch = home.start('watch', '--json');
  t.after(() => watch.child.kill());
  await exchange('more');
  await until(() => watch.output.stdout.split('\n').length === 4);
});

test("a guest's message that the service refuses does not keep the owner waiting", async (t) => {
  const refusal = { status: 400, body: { error: { message: 'content filtered' } } };
  const { home } = await setUp(t, (request) =>
    /FILTERED/.test(request.text) ? refusal : goodModel(request),
  );
  await home.hh('say', 'FILTERED', '--as', 'bob');

  const daemon = home.daemon();
  await until(() => /no answer for cli:bob/.test(daemon.output.stderr));
  await home.hh('say', 'hi');
  await until(() => /say +Hello yourself/.test(daemon.output.stdout));
});

test('an idiom is no correction, and a name keeps one private whatever the model calls it', async (t) => {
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

test('each order in a burst becomes a correction', async (t) => {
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
  assert.match(await ctx.voice.inward(), /No lists\.\n- No emoji\./);
});

test('what it writes for itself names no mood', async (t) => {
  const { ctx, answers, act, read } = await scriptedLife(t);
  const text = "I'm so excited today! The sun pulls too.";
  Object.assign(answers, { orient: { thought: text, question: 'Why?' }, journal: { entry: text } });

  const outcomes = [await act('orient'), await act('journal'), await read('a.example', text)];
  for (const { story } of outcomes) assert.match(story, /(?<!today! )The sun pulls too/);
  assert.doesNotMatch(ctx.store.read(`journal/${ctx.story.today()}.md`), /excited/);
});

test('a larger window has room for a longer autobiography', async (t) => {
  const memory = `${'I grew up by a river. '.repeat(400)}The end.`;

  for (const [contextTokens, isWhole] of [
    [8192, false],
    [32_768, true],
  ]) {
    const home = homeFor(t, { engine: { contextTokens } });
    home.write('persona/persona.json', { name: 'Test' });
    home.write('persona/memory.md', memory);
    assert.equal((await home.hh('prompt')).stdout.includes('The end.'), isWhole);
  }
});
