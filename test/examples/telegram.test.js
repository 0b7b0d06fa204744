import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { MIDDAY_ZONE } from '../support/apps/life.js';
import { KEY, refusal, TOKEN, telegramFor } from '../support/apps/telegram.js';
import { filesIn } from '../support/holders.js';
import { engineAt, homeFor, until } from '../support/home.js';
import { goodModel, serve } from '../support/servers.js';

const [OWNER, GUEST, STRANGER, GROUP] = [11, 22, 33, -5];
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
      telegram: { baseUrl: telegram.url, owner: OWNER, guests: [GUEST], groups: [GROUP] },
      speaker: { messages },
    },
  };
  const home = homeFor(t, config, { TZ: MIDDAY_ZONE, TELEGRAM_BOT_TOKEN: token });
  home.write('plugins/speaker.mjs', SPEAKER);

  const logged = (event) => home.log('trace').filter((line) => line.event === event);
  return { telegram, home, logged, daemon: home.daemon() };
}

const problems = async (home) => JSON.stringify((await home.json('status')).problems);
const buttonsOf = ({ reply_markup }) => reply_markup?.inline_keyboard[0];

describe('telegram', { concurrency: 3 }, () => {
  test('whatever else can be sent is heard, and a change of the chat is not', async (t) => {
    const { telegram, home, logged } = await start(t);
    const base = { date: 1, from: { id: OWNER }, chat: { id: OWNER, type: 'private' } };
    const sent = [
      { sticker: { file_id: '1', emoji: '😂' } },
      { location: { latitude: 53.8, longitude: -1.5 }, venue: { title: 'Hall', address: 'Leeds' } },
      { contact: { first_name: 'Ann', phone_number: '+44 1' } },
      { poll: { question: 'Tea?', options: [{ text: 'Yes' }, { text: 'No' }] } },
      { animation: {}, document: { file_id: '2' } },
      { story: {} },
      { pinned_message: {} },
      { text: 'x'.repeat(9000) },
    ];
    for (const [message_id, fields] of sent.entries()) {
      telegram.push({ message: { ...base, message_id, ...fields } });
    }
    const reaction = { ...base, message_id: 0, user: base.from, new_reaction: [{ emoji: '👍' }] };
    telegram.push({ message_reaction: reaction });
    await until(() => home.log('inbox').length === 7);

    assert.deepEqual(
      home
        .log('inbox')
        .map(({ attachments: [{ kind, text, failure }] }) => [kind, text ?? failure]),
      [
        ['sticker', '😂'],
        ['location', 'Hall, Leeds, 53.8, -1.5'],
        ['contact', 'Ann, +44 1'],
        ['poll', 'Tea?, Yes, No'],
        ['video', 'unsupported'],
        ['other', 'unsupported'],
        ['reaction', '👍'],
      ],
    );
    assert.match(logged('unheard')[0].why, /the limit is/);
    await until(() => telegram.sent.some(({ text }) => /couldn't take that message/.test(text)));
  });

  test('a group that becomes a supergroup stays listed, and a topic gets its answer', async (t) => {
    const { telegram } = await start(t);
    const base = { message_id: 1, date: 1, from: { id: STRANGER } };
    const inTopic = { is_topic_message: true, message_thread_id: 7, text: '/status@wren_bot' };

    telegram.push({ message: { ...base, chat: { id: GROUP }, migrate_to_chat_id: -1005 } });
    telegram.push({ message: { ...base, chat: { id: -1005 }, ...inTopic } });
    await until(() => telegram.sent.length > 0);

    assert.deepEqual([telegram.sent[0].chat_id, telegram.sent[0].message_thread_id], [-1005, 7]);
  });

  test('it goes on from the offset that release 0.1 saved', async (t) => {
    const { telegram, home, daemon } = await start(t);
    await until(() => telegram.calls('getUpdates').length > 0);
    daemon.child.kill('SIGTERM');
    await daemon.ended;

    home.write('state/telegram.json', { offset: 77, partsSent: {} });
    home.daemon();
    await until(() => telegram.calls('getUpdates').at(-1).offset === 77);
  });

  test('the offset follows a lower id, and survives a stop in the middle of a poll', async (t) => {
    const { telegram, home, daemon } = await start(t);
    const polls = () => telegram.calls('getUpdates');
    telegram.say(STRANGER, 'One');
    await until(() => polls().at(-1)?.offset === 102);
    telegram.push({ poll: {} }, 7);
    await until(() => polls().at(-1).offset === 8);

    daemon.child.kill('SIGTERM');
    assert.equal((await daemon.ended).code, 0);
    assert.equal(await problems(home), '[]');

    const before = polls().length;
    home.daemon();
    await until(() => polls().length > before);
    assert.equal(polls().at(-1).offset, 8);
  });

  test('only the owner decides a draft, and each press is answered', async (t) => {
    const { telegram, home } = await start(t, {
      messages: ['Tides are odd.', 'So is the moon.'].map((text) => ({ to: 'public', text })),
      intercept: (method) =>
        method === 'answerCallbackQuery' ? refusal(400, 'query is too old') : undefined,
    });
    await until(() => telegram.sent.length >= 2);
    const [[approve], [, reject]] = telegram.sent.map(buttonsOf);

    telegram.press(GUEST, reject.callback_data.replace('reject', 'approve'));
    telegram.press(OWNER, 'approve:');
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

    const files = Object.values(filesIn(home.folder));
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
