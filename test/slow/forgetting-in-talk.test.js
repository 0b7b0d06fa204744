import assert from 'node:assert/strict';
import { cpSync, rmSync } from 'node:fs';
import { test } from 'node:test';
import { conversationHome } from '../support/conversation.js';
import { FAULTS, wire, withLife } from '../support/file-channel.js';
import { filesWith } from '../support/holders.js';
import { createHome, engineAt, homeFor, until } from '../support/home.js';
import { ANSWERS, completion, promptName, serve } from '../support/servers.js';

const answers = {
  ...ANSWERS,
  reply: { reply: 'Brindlecombe, you say.', learned: 'They applied to Brindlecombe' },
  facts: { facts: [] },
  forget: { erase: [] },
};

const respond = (request) => completion(answers[promptName(request)]);

test('a running daemon takes a fact from hh about, and erases in talk', async (t) => {
  const { home, prompts } = await conversationHome(t, respond);
  const isSaid = (pattern) => home.log('messages').some(({ text }) => pattern.test(text));

  async function exchange(text, answer) {
    await home.hh('say', text);
    await until(() => isSaid(answer));
  }

  wire(home).daemon();
  await exchange('I applied to Brindlecombe.', /you say/);
  await home.hh('about', 'add', 'I play the oboe');

  await exchange('Forget that.', /Shall I erase/);
  assert.match(prompts('reply').at(-1), /I play the oboe/);

  await exchange('yes', /Erased/);
  assert.deepEqual(
    (await home.json('about')).facts.map(({ text }) => text),
    ['I play the oboe'],
  );
  assert.deepEqual(filesWith(home.folder, /Brindlecombe/), []);
});

test('after a kill at any write of an erasure in talk, it is finished and reported once', async (t) => {
  const model = await serve(t, respond);
  const config = { engine: engineAt(model), web: { enabled: false } };
  const original = wire(homeFor(t, config));

  await withLife(original, async (ctx) => {
    for (const text of ['I applied to Brindlecombe.', 'Forget that.']) {
      ctx.conversation.hear({ from: 'owner', text });
      await ctx.life.runSteps(1);
    }
    ctx.conversation.hear({ from: 'owner', text: 'yes' });
  });

  async function finish(ctx) {
    ctx.store.claim();
    if (ctx.conversation.waiting().length > 0) await ctx.life.runSteps(1);
    await ctx.requests.serve();
    assert.deepEqual([ctx.store.verify(), ctx.conversation.waiting()], [[], []]);
  }

  async function isKilledAt(point) {
    const home = createHome(config, { ...FAULTS, DIE_AT: point });
    t.after(() => rmSync(home.folder, { recursive: true, force: true }));
    for (const part of ['state', 'persona']) {
      cpSync(original.path(part), home.path(part), { recursive: true });
    }

    const { code } = await home.hh('run', '--steps', '1');
    await withLife(home, finish);

    const reports = home.log('messages').filter(({ text }) => text.includes('Erased'));
    const outcome = [filesWith(home.folder, /Brindlecombe/i), reports.length];
    assert.deepEqual(outcome, [[], 1], `killed at write ${point}`);
    return code === null;
  }

  let kills = 0;
  while (await isKilledAt(kills + 1)) kills++;

  assert.ok(kills >= 10, `only ${kills} writes were seen`);
  t.diagnostic(`killed at ${kills} write points`);
});
