import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { refusal, TOKEN } from '../support/apps/discord.js';
import { lifeFor, started } from '../support/apps/discord-life.js';
import { until } from '../support/home.js';
import { serve } from '../support/servers.js';

const [HEARTBEAT, IDENTIFY, RESUME] = [1, 2, 6];

function stop({ child, ended }) {
  child.kill('SIGTERM');
  return ended;
}

describe("discord's gateway", { concurrency: 3 }, () => {
  test('it beats when asked, with the last sequence number', async (t) => {
    const { gateway, exchange } = await started(t, { standIn: { gateway: { heartbeatMs: 1e9 } } });
    await exchange({ text: 'Hello' });

    await until(() => {
      gateway.peer().send('{"op":1}');
      return gateway.received(HEARTBEAT).at(-1)?.d === gateway.lastSeq();
    });
  });

  test('a heartbeat that gets no answer makes it resume', async (t) => {
    let isSilent = false;
    const interfere = ({ op }) => op === HEARTBEAT && isSilent;
    const { gateway } = await started(t, { standIn: { gateway: { heartbeatMs: 500, interfere } } });
    await until(() => gateway.received(HEARTBEAT).length >= 3);

    isSilent = true;
    await until(() => gateway.received(RESUME).length > 0 && gateway.closes.length > 0);
    assert.deepEqual([gateway.closes[0], gateway.received(IDENTIFY).length], [4000, 1]);
  });

  test('it resumes where it may, and identifies only when the session is lost', async (t) => {
    const { gateway, exchange, problems } = await started(t);
    const endings = [
      [(peer) => peer.send('{"op":7}'), 1],
      [(peer) => peer.send('{"op":9,"d":true}'), 1],
      [(peer) => peer.close(4008), 1],
      [(peer) => peer.close(4009), 2],
      [(peer) => peer.close(4007), 3],
    ];

    for (const [index, [end, identified]] of endings.entries()) {
      end(gateway.peer());
      await until(() => gateway.connections() === index + 2);
      assert.equal(gateway.received(IDENTIFY).length, identified, `${end}`);
    }
    assert.equal((await exchange({ text: 'Still there?' })).message, 'Still there?');
    assert.equal(await problems(), '[]');
  });

  test('a quick restart resumes, and so hears of a deletion too', async (t) => {
    const { app, gateway, owner, daemon, start, after, everyFile } = await started(t);
    let handle;
    await after(() => (handle = app.deliver({ from: owner, text: 'My code is quincewood' })));
    await stop(daemon);

    app.remove(handle);
    await start();
    await until(() => !everyFile().includes('quincewood'));
    assert.equal(gateway.received(IDENTIFY).length, 1);
  });

  test('after a long stop it fetches what known chats were sent, in order', async (t) => {
    const failures = [refusal(500, 'Oops')];
    const interfere = ({ url }) => {
      if (url.includes('022/messages?')) return refusal(403, 'Missing Access');
      return url.includes('/messages?') ? failures.shift() : undefined;
    };
    const life = await started(t, { standIn: { interfere } });
    const { app, gateway, owner, guest, stranger, home, exchange, texts } = life;
    const [group] = app.groups;

    app.deliver({ from: stranger, text: 'Psst' });
    app.deliver({ from: stranger, group, text: 'Nice day' });
    await exchange({ from: guest, text: 'Hi' });
    await exchange({ text: 'Bye' });
    await stop(life.daemon);

    gateway.endSession();
    for (const text of ['One', 'Two']) app.deliver({ from: owner, text });
    app.deliver({ from: owner, group, text: 'Three', isMention: true });
    home.daemon();
    await until(() => texts().length === 5);

    assert.deepEqual(texts(), ['Hi', 'Bye', '@Wren_Bot Three', 'One', 'Two']);
    assert.equal(home.log('inbox')[2].from, `discord:group:${group}`);
    assert.deepEqual(app.requestsTo(/033\/messages/), []);
  });

  test('a session is given up if its address no longer answers', async (t) => {
    const { gateway, home, daemon, start, exchange } = await started(t);
    await exchange({ text: 'Bye' });
    await stop(daemon);

    const gone = await serve(t, () => ({ status: 404 }));
    const saved = home.read('state/chats.json');
    home.write('state/chats.json', saved.replace(gateway.url, `ws://${gone.host}`));
    await start();
    assert.deepEqual([gone.requests.length, gateway.received(IDENTIFY).length], [1, 2]);
  });

  test('each new session waits longer, by the count that Discord keeps', async (t) => {
    const interfere = ({ op }, peer) => op === IDENTIFY && peer.send('{"op":9,"d":false}');
    const { app, gateway, home } = await lifeFor(t, { standIn: { gateway: { interfere } } });
    home.daemon();
    await until(() => gateway.received(IDENTIFY).length === 2);
    await until(() => gateway.received(IDENTIFY).length === 3);

    const asked = app.requestsTo(/gateway/);
    for (const [count, { at }] of gateway.received(IDENTIFY).entries()) {
      assert.ok(at - asked[count].at >= 1990 * count);
    }
  });

  for (const [code, fix] of [
    [4004, /4004\. Check DISCORD_BOT_TOKEN/],
    [4013, /4013/],
    [4014, /4014\. Turn on .*Message Content Intent/],
  ]) {
    test(`the close code ${code} is reported, and not tried again`, async (t) => {
      const refused = await lifeFor(t, {
        standIn: { gateway: { interfere: (_, peer) => peer.close(code) } },
      });
      refused.home.daemon();
      await refused.hasProblem(fix);

      // A second life, which starts later, shows when a retry would have come.
      const retried = await lifeFor(t, {
        standIn: { gateway: { interfere: (_, peer) => peer.close(4000) } },
      });
      retried.home.daemon();
      await until(() => retried.gateway.received(IDENTIFY).length === 2);
      assert.equal(refused.app.requestsTo(/gateway/).length, 1);
    });
  }

  test('a malformed event is reported, and blocks nothing', async (t) => {
    const { app, gateway, owner, exchange, problems, texts } = await started(t);
    for (const text of ['not JSON', 'null', '{"op":99}']) gateway.peer().send(text);
    gateway.dispatch('MESSAGE_CREATE', null);
    gateway.dispatch('MESSAGE_DELETE_BULK', { ids: 7 });
    app.deliver({ from: owner, fields: { poll: {} } });

    await exchange({ text: 'Hello' });
    assert.deepEqual([texts(), gateway.connections()], [['Hello'], 1]);
    assert.match(await problems(), /unreadable event/);
  });

  test('a missing token, a wrong one and a Node with no WebSocket are each named', async (t) => {
    const old = '--import=data:text/javascript,delete(globalThis.WebSocket)';
    const cases = [
      [{ DISCORD_BOT_TOKEN: '' }, /DISCORD_BOT_TOKEN is not set/],
      [{ DISCORD_BOT_TOKEN: `${TOKEN}x` }, /401.*Check DISCORD_BOT_TOKEN/],
      [{ NODE_OPTIONS: old }, /has no WebSocket\. Use Node 22.*--experimental-websocket/],
    ];

    for (const [env, problem] of cases) {
      const { home, hasProblem, everyFile } = await lifeFor(t, { env });
      const daemon = home.daemon();
      await hasProblem(problem);

      const { stdout, stderr } = await stop(daemon);
      assert.ok(!`${stdout}${stderr}${everyFile()}`.includes(TOKEN));
    }
  });
});
