import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { boot } from '../dist/src/index.js';
import { DAY, HOUR } from '../dist/src/lib/units.js';
import { appFor } from './support/app.js';
import { homeFor, until } from './support/home.js';
import { scriptedLife } from './support/script.js';

const FLYING = 'Swifts sleep while they are flying.';
const PERCHED = 'Swifts sleep only while they are perched.';

const WIRE = `
  import { appendFileSync, existsSync } from 'node:fs';
  export const name = 'wire';
  export const inject = ['config', 'outlets'];
  export function apply(ctx) {
    const { home } = ctx.config.paths;
    ctx.outlets.channels.define({
      name: 'wire',
      send({ text }) {
        appendFileSync(home + '/sent', text + '\\n');
        if (existsSync(home + '/die')) process.kill(process.pid, 'SIGKILL');
      },
    });
  }`;

async function homeWithDrafts(t, ...texts) {
  const config = { engine: { backend: 'offline' }, outbound: { toWorld: { channel: 'wire' } } };
  const home = homeFor(t, config);
  home.write('plugins/wire.mjs', WIRE);

  const ctx = await boot({ home: home.folder });
  for (const text of texts) assert.equal(ctx.outlets.send({ to: 'public', text }), 'drafted');
  await ctx.dispose();

  const drafts = await home.json('outbox');
  return { home, ids: texts.map((text) => drafts.find((draft) => draft.text === text).id) };
}

test('what is approved is what is sent, once, with or without the daemon', async (t) => {
  const { home, ids } = await homeWithDrafts(t, 'One.', 'Two.', 'Three.');
  assert.match((await home.hh('status')).stdout, /drafts +3 waiting/);
  assert.ok(!existsSync(home.path('sent')));

  const both = await Promise.all([0, 1].map(() => home.hh('approve', ids[0].slice(0, 6))));
  assert.deepEqual(both.map(({ code }) => code).sort(), [0, 1]);

  const daemon = home.daemon();
  await until(() => daemon.output.stdout);
  await home.hh('outbox', 'approve', ids[1]);
  await home.hh('reject', ids[2], 'too', 'thin');
  await until(() => home.read('sent') === 'One.\nTwo.\n');

  assert.deepEqual(await home.json('outbox'), []);
  assert.match((await home.hh('recall', 'thin')).stdout, /"Three\." The reason: too thin/);
});

test('a draft that was changed on the disk is not sent', async (t) => {
  const { home, ids } = await homeWithDrafts(t, 'One.');
  const file = `state/outbox/pending/${ids[0]}.json`;
  home.write(file, home.read(file).replace('One.', 'Other.'));

  assert.match((await home.hh('approve', ids[0])).stderr, /was edited after it was drafted/);
  assert.ok(!existsSync(home.path('sent')));
});

test('a send whose fate is unknown goes to the owner, and not out again', async (t) => {
  const { home, ids } = await homeWithDrafts(t, 'One.');
  home.write('die', '');
  await home.hh('approve', ids[0]);
  await home.hh('run', '--steps', '1');

  assert.equal(home.read('sent'), 'One.\n');
  assert.match((await home.hh('outbox')).stdout, /may or may not have arrived.*One\./s);
});

test('a send that fails is kept, reported and tried again, in order', async (t) => {
  const { ctx } = await appFor(t, {
    outbound: { toOwner: { channel: 'flaky' }, quietHours: false },
  });
  const sent = [];
  let isDown = true;
  ctx.outlets.channels.define({
    name: 'flaky',
    send({ text }) {
      if (isDown) throw Object.assign(new Error('the line is down'), { retryAfterMs: 0 });
      sent.push(text);
    },
  });

  for (const text of ['One.', 'Two.']) ctx.outlets.send({ to: 'owner', text });
  await ctx.outlets.deliver();
  assert.match(ctx.health.problems()['channel flaky'].message, /the line is down/);

  isDown = false;
  await until(async () => (await ctx.outlets.deliver()) ?? sent.length === 2);
  assert.deepEqual([sent, ctx.health.problems()], [['One.', 'Two.'], {}]);
});

test('the door refuses what draws on a record that the listener may not hear', async (t) => {
  const { ctx } = await appFor(t);
  const from = [ctx.memory.remember({ text: 'A secret.', audience: 'cli:ann' })];
  for (const to of ['public', 'cli:bob']) {
    assert.throws(() => ctx.outlets.send({ to, text: 'Guess what.', from }), /may not hear/);
  }
});

test('it writes first only with news, tells nothing twice, and takes back what has fallen', async (t) => {
  const { ctx, answers, act, read, seen } = await scriptedLife(t);
  assert.deepEqual([(await act('reach_out')).kind, seen().length], ['held', 0]);

  await read('a.example', PERCHED);
  answers.reach_out = { message: PERCHED, send: true };
  assert.equal((await act('reach_out')).story, PERCHED);

  ctx.conversation.hear({ from: 'owner', text: 'huh' });
  await act('reply');
  assert.match(seen('reply')[0], /<earlier>\nme: Swifts sleep only/);
  await ctx.time.sleep(2 * DAY);
  assert.equal((await act('reach_out')).kind, 'held');

  await read('b.example', FLYING, { weigh: () => ({ contradicts: ['1'] }) });
  for (const site of ['c', 'd']) await read(`${site}.example`, FLYING);
  answers.reach_out = { message: '', send: false };
  assert.equal(
    (await act('reach_out')).story,
    `I told you "${PERCHED}" I no longer think so. ${FLYING}`,
  );
});

test('unprompted speech is dropped if it breaks a rule twice, or if the quiet hours begin meanwhile', async (t) => {
  const { ctx, answers, act, read, seen } = await scriptedLife(t);
  ctx.on('message/said', () => assert.fail('it spoke'));
  await read('a.example', FLYING);

  answers.reach_out = { message: 'Just checking in.', send: true };
  assert.deepEqual([(await act('reach_out')).kind, seen('reach_out').length], ['held', 2]);

  answers.reach_out = () => {
    ctx.time.sleep(16 * HOUR);
    return { message: FLYING, send: true };
  };
  assert.match((await act('reach_out')).story, /wrong hour/);
  assert.deepEqual(ctx.conversation.history('owner'), []);
});

test('speak_out heeds the reason for a rejection, and pauses while three drafts wait', async (t) => {
  const { ctx, answers, act, read, seen } = await scriptedLife(t);

  for (const thing of ['Moss', 'Comets', 'Clocks', 'Yeast', 'Maps']) {
    const claim = `${thing} turned out stranger than ${thing.toLowerCase()} had seemed.`;
    await ctx.time.sleep(3 * DAY);
    for (const site of ['a', 'b']) {
      await read(`${site}.example`, claim, { understand: { worth: 10 } });
    }

    const isFull = ctx.outbox.pending().length === 3;
    assert.equal(ctx.acts.get('speak_out').affordance() === 0, isFull, thing);
    answers.speak_out = { post: claim };
    if (!isFull) await act('speak_out');
    if (thing === 'Moss') ctx.outbox.reject(ctx.outbox.pending()[0].id, 'too vague');
  }
  assert.equal(seen('speak_out').length, 4);
  assert.match(seen('speak_out')[1], /too vague/);
});
