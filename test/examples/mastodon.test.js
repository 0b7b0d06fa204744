import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { engineAt, homeFor } from '../support/home.js';
import { goodModel, serve } from '../support/servers.js';

const TOKEN = 'very+secret';
const POSTED = { body: { id: '1', url: 'https://mastodon.example/@it/1' } };

/** A plugin that sends its message in the first run only. */
const SPEAKER = `export const name = 'speaker';
export const inject = ['life', 'outlets', 'story'];
export const apply = (ctx, message) => void ctx.life.whileLiving(() => {
  if (ctx.story.recent(1).length === 0) ctx.outlets.send(message);
});`;

/** An agent that has sent one message. The server gives `answers` in order, and then accepts the post. */
async function start(t, { answers = [], token = TOKEN, options, ...given } = {}) {
  const mastodon = await serve(t, () => answers.shift() ?? POSTED);
  const channel = 'mastodon';
  const config = {
    engine: engineAt(await serve(t, goodModel)),
    outbound: { toOwner: { channel }, toWorld: { channel }, quietHours: false },
    plugins: {
      mastodon: { baseUrl: mastodon.url, ...options },
      speaker: { to: 'public', text: 'Tides are odd.', ...given },
    },
  };
  const home = homeFor(t, config, { MASTODON_TOKEN: token });
  home.write('plugins/speaker.mjs', SPEAKER);
  await home.hh('run', '--steps', '1');

  const drafts = () => home.json('outbox');
  const kept = () => home.doc('deliveries').deliveries;
  const approve = async () => home.hh('approve', (await drafts())[0].id);

  /** Runs again as if the first try had been this long ago. */
  function retryAfter(minutes) {
    const [delivery] = kept();
    const then = new Date(Date.now() - minutes * 60_000).toISOString();
    const aged = { ...delivery, notBefore: then, inDoubtSince: delivery.inDoubtSince && then };
    home.write('state/deliveries.json', { deliveries: [aged] });
    return home.hh('run', '--steps', '1');
  }

  return { home, requests: mastodon.requests, drafts, kept, approve, retryAfter };
}

describe('mastodon', { concurrency: 3 }, () => {
  test('a post goes out once approved, reads the same, and mentions nobody', async (t) => {
    const text = '@ann@sea.example (@bo) 问@cy, me@sea.example, https://sea.example/@di';
    const { requests, approve } = await start(t, { text });
    assert.deepEqual(requests, []);

    await approve();
    const [{ url, headers, json }] = requests;
    assert.equal(url, '/api/v1/statuses');
    assert.equal(headers.authorization, `Bearer ${TOKEN}`);
    assert.deepEqual(json, {
      status: text.replace(/@(?=ann|bo|cy)/g, '@\u200b'),
      visibility: 'unlisted',
    });
  });

  test('a post with an unknown result is repeated within the hour, under the same key', async (t) => {
    const life = await start(t, { answers: [{ status: 502 }], options: { visibility: 'public' } });
    await life.approve();
    await life.retryAfter(5);

    const [first, second] = life.requests.map(({ headers }) => headers['idempotency-key']);
    assert.ok(first);
    assert.equal(second, first);
    assert.equal(life.requests[1].json.visibility, 'public');
    assert.deepEqual(life.kept(), []);
  });

  test('a post whose result is unknown for over an hour is left to the owner', async (t) => {
    const { requests, approve, retryAfter, drafts } = await start(t, {
      answers: [{ status: 500 }],
    });
    await approve();
    await retryAfter(61);

    assert.equal(requests.length, 1);
    assert.ok((await drafts()).some(({ kind }) => kind === 'resend'));
  });

  test('a text that the server will not take comes back with the reason', async (t) => {
    const answers = [{ status: 422, body: { error: 'Text character limit of 500 exceeded' } }];
    const { approve, drafts, kept } = await start(t, { answers });
    await approve();

    assert.match((await drafts())[0].title, /limit of 500/);
    assert.deepEqual(kept(), []);
  });

  test('a rate limit is waited out', async (t) => {
    const reset = new Date(Date.now() + 300_000);
    const answers = [{ status: 429, headers: { 'x-ratelimit-reset': reset.toISOString() } }];
    const { approve, kept } = await start(t, { answers });
    await approve();

    assert.ok(new Date(kept()[0].notBefore) >= reset);
  });

  test('a refused token is reported without being shown, and the post is kept', async (t) => {
    const answers = [{ status: 401, body: { error: `${TOKEN} ${encodeURIComponent(TOKEN)}` } }];
    const { home, approve, kept } = await start(t, { answers });
    const { stderr } = await approve();

    assert.match(stderr, /Check MASTODON_TOKEN/);
    assert.doesNotMatch(stderr + home.read('state/trace.jsonl'), /very\S+secret/);
    assert.equal(kept().length, 1);
  });

  test('a missing token shows in the status before there is anything to post', async (t) => {
    const { home, requests, approve, kept } = await start(t, { token: '' });
    assert.match((await home.json('status')).problems[0].message, /MASTODON_TOKEN is not set/);

    await approve();
    assert.deepEqual(requests, []);
    assert.equal(kept().length, 1);
  });

  test('what is meant for the owner is never posted', async (t) => {
    const { requests, drafts } = await start(t, { to: 'owner' });
    assert.match((await drafts())[0].title, /for the public/);
    assert.deepEqual(requests, []);
  });
});
