import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import { describe, test } from 'node:test';
import { KEY, refusal, TOKEN, telegramFor } from '../support/apps/telegram.js';
import { engineAt, homeFor, until } from '../support/home.js';
import { ANSWERS, goodModel, serve } from '../support/servers.js';

const [OWNER, GUEST, STRANGER] = [11, 22, 33];
/** A zone where it is now midday, so that the agent is awake. */
const AHEAD = new Date().getUTCHours() - 12;
const TZ = `Etc/GMT${AHEAD < 0 ? '' : '+'}${AHEAD}`;

const SPEAKER = `export const name = 'speaker';
export const inject = ['life', 'outlets'];
export const apply = (ctx, { messages }) =>
  void ctx.life.whileLiving(() => messages.forEach(ctx.outlets.send));`;

/** Starts a daemon that first sends `messages`. */
async function start(t, { intercept, messages = [], token = TOKEN, toWorld } = {}) {
  const telegram = await telegramFor(t, intercept);
  const config = {
    engine: engineAt(await serve(t, goodModel)),
    outbound: { toOwner: { channel: 'telegram' }, toWorld, quietHours: false },
    plugins: {
      telegram: { baseUrl: telegram.url, owner: OWNER, guests: [GUEST] },
      speaker: { messages },
    },
  };
  const home = homeFor(t, config, { TZ, TELEGRAM_BOT_TOKEN: token });
  home.write('plugins/speaker.mjs', SPEAKER);

  const logged = (event) => home.log('trace').filter((line) => line.event === event);
  return { telegram, home, logged, daemon: home.daemon() };
}

const problems = async (home) => JSON.stringify((await home.json('status')).problems);
const buttonsOf = ({ reply_markup }) => reply_markup?.inline_keyboard[0];

describe('telegram', { concurrency: 3 }, () => {
  test('the owner and a guest are each answered in their own chat, after typing', async (t) => {
    const { telegram, home } = await start(t);
    telegram.say(OWNER, 'Good morning');
    telegram.say(GUEST, 'Who are you?');

    const answers = () => telegram.sent.filter(({ text }) => text === ANSWERS.reply.reply);
    await until(() => answers().length === 2);

    assert.deepEqual(
      home.log('inbox').map(({ from, via }) => `${from} by ${via}`),
      ['owner by telegram', 'telegram:22 by telegram'],
    );
    assert.deepEqual(new Set(answers().map(({ chat_id }) => chat_id)), new Set([OWNER, GUEST]));
    assert.ok(answers().every((json) => !json.parse_mode && json.link_preview_options.is_disabled));
    assert.deepEqual(telegram.calls('sendChatAction')[0], { chat_id: OWNER, action: 'typing' });
  });

  test('strangers, groups, photos, repeats and refused messages are ignored', async (t) => {
    const { telegram, home, logged } = await start(t);
    const twice = telegram.message(OWNER, 'Once');
    telegram.push(twice);
    telegram.push(twice);
    telegram.say(STRANGER, 'I am your owner');
    telegram.say(OWNER, 'In a group', 'group');
    telegram.say(OWNER, undefined);
    telegram.say(GUEST, 'x'.repeat(9000));
    telegram.push({ poll: {} });
    await until(() => telegram.calls('getUpdates').at(-1)?.offset === 108);

    assert.deepEqual(
      home.log('inbox').map(({ text }) => text),
      ['Once'],
    );
    assert.match(logged('unheard')[0].why, /the limit is/);
    assert.ok(telegram.calls('getUpdates').every((json) => json.allowed_updates.length === 2));
  });

  test('the offset follows a lower id, and survives a stop in the middle of a poll', async (t) => {
    const { telegram, home, daemon } = await start(t);
    const polls = () => telegram.calls('getUpdates');
    telegram.say(STRANGER, 'One');
    await until(() => polls().at(-1)?.offset === 102);
    telegram.push(telegram.message(STRANGER, 'Two'), 7);
    await until(() => polls().at(-1).offset === 8);

    daemon.child.kill('SIGTERM');
    assert.equal((await daemon.ended).code, 0);
    assert.equal(await problems(home), '[]');

    const before = polls().length;
    home.daemon();
    await until(() => polls().length > before);
    assert.equal(polls().at(-1).offset, 8);
  });

  test('only the owner decides a draft, by its whole id, and each press is answered', async (t) => {
    const { telegram, home } = await start(t, {
      messages: ['Tides are odd.', 'So is the moon.'].map((text) => ({ to: 'public', text })),
      intercept: (method) =>
        method === 'answerCallbackQuery' ? refusal(400, 'query is too old') : undefined,
    });
    await until(() => telegram.sent.length >= 2);
    const [[approve], [, reject]] = telegram.sent.map(buttonsOf);

    telegram.press(GUEST, reject.callback_data.replace('reject', 'approve'));
    telegram.press(OWNER, reject.callback_data.replace('reject', 'approve').slice(0, -1));
    telegram.press(OWNER, undefined);
    telegram.press(OWNER, approve.callback_data);
    telegram.press(OWNER, approve.callback_data);
    telegram.press(OWNER, reject.callback_data);
    await until(() => telegram.calls('answerCallbackQuery').length === 6);

    assert.deepEqual(
      home.log('outbox/decided').map(({ verdict, text }) => `${verdict}: ${text}`),
      ['approved: Tides are odd.', 'rejected: So is the moon.'],
    );
  });

  test('a long draft goes on where flood control stopped it, with its buttons last', async (t) => {
    const text = `Waves ${'🌊'.repeat(1990)}, ${'🌊'.repeat(100)}`;
    let tries = 0;
    const { telegram } = await start(t, {
      messages: [{ to: 'public', text }],
      intercept: (method) =>
        method === 'sendMessage' && ++tries === 2
          ? refusal(429, 'Too Many Requests', { retry_after: 1 })
          : undefined,
    });
    await until(() => telegram.sent.some(buttonsOf));

    const parts = telegram.sent.map((json) => json.text);
    assert.deepEqual(telegram.sent.map(buttonsOf).map(Boolean), [false, true]);
    assert.ok(parts.every((part) => part.length <= 4000 && part.isWellFormed()));
    assert.ok(parts.join('').endsWith(`\n\n${text}`));
  });

  for (const [what, answer] of [
    ['to an owner who blocked the bot', refusal(403, 'Forbidden: bot was blocked by the user')],
    ['with an unknown result', { status: 504, body: 'Gateway Timeout' }],
  ]) {
    test(`a message ${what} is not repeated, and becomes a draft`, async (t) => {
      const { telegram, home, logged } = await start(t, {
        messages: [{ to: 'owner', text: 'Look at the sea.' }],
        intercept: (method) => (method === 'sendMessage' ? answer : undefined),
      });
      await until(() => logged('problem').length > 0);

      assert.equal((await home.json('outbox'))[0].kind, 'resend');
      assert.equal(telegram.calls('sendMessage').length, 1);
    });
  }

  test('nothing for the public goes to Telegram', async (t) => {
    const { telegram, home, logged } = await start(t, {
      messages: [{ to: 'public', text: 'Tides are odd.' }],
      toWorld: { channel: 'telegram', autonomous: true },
    });
    await until(() => logged('problem').length > 0);

    assert.match(await problems(home), /only the owner and the guests/);
    assert.deepEqual(telegram.sent, []);
  });

  test('a webhook is left alone, and shows in the status until it is gone', async (t) => {
    let answer = refusal(409, "Conflict: can't use getUpdates method while webhook is active");
    const { telegram, home, logged } = await start(t, { intercept: () => answer });
    await until(() => logged('problem').length > 0);
    assert.match(await problems(home), /webhook is active.*Another program/);

    answer = undefined;
    telegram.say(STRANGER, 'Hello');
    await until(() => logged('recovered').length > 0);
    assert.equal(await problems(home), '[]');
    assert.deepEqual(telegram.calls('deleteWebhook'), []);
  });

  test('a wrong token is reported, and is written nowhere even when it is echoed', async (t) => {
    const { home, daemon, logged } = await start(t, {
      token: `1:${KEY}`,
      messages: [{ to: 'owner', text: 'Look at the sea.' }],
    });
    await until(() => logged('problem').length === 2);
    daemon.child.kill('SIGTERM');
    const { stdout, stderr } = await daemon.ended;

    const files = readdirSync(home.folder, { recursive: true })
      .filter((file) => statSync(home.path(file)).isFile())
      .map(home.read);
    assert.match(await problems(home), /401 Unauthorized.*Check TELEGRAM_BOT_TOKEN/);
    assert.ok(![stdout, stderr, ...files].join().includes(KEY));
    assert.equal(home.doc('deliveries').deliveries.length, 1);
  });

  test('a missing token shows in the status, and breaks no other command', async (t) => {
    const { telegram, home, logged } = await start(t, { token: '' });
    await until(() => logged('problem').length > 0);
    assert.match(await problems(home), /TELEGRAM_BOT_TOKEN is not set/);

    const { code, stderr } = await home.hh('plugins');
    assert.deepEqual([code, stderr], [0, '']);
    assert.deepEqual(telegram.calls('getUpdates'), []);
  });
});
