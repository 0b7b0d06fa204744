import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { lifeOnApp } from '../support/apps/life.js';
import { ME, matrixFor } from '../support/apps/matrix.js';
import { BRIDGE, started } from '../support/apps/matrix-life.js';
import { until } from '../support/home.js';

const CIPHER = { algorithm: 'm.megolm.v1.aes-sha2', ciphertext: 'AwgAEn' };

/** A model that answers only once `release` is called. */
function heldModel() {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  return { answer: () => released, release: () => release() };
}

describe('matrix: rooms', { concurrency: 4 }, () => {
  test("it joins a known person's room, skips its history, and hears what followed the invitation", async (t) => {
    const { app, owner, stranger, texts } = await started(t);
    const unwanted = app.newRoom(stranger);
    app.setMember(unwanted, ME, 'invite', stranger);

    const room = app.newRoom(owner);
    app.say(room, owner, 'Old news');
    app.setMember(room, ME, 'invite', owner);
    app.say(room, owner, 'Are you coming?');
    for (let count = 0; count < 170; count++) app.setState(room, 'm.room.topic', {});
    await until(() => app.sent.length === 1);

    assert.deepEqual([texts(), app.sent[0].room], [['Are you coming?'], room]);
    assert.equal(app.membershipOf(unwanted, ME.id), 'leave');
  });

  test('a code that is sent with the invitation, before the first start, pairs', async (t) => {
    const app = await matrixFor(t);
    const { home, start, after } = await lifeOnApp(t, app, { listed: {} });
    const { owner } = app.users;
    const room = app.newRoom(owner);
    app.setMember(room, ME, 'invite', owner);
    app.say(room, owner, (await home.json('pair')).code);

    assert.match((await after(start)).text, /^Paired/);
  });

  test("a gap is paged in order, and the bot's new name is no join", async (t) => {
    const { app, owner, room, texts, exchange } = await started(t);
    await exchange({ text: 'Zero' });
    for (const text of ['One', 'Two', 'Three']) {
      app.say(room, owner, text);
      app.setMember(room, { ...ME, name: text }, 'join');
      for (let count = 0; count < 90; count++) app.setState(room, 'm.room.topic', {});
    }

    await until(() => texts().includes('Three'));
    assert.deepEqual(texts(), ['Zero', 'One', 'Two', 'Three']);
  });

  test("a bridge's bot is not a person, and a room that anyone may read is not private", async (t) => {
    const { app, owner, room, texts, exchange } = await started(t);
    for (const [type, content] of [
      ['m.room.join_rules', { join_rule: 'public' }],
      ['m.room.history_visibility', { history_visibility: 'world_readable' }],
    ]) {
      const open = app.newRoom(owner, ME);
      app.setState(open, type, content);
      app.say(open, owner, 'In the open');
    }
    app.setMember(room, BRIDGE, 'join');
    app.say(room, BRIDGE, 'The bridge is up');

    assert.equal((await exchange({ text: 'Over the bridge' })).room, room);
    assert.deepEqual(texts(), ['Over the bridge']);
  });

  const CHANGES = {
    'has gained a person': ({ app, room, stranger, owner }) =>
      app.setMember(room, stranger, 'invite', owner),
    'has another person instead'({ app, room, stranger, owner }) {
      app.setMember(room, stranger, 'join');
      app.setMember(room, owner, 'leave');
    },
    'is now encrypted': ({ app, room }) => app.setState(room, 'm.room.encryption', CIPHER),
  };

  for (const [what, change] of Object.entries(CHANGES)) {
    test(`a private answer goes to a new room if its own ${what}`, async (t) => {
      const { answer, release } = heldModel();
      const life = await started(t, { answer });
      const { app, owner, room, model, after } = life;
      app.say(room, owner, 'What is my diagnosis?');
      await until(() => model.replies().length === 1);
      change(life);

      const sent = await after(release);
      assert.notEqual(sent.room, room);
      assert.deepEqual([sent.to, app.membershipOf(sent.room, owner.id)], [owner.id, 'invite']);
    });
  }

  test('a server that encrypts every room gets no private word, and one room', async (t) => {
    const app = await matrixFor(t, ({ url }) => {
      const [, room] = /rooms\/(.+)\/state/.exec(url) ?? [];
      if (room) app.setState(decodeURIComponent(room), 'm.room.encryption', CIPHER);
    });
    const messages = ['One', 'Two'].map((text) => ({ to: 'owner', text }));
    const { home, start } = await lifeOnApp(t, app, { messages });
    await start();
    await until(async () => (await home.json('outbox')).length === 2);

    assert.match((await home.json('outbox'))[0].title, /room is encrypted/);
    assert.deepEqual(
      [app.sent, app.requests.filter(({ url }) => /createRoom/.test(url)).length],
      [[], 1],
    );
  });

  test('a stranger in an encrypted room is invited to a plain one, once, and pairs there', async (t) => {
    const { app, owner, room, home, daemon, start, after, requestsFor } = await started(t, {
      listed: {},
    });
    const writeEncrypted = () => app.post(room, owner, 'm.room.encrypted', CIPHER);
    const { code } = await home.json('pair');
    app.setState(room, 'm.room.encryption', CIPHER);

    const notice = await after(writeEncrypted);
    assert.deepEqual([notice.room, /can't read encrypted/.test(notice.text)], [room, true]);

    daemon.child.kill('SIGTERM');
    await daemon.ended;
    await start();
    await after(writeEncrypted);
    assert.equal(requestsFor('createRoom').length, 1);

    const [plain] = app.createdRooms;
    app.setMember(plain, owner, 'join');
    const paired = await after(() => app.say(plain, owner, code));
    assert.deepEqual([paired.room, /^Paired/.test(paired.text)], [plain, true]);
  });

  test('outside a pairing, a stranger in an encrypted room gets nothing', async (t) => {
    const { app, stranger, exchange, requestsFor } = await started(t);
    app.post(app.privateRooms[stranger.id], stranger, 'm.room.encrypted', CIPHER);
    await exchange({ text: 'Hello' });

    assert.deepEqual([app.sent.length, requestsFor('createRoom')], [1, []]);
  });
});
