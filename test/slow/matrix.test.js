import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { conformance } from '../support/apps/conformance.js';
import { lifeOnApp, messageIn, PICTURE, textOf } from '../support/apps/life.js';
import { ME, matrixFor, refusal } from '../support/apps/matrix.js';
import { started } from '../support/apps/matrix-life.js';
import { until } from '../support/home.js';
import { serve } from '../support/servers.js';

conformance('matrix', matrixFor);

describe('matrix: events', { concurrency: 4 }, () => {
  test('reactions, stickers, places, polls, emotes and unknown events are told', async (t) => {
    const { app, owner, room, inbox } = await started(t);
    const post = (type, content) => app.post(room, owner, type, content);
    post('m.reaction', { 'm.relates_to': { rel_type: 'm.annotation', event_id: '$x', key: '👍' } });
    post('m.sticker', { body: 'A waving cat', url: 'mxc://hs.example/0' });
    app.say(room, owner, 'The weir', { msgtype: 'm.location', geo_uri: 'geo:51.5,0.1' });
    post('org.matrix.msc3381.poll.start', { 'org.matrix.msc1767.text': 'Tea?\n1. Yes' });
    post('org.matrix.msc3381.poll.response', { answers: ['1'] });
    post('m.call.invite', { call_id: '1' });
    post('m.call.candidates', { call_id: '1' });
    app.say(room, owner, 'Your message was not bridged', { msgtype: 'm.notice' });
    app.say(room, owner, 'waves', { msgtype: 'm.emote' });
    await until(() => inbox().at(-1)?.text === '* waves');

    assert.deepEqual(
      inbox().flatMap(({ attachments = [] }) => attachments.map(({ kind, text }) => [kind, text])),
      [
        ['reaction', '👍'],
        ['sticker', 'A waving cat'],
        ['location', 'The weir geo:51.5,0.1'],
        ['poll', 'Tea?\n1. Yes'],
        ['other', undefined],
      ],
    );
    assert.equal(inbox().length, 6);
  });

  test("an old client's quoted lines and their links are not the writer's", async (t) => {
    const { app, owner, room, after, inbox } = await started(t);
    const { event_id } = app.say(room, ME, 'Never use commas.');
    await after(() =>
      app.say(room, owner, `> <${ME.id}> Never use commas.\n> Ever.\n\nWhy?`, {
        formatted_body:
          '<mx-reply><a href="https://a.example">x</a></mx-reply><a href="https://b.example/?a&amp;b">Why?</a>',
        'm.relates_to': { 'm.in_reply_to': { event_id } },
      }),
    );

    const [{ text, quote }] = inbox();
    assert.deepEqual([text, quote.text], ['Why?\nhttps://b.example/?a&b', 'Never use commas.']);
  });

  test('a message in a thread is answered there, and can be edited and erased', async (t) => {
    const { app, owner, room, after, inbox, everyFile } = await started(t);
    const { event_id } = app.say(room, ME, 'About herons');
    const thread = { rel_type: 'm.thread', event_id };
    const write = (text, last) =>
      app.say(room, owner, text, {
        'm.relates_to': { ...thread, is_falling_back: true, 'm.in_reply_to': { event_id: last } },
      });

    let message;
    await after(() => (message = write('Do they eat frogs?', event_id)));
    await after(() => (message = write('And quincewood?', message.event_id)));
    assert.deepEqual(
      inbox().map(({ quote }) => quote?.text),
      ['About herons', undefined],
    );

    await after(() => app.edit(message, 'And marjoram?'));
    for (const { content } of app.sent) assert.deepEqual(content['m.relates_to'], thread);

    // Before room version 11, the target is not in the content.
    app.post(room, owner, 'm.room.redaction', {}, { redacts: message.event_id });
    await until(() => !/quincewood|marjoram/.test(everyFile()));
  });

  test('a private message can be erased after its room has gained a person', async (t) => {
    const { app, owner, guest, room, after, everyFile } = await started(t);
    let message;
    await after(() => (message = app.say(room, owner, 'My code is quincewood')));
    app.setMember(room, guest, 'join');
    app.remove(message);

    await until(() => !everyFile().includes('quincewood'));
  });

  test("in a group, a notice never addresses it, and nobody edits another's words", async (t) => {
    const { app, guest, stranger, bot, model, exchange } = await started(t);
    const [group] = app.groups;
    app.deliver({ from: bot, group, text: 'Build failed', isMention: true, quote: { text: 'Hi' } });
    app.edit(app.say(group, guest, 'I like plums'), 'I hate plums', stranger);
    const { prompt } = await exchange({ group, text: 'What is new?', isMention: true });

    assert.equal(model.replies().length, 1);
    assert.match(prompt, /Build failed.*I like plums/s);
    assert.doesNotMatch(prompt, /hate/);
    assert.match((await exchange({ group, text: '!status', isMention: true })).text, /awake/);
  });

  test('an answer is no command for a bridge', async (t) => {
    const { app, exchange } = await started(t, {
      answer: () => ({ reply: '!wa logout, I said.' }),
    });
    app.assertInert(await exchange({ text: 'Say it' }));
  });
});

describe('matrix: bad input', { concurrency: 4 }, () => {
  test('a file comes only from the homeserver, or from where it points without the token', async (t) => {
    const store = await serve(t, () => ({ body: PICTURE }));
    const moved = { status: 307, headers: { location: `${store.url}/moved` } };
    const interfere = ({ url }) => (url.endsWith('/moved') ? moved : undefined);
    const { app, owner, room, after, model, requestsFor } = await started(t, { interfere });
    const show = (url) => after(() => app.say(room, owner, 'a.png', { msgtype: 'm.image', url }));

    for (const url of [`${store.url}/a.png`, 'mxc://../config', 'mxc://hs.example/../0', 7])
      await show(url);
    assert.deepEqual(
      [store.requests, requestsFor('/media/'), model.named('picture')],
      [[], [], []],
    );

    await show('mxc://hs.example/moved');
    assert.deepEqual(
      store.requests.map(({ headers }) => headers.authorization),
      [undefined],
    );
    assert.equal(model.named('picture').length, 1);
  });

  test('malformed events block nothing', async (t) => {
    const { app, owner, room, model, texts } = await started(t);
    const odd = { toString: 1 };
    for (const content of [
      { body: odd, msgtype: odd, formatted_body: 5 },
      { 'm.mentions': { user_ids: odd } },
      { 'm.relates_to': { rel_type: 'm.replace' }, 'm.new_content': 'text' },
      { 'm.relates_to': null, msgtype: 'm.file', info: null, filename: [] },
      { body: 'What was that?', 'm.relates_to': { 'm.in_reply_to': { event_id: '$gone' } } },
    ]) {
      app.say(room, owner, 'Odd', content);
    }
    app.say(room, owner, 'Still there?');

    await until(() => model.replies().some((request) => /Still there/.test(textOf(request))));
    assert.ok(texts().includes('What was that?'));
  });

  test('a room that cannot be joined holds nothing up for good', async (t) => {
    const interfere = ({ url }) => (url.endsWith('/join') ? refusal(502, 'M_UNKNOWN') : undefined);
    const { app, owner, exchange, logged, requestsFor } = await started(t, { interfere });
    app.setMember(app.newRoom(owner), ME, 'invite', owner);
    await until(() => requestsFor('/join').length > 2);
    await until(() => logged('unheard').length > 0);

    assert.equal((await exchange({ text: 'Hello' })).message, 'Hello');
  });

  test('a passing failure loses no message', async (t) => {
    const failures = [refusal(500, 'M_UNKNOWN')];
    const interfere = ({ url }) => (url.endsWith('/state') ? failures.pop() : undefined);
    const { exchange, model } = await started(t, { interfere });
    await exchange({ text: 'Hello' });

    assert.deepEqual(model.replies().map(messageIn), ['Hello']);
  });

  for (const [title, env, path, expected] of [
    ['a wrong token', { MATRIX_TOKEN: 'syt_wrong-token-here' }, '', /401.*Check MATRIX_TOKEN/],
    ['a missing token', { MATRIX_TOKEN: '' }, '', /MATRIX_TOKEN is not set/],
    ['a wrong address', {}, '/element', /404.*Check "baseUrl"/],
  ]) {
    test(`${title} is reported with its fix`, async (t) => {
      const app = await matrixFor(t);
      app.options.baseUrl += path;
      const { home, everyFile } = await lifeOnApp(t, app, { env });
      home.daemon();

      const problems = async () => (await home.hh('status')).stdout;
      await until(async () => expected.test(await problems()));
      assert.doesNotMatch(everyFile(), /syt_/);
    });
  }
});
