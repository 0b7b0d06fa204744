import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { conformance } from '../support/apps/conformance.js';
import { discordFor, ME, refusal, userOf } from '../support/apps/discord.js';
import { started } from '../support/apps/discord-life.js';
import { PICTURE } from '../support/apps/life.js';
import { until } from '../support/home.js';
import { serve } from '../support/servers.js';

conformance('discord', discordFor);

const isSend = ({ method, url }) => method === 'POST' && url.endsWith('/messages');

describe("discord's messages", { concurrency: 3 }, () => {
  test('whatever else can be sent is heard, and a change of the chat is not', async (t) => {
    const { app, gateway, owner, home } = await started(t);
    const answers = ['Yes', 'No'].map((text) => ({ poll_media: { text } }));
    const [{ id, channel_id }] = [
      { sticker_items: [{ id: '1', name: 'Wave' }] },
      { poll: { question: { text: 'Tea?' }, answers } },
      { embeds: [{ type: 'rich', title: 'Rain', description: 'All week' }] },
      { components: [{ type: 10 }] },
      { type: 6 },
      { author: ME, content: 'Its own words' },
    ].map((fields) => app.deliver({ from: owner, fields }));

    const reaction = { channel_id, message_id: id, user_id: owner.id, emoji: { name: '👍' } };
    gateway.dispatch('MESSAGE_REACTION_ADD', reaction);
    await until(() => home.log('inbox').length === 5);

    assert.deepEqual(
      home.log('inbox').map(({ attachments: [one] }) => [one.kind, one.text ?? one.failure]),
      [
        ['sticker', 'Wave'],
        ['poll', 'Tea?, Yes, No'],
        ['other', 'Rain, All week'],
        ['other', 'unsupported'],
        ['reaction', '👍'],
      ],
    );
  });

  test('mentions become names, in a thread too, and a command may follow one', async (t) => {
    const { app, guest, exchange, home } = await started(t);
    const [channel, thread] = app.groups;
    const inThread = { group: thread, isMention: true };
    assert.equal((await exchange({ ...inThread, text: '!join' })).to, thread);

    const text = `ask <@!${guest.id}> or <@&701> in <#${channel}>, not <@9> <a:wave:12>`;
    const fields = { mentions: [ME, userOf(guest)] };
    assert.equal(
      (await exchange({ ...inThread, text, fields })).message,
      'Olive (owner): @Wren_Bot ask @Gus or @diggers in #garden, not @unknown :wave:',
    );
    await until(() => home.doc('chats').members.some(({ name }) => name === 'plums'));
  });

  test("a quoted forward is not the forwarder's, and a deleted quote is none", async (t) => {
    const { owner, exchange } = await started(t);
    const message_snapshots = [{ message: { content: 'Buy gold.' } }];
    const replyTo = async (referenced_message) =>
      (await exchange({ text: 'True?', fields: { type: 19, referenced_message } })).message;

    const forward = { author: userOf(owner), content: '', message_snapshots };
    assert.match(await replyTo(forward), /in reply to someone: "Buy gold\."/);
    assert.equal(await replyTo(null), 'True?');
  });

  test('a preview is no edit, and a purge erases every message in it', async (t) => {
    const { app, gateway, owner, stranger, exchange, texts, everyFile } = await started(t);
    const [group] = app.groups;
    const purged = ['marjoram', 'quincewood'].map((text) =>
      app.deliver({ from: stranger, group, text }),
    );
    const link = app.deliver({ from: owner, text: 'https://tides.example' });
    await until(() => app.sent.length === 1 && everyFile().includes('quincewood'));

    gateway.dispatch('MESSAGE_UPDATE', { ...link, content: '', embeds: [{ type: 'link' }] });
    const ids = purged.map(({ id }) => id);
    gateway.dispatch('MESSAGE_DELETE_BULK', { ids, channel_id: group, guild_id: '700' });
    await exchange({ text: 'Next' });

    assert.deepEqual(texts(), ['https://tides.example', 'Next']);
    await until(() => !/marjoram|quincewood/.test(everyFile()));
  });

  test("a file comes only from Discord's servers, and without the token", async (t) => {
    const { app, home, exchange } = await started(t);
    const other = await serve(t, () => ({ body: PICTURE }));
    home.write('private.txt', 'Not for the chat.');

    for (const url of [`${other.url}/a.png`, `file://${home.path('private.txt')}`, 'nonsense']) {
      await exchange({ fields: { attachments: [{ url, filename: 'a.txt', size: 1 }] } });
      assert.equal(home.log('inbox').at(-1).attachments[0].failure, 'download');
    }
    await exchange({ attachment: { kind: 'picture', bytes: PICTURE, type: 'image/png' } });

    const tokens = app.requestsTo(/attachments/).map(({ headers }) => headers.authorization);
    assert.deepEqual([other.requests, tokens], [[], [undefined]]);
  });

  test('no markup takes effect, and an address stays as it is', async (t) => {
    const address = 'https://a.example/~sea_level_(mean)?q=*#top';
    const reply = [
      `# Title\n-# small\n- item\n1. first\n> quote\n||spoiler|| ~~gone~~ \`code\` :smile: \\*`,
      `${address} https://a.example<@11> <t:1:R> </join:1> <#2> @here`,
      '*'.repeat(1900),
    ].join('\n');
    const { app, owner } = await started(t, { answer: () => ({ reply }) });
    const shown = () => app.sent.map(({ text }) => text.replace(/[\s\u200b]/g, '')).join('');

    app.deliver({ from: owner, text: 'Show me' });
    await until(() => shown() === reply.replace(/\s/g, ''));
    for (const sent of app.sent) app.assertInert(sent);
    assert.ok(app.sent[0].content.includes(`\n${address} `));
  });

  test('it opens a chat to write first, and an unclear result is not shown twice', async (t) => {
    let tries = 0;
    function interfere(request, answer) {
      if (!isSend(request) || tries++ > 0) return undefined;

      answer(request);
      return { status: 504 };
    }
    const messages = [{ to: 'owner', text: 'Good morning.' }];
    const { app, owner, home, exchange } = await started(t, { standIn: { interfere }, messages });
    await until(() => tries === 1);
    await exchange({ text: 'Hello' });
    await until(() => tries === 3);

    assert.deepEqual(
      app.sent.map(({ to, text }) => [to, text]),
      ['Good morning.', 'Answer 1 for you.'].map((text) => [owner.id, text]),
    );
    assert.deepEqual(await home.json('outbox'), []);
  });

  test('a user who cannot be reached leaves a draft that says why', async (t) => {
    const interfere = (request) =>
      isSend(request)
        ? refusal(403, 'Cannot send messages to this user', { code: 50007 })
        : undefined;
    const messages = [{ to: 'owner', text: 'Good morning.' }];
    const { home } = await started(t, { standIn: { interfere }, messages });

    await until(async () => /server in common/.test(JSON.stringify(await home.json('outbox'))));
  });

  test('it waits when a limit is used up', async (t) => {
    const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '1.5' };
    const interfere = (request, answer) => ({ ...answer(request), headers });
    const answer = () => ({ reply: 'The sea goes on. '.repeat(150) });
    const { app, owner } = await started(t, { standIn: { interfere }, answer });
    app.deliver({ from: owner, text: 'Go on' });
    await until(() => app.sent.length === 2);

    const [first, second] = app.requestsTo(/messages$/);
    assert.ok(second.at - first.at >= 1490);
  });
});
