import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { engineAt, homeFor } from '../support/home.js';
import { goodModel, serve } from '../support/servers.js';

const TOKEN = 'tk_very+secret';
const TEXT = '看海 🌊 Look at the sea.';

const SPEAKER = `export const name = 'speaker';
export const inject = ['life', 'outlets'];
export const apply = (ctx, message) =>
  void ctx.life.whileLiving(() => void ctx.outlets.send(message));`;

const refusal = (code, error) => {
  const http = Math.floor(code / 100);
  return { status: http, body: { code, http, error } };
};

/** Runs one step, in which the agent sends one message. */
async function send(t, { answer = { body: { id: 'a1' } }, token = '', topic = 'sea', ...given }) {
  const ntfy = await serve(t, () => answer);
  const channel = 'ntfy';
  const config = {
    engine: engineAt(await serve(t, goodModel)),
    outbound: { toOwner: { channel }, toWorld: { channel, autonomous: true }, quietHours: false },
    plugins: { ntfy: { baseUrl: ntfy.url, topic }, speaker: { to: 'owner', text: TEXT, ...given } },
  };
  const home = homeFor(t, config, { NTFY_TOKEN: token });
  home.write('plugins/speaker.mjs', SPEAKER);

  const run = await home.hh('run', '--steps', '1');
  return { home, run, requests: ntfy.requests, kept: () => home.doc('deliveries').deliveries };
}

describe('ntfy', { concurrency: 3 }, () => {
  test('a message in any script goes as JSON to the root, with no token needed', async (t) => {
    const { home, requests, kept } = await send(t, {});
    const [{ url, json, headers }] = requests;

    assert.equal(url, '/');
    assert.deepEqual(json, {
      topic: 'sea',
      title: (await home.json('status')).name,
      message: TEXT,
    });
    assert.equal(headers.authorization, undefined);
    assert.deepEqual(kept(), []);
  });

  test('a refused token is reported without being shown, and the message is kept', async (t) => {
    const answer = refusal(40101, `unauthorized ${TOKEN} ${encodeURIComponent(TOKEN)}`);
    const { home, run, requests, kept } = await send(t, { answer, token: TOKEN });
    const { stdout } = await home.hh('status');

    assert.equal(requests[0].headers.authorization, `Bearer ${TOKEN}`);
    assert.match(stdout, /Check\s+NTFY_TOKEN/);
    assert.doesNotMatch(stdout + run.stderr + home.read('state/trace.jsonl'), /tk_very/);
    assert.equal(kept().length, 1);
  });

  test('a spent quota delays the next try by an hour', async (t) => {
    const { home, kept } = await send(t, { answer: refusal(42908, 'daily quota reached') });
    const wait = Date.parse(kept()[0].notBefore) - Date.parse(home.log('messages')[0].at);
    assert.ok(wait >= 3_600_000);
  });

  for (const [what, given, calls] of [
    ['for the public', { to: 'public' }, 0],
    ['of too many bytes', { text: '看海。'.repeat(500) }, 0],
    ['that ntfy calls invalid', { answer: refusal(40009, 'invalid topic') }, 1],
    ['that something other than ntfy answers', { answer: { body: '<html>' } }, 1],
  ]) {
    test(`a message ${what} is handed to the owner as a draft`, async (t) => {
      const { home, requests, kept } = await send(t, given);

      assert.equal((await home.json('outbox'))[0].kind, 'resend');
      assert.equal(requests.length, calls);
      assert.deepEqual(kept(), []);
    });
  }

  test('a topic that ntfy would not take is a mistake in the config', async (t) => {
    const { run } = await send(t, { topic: 'the sea' });
    assert.notEqual(run.code, 0);
    assert.match(run.stderr, /"plugins.ntfy.topic" must be 1 to 64/);
  });
});
