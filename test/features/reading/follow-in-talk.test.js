import assert from 'node:assert/strict';
import { test } from 'node:test';
import { allFollowed } from '../../../dist/src/features/reading/queries.js';
import { rss } from '../../support/servers.js';
import { talkingLife } from '../../support/talking-life.js';

const PAGES = {
  'https://almanac.example/': '<link rel="alternate" type="application/rss+xml" href="/news">',
  'https://almanac.example/news': rss([{ title: 'Tides', link: '/1' }]).body,
  'https://bare.example/': '<p>Hello</p>',
};

async function followingLife(t) {
  const fetched = [];
  async function web({ url }) {
    const page = PAGES[url.href];
    fetched.push(url.href);
    return { status: page ? 200 : 404, headers: {}, body: Buffer.from(page ?? '') };
  }

  const life = await talkingLife(t, {}, { web });
  life.answers.triage = { keep: ['1'] };

  /** Resolves to the message that says what was done. */
  async function have(text, entry) {
    await life.ask(text, entry);
    await life.act('keep_promise');
    return life.sent.at(-1).text;
  }
  return { ...life, have, fetched, followed: () => allFollowed(life.ctx.store) };
}

test('the owner has it follow a site, and hears which feed that is', async (t) => {
  const { have, followed, open, act, ctx } = await followingLife(t);
  const entry = { kind: 'follow', about: 'that site' };

  const told = await have('follow https://almanac.example/', entry);
  assert.match(told, /now follow the feed The Almanac.*almanac\.example\/news/);
  assert.deepEqual([followed()[0].audience, open()], ['owner', []]);
  assert.match(
    await have('follow almanac.example', { ...entry, about: 'almanac.example' }),
    /already/,
  );

  assert.doesNotMatch((await act('browse')).story, /Almanac/);
  assert.equal(ctx.world.readingList.all()[0].offeredBy, 'The Almanac');

  const stop = { kind: 'unfollow', about: "the Almanac's feed" };
  assert.match(await have('stop following the almanac', stop), /no longer follow The Almanac/);
  assert.match(await have('stop following the almanac', stop), /nothing has changed/);
  assert.match(await have('follow https://bare.example/', entry), /found no feed/);
  assert.deepEqual(followed(), []);
});

test("a topic from talk is the owner's alone, and is erased with the message", async (t) => {
  const { have, followed, ctx } = await followingLife(t);

  const told = await have('keep up with tidal power', { kind: 'follow', about: 'tidal power' });
  assert.match(told, /topic "tidal power".*search engine/);
  assert.equal(followed()[0].audience, 'owner');

  ctx.requests.post('forget', { id: followed()[0].from[1] });
  await ctx.requests.serve();
  assert.deepEqual(followed(), []);
});

test('a guest, a path and an address that nobody wrote are refused', async (t) => {
  const { ask, open, fetched } = await followingLife(t);
  const follow = (about, url) => ({ kind: 'follow', about, url });

  assert.match(await ask('follow tides', follow('tides'), 'cli:ann'), /Only my owner/);
  assert.match(await ask('follow ~/notes', follow('your notes')), /hh follow/);
  assert.match(await ask('关注一下/home/me/notes', follow('笔记')), /hh follow/);
  assert.match(await ask('follow Ann', follow('Ann', 'https://bare.example/')), /its address/);
  assert.match(await ask('follow Ann', follow('bare.example')), /its address/);
  assert.deepEqual([open(), fetched], [[], []]);
});

test('a yes that recorded nothing is corrected, and following covers no other promise', async (t) => {
  const { say, prompts } = await followingLife(t);
  const intends = [{ kind: 'follow', about: 'tides' }];

  assert.match(await say('please follow tides', { reply: 'Sure.' }), /has not changed/);
  assert.equal(await say('follow up on that some day', { reply: 'Hm.' }), 'Hm.');
  assert.match(
    await say('follow tides', { reply: "I'll remind you at six too.", intends }),
    /No reminder is set/,
  );

  const { schema } = prompts.find(({ name }) => name === 'reply');
  const kinds = schema.properties.intends.items.properties.kind.enum;
  assert.deepEqual(kinds, [
    'none',
    'read',
    'look_up',
    'remind',
    'ask_after',
    'follow',
    'unfollow',
    'wish',
  ]);
});
