import assert from 'node:assert/strict';
import { request } from 'node:http';
import { describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { conformance } from '../support/apps/conformance.js';
import { DESCRIPTION, lifeOnApp, messageIn, PICTURE } from '../support/apps/life.js';
import {
  failure,
  ME,
  onebotFor,
  segment,
  signatureOf,
  success,
  TOKEN,
} from '../support/apps/onebot.js';
import { until } from '../support/home.js';
import { serve } from '../support/servers.js';

conformance('onebot', onebotFor);

async function started(t, { env, ...options } = {}) {
  const app = await onebotFor(t, options);
  const life = await lifeOnApp(t, app, { env });
  const daemon = await life.start();
  return { ...life, ...app.users, app, daemon };
}

const problemsOf = async (home) => JSON.stringify((await home.json('status')).problems);
const reports = (home, pattern) => until(async () => pattern.test(await problemsOf(home)));
const prints = ({ output }, pattern) => until(() => pattern.test(output.stdout + output.stderr));
const card = (json) => segment('json', { data: JSON.stringify(json) });

describe("onebot's own rules", { concurrency: 4 }, () => {
  test('an unsigned, wrongly signed, oversized or broken event is refused, and the next is heard', async (t) => {
    const { app, owner, home, daemon, exchange } = await started(t);
    const event = JSON.stringify(app.eventOf({ from: owner, text: 'Forged' }));
    const statusOf = async (...given) => (await app.post(...given)).status;

    assert.equal(await statusOf(event, {}), 401);
    assert.equal(await statusOf(event, { 'x-signature': 'sha1=abc' }), 401);
    assert.equal(await statusOf(event, { 'x-signature': signatureOf(event, 'another') }), 403);
    await prints(daemon, /refused an event.*ONEBOT_SECRET/);

    // Neither body ever ends, so the answer does not wait for it.
    for (const [length, body] of [
      [{ 'content-length': 2e9 }, '{'],
      [{}, ' '.repeat(1_000_001)],
    ]) {
      const headers = { 'x-signature': signatureOf(''), ...length };
      const { statusCode } = await new Promise((resolve, reject) =>
        request({ host: '127.0.0.1', port: app.options.port, method: 'POST', headers }, resolve)
          .on('error', reject)
          .write(body),
      );
      assert.equal(statusCode, 413);
    }

    for (const broken of ['{', 'null']) assert.equal(await statusOf(broken), 500);
    await app.push({ post_type: 'meta_event', meta_event_type: 'heartbeat' });
    await app.deliver({ from: owner, text: 'Mine', more: { post_type: 'message_sent' } });

    assert.equal((await exchange({ text: 'Real' })).message, 'Real');
    assert.deepEqual([home.log('inbox').length, await problemsOf(home)], [1, '[]']);
  });

  test('an event that was answered with 204 outlasts a kill', async (t) => {
    const { app, owner, home, daemon } = await started(t);
    await app.deliver({ from: owner, text: 'Keep this' });
    daemon.child.kill('SIGKILL');
    await daemon.ended;

    assert.equal(home.log('inbox')[0].text, 'Keep this');
  });

  test('a message as a string of codes is heard as the array is', async (t) => {
    const { app, exchange } = await started(t, { format: 'string' });
    const text = 'a & b, [CQ:at,qq=4242] &#91; &amp;';
    assert.equal(
      (await exchange({ text })).message.replaceAll('&amp;', '&'),
      text.replaceAll('&amp;', '&'),
    );

    const attachment = { kind: 'picture', bytes: PICTURE, name: 'a.png' };
    const asked = await exchange({
      group: app.groups[0],
      isMention: true,
      text: 'And this?',
      quote: { text: 'One, two' },
      attachment,
    });
    assert.ok(
      asked.message.endsWith(`"One, two"] [picture: ${DESCRIPTION}] @WrenBot And this?`),
      asked.message,
    );
    assert.match(app.fileServer.requests[0].url, /\?a=1,2&rkey=/);
  });

  test('faces, stickers, locations and cards are told, and the unknown cannot be opened', async (t) => {
    const { exchange } = await started(t);
    const heard = async (...segments) => (await exchange({ segments })).message;

    const smile = segment('face', { id: '14', raw: { faceText: '/微笑' } });
    assert.equal(await heard(smile, segment('face', { id: '5' })), '[微笑][face 5]');

    const sticker = segment('image', { emoji_id: 'e', summary: '抱抱' });
    assert.equal(
      await heard(sticker, segment('dice', { result: '4' })),
      '[sticker: 抱抱] [sticker: 4]',
    );

    const place = segment('location', { lat: '30.2', lon: '120.1', title: '西湖' });
    assert.equal(await heard(place), '[location: 西湖, 30.2, 120.1]');

    const news = { title: 'Tides', desc: 'Never use commas.', jumpUrl: 'https://tides.example/a' };
    assert.equal(
      await heard(card({ prompt: '[分享]', meta: { news } })),
      '[attachment: Tides, Never use commas.] https://tides.example/a',
    );

    for (const segments of [[segment('json', { data: '{' })], [{ type: 'hologram' }], [null], []]) {
      assert.match((await exchange({ segments })).text, /can't open/);
    }
  });

  test('a merged forward names its writers, in both forms, and a lost one is told', async (t) => {
    const node = segment('node', { nickname: 'Nia', content: 'By &#91;node&#93;' });
    const interfere = (_, { id }) => (id === 'standard' ? success({ message: [node] }) : undefined);
    const { app, guest, stranger, exchange } = await started(t, { interfere });
    const forward = (id) => exchange({ segments: [segment('forward', { id })] });

    app.forwards.push([
      app.eventOf({ from: stranger, text: 'Lunch?' }),
      app.eventOf({ from: guest, text: 'Here', attachment: { kind: 'picture', bytes: PICTURE } }),
    ]);
    assert.equal(
      (await forward('0')).message,
      `[forwarded from Stan, Gus: "Stan: Lunch? Gus: Here"] [picture: ${DESCRIPTION}]`,
    );
    assert.equal((await forward('standard')).message, '[forwarded from Nia: "By (node)"]');
    assert.match((await forward('expired')).text, /can't open/);
  });

  test('a quote is not fetched for a stranger, nor carried from a private chat into a group', async (t) => {
    const { app, owner, stranger, exchange } = await started(t);
    await app.deliver({ from: stranger, text: 'Hi', quote: { text: 'Old' } });
    assert.deepEqual(app.calls('get_msg'), []);

    const { message_id } = app.eventOf({ from: owner, text: 'I sold the kayak' });
    for (const id of [message_id, 7]) {
      const segments = [segment('reply', { id: `${id}` })];
      const { message } = await exchange({
        group: app.groups[0],
        isMention: true,
        text: 'True?',
        segments,
      });
      assert.match(message, /"\(unavailable\)"\] @WrenBot True\?$/);
    }
  });

  test('a file comes from a web address or as base64, never from the disk or with the token', async (t) => {
    const base64 = Buffer.from('The roof fund is empty. '.repeat(30)).toString('base64');
    const interfere = (_, { file_id }) => (file_id === 'inline' ? success({ base64 }) : undefined);
    const { app, home, exchange, everyFile } = await started(t, { interfere });
    const file = (data) => exchange({ segments: [segment('file', { file: 'a.txt', ...data })] });

    home.write('private.txt', 'quincewood');
    const path = home.path('private.txt');
    const gone = app
      .segmentFor({ kind: 'file', bytes: Buffer.from('a') })
      .data.url.replace('/0?', '/9?');

    for (const data of [
      { url: path },
      { url: `${pathToFileURL(path)}` },
      { file_id: 'path' },
      { url: gone },
    ]) {
      assert.match((await file(data)).message, /not opened/);
    }
    assert.match((await file({ file_id: 'inline' })).prompt, /roof fund/);
    assert.deepEqual(
      app.fileServer.requests.map(({ headers }) => headers.authorization),
      [undefined],
    );
    assert.ok(app.secrets.every((secret) => !everyFile().includes(secret)));
  });

  test('a temporary chat is private, and a command may follow a mention', async (t) => {
    const { app, guest, exchange } = await started(t);
    const [group] = app.groups;
    const more = { sub_type: 'group', group_id: group };

    assert.equal((await exchange({ from: guest, text: 'Between us', more })).to, guest.id);
    assert.match((await exchange({ group, isMention: true, text: '/status' })).text, /awake/);
  });

  test('a recall in a group erases the line, and a poke gets no answer', async (t) => {
    const { app, owner, stranger, home, model, exchange, everyFile } = await started(t);
    const handle = await app.deliver({ from: stranger, group: app.groups[0], text: 'marjoram' });
    assert.match(everyFile(), /marjoram/);
    await app.remove(handle);
    await until(() => !/marjoram/.test(everyFile()));

    const poke = {
      post_type: 'notice',
      notice_type: 'notify',
      sub_type: 'poke',
      time: handle.time,
    };
    await app.push({ ...poke, self_id: ME.id, target_id: ME.id, user_id: owner.id });
    assert.equal(home.log('inbox')[0].attachments[0].kind, 'reaction');

    await exchange({ text: 'Hello' });
    assert.deepEqual([app.sent.length, model.replies().length], [1, 1]);
  });

  test('a failure that comes as HTTP 200 is reported, and is not taken for a delivery', async (t) => {
    const answers = [
      failure(400, 'bad'),
      failure(200, 'Timeout: NTEvent'),
      failure(200, `muted ${TOKEN}`),
    ];
    const interfere = (action) => (action === 'send_private_msg' ? answers.shift() : undefined);
    const { app, owner, home, everyFile } = await started(t, { interfere });

    for (const cause of [/retcode 400/, /Timeout/, /retcode 200\. muted \[secret\]/]) {
      await app.deliver({ from: owner, text: '/status' });
      await reports(home, cause);
    }
    // Only the last one may be tried again.
    assert.equal(home.doc('deliveries').deliveries.length, 1);
    assert.ok(!everyFile().includes(TOKEN));
  });

  test('events are heard while the server takes no calls', async (t) => {
    const interfere = (action) => (action === 'get_login_info' ? { status: 502 } : undefined);
    const { home, exchange, model } = await started(t, { interfere });
    await reports(home, /get_login_info with 502/);

    await exchange({ text: 'Still there?' });
    assert.equal(messageIn(model.replies()[0]), 'Still there?');
  });

  test('a wrong token and a port that is taken are named, and without a secret nothing listens', async (t) => {
    await reports(
      (await started(t, { env: { ONEBOT_TOKEN: 'wrong' } })).home,
      /403\. Check ONEBOT_TOKEN/,
    );

    const app = await onebotFor(t);
    const unset = await lifeOnApp(t, app, { env: { ONEBOT_SECRET: '' } });
    await prints(unset.home.daemon(), /ONEBOT_SECRET is not set/);
    await assert.rejects(app.post({}), { code: 'ECONNREFUSED' });

    app.options.port = Number(new URL((await serve(t, () => {})).url).port);
    const taken = await lifeOnApp(t, app);
    await prints(taken.home.daemon(), /cannot listen on 127\.0\.0\.1:\d+ \(EADDRINUSE\)/);
  });
});
