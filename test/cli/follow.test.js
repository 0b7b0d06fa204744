import assert from 'node:assert/strict';
import { realpathSync, symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { assertUsageError, homeFor, OFFLINE, until } from '../support/home.js';
import { feedSite, followingHome } from '../support/many-feeds.js';
import { rss, serve } from '../support/servers.js';

const announcing = (href) => () => ({
  body: `<link rel="alternate" type="application/rss+xml" href="${href}">`,
});

test('a feed, a site that announces one and a site with a usual path are followed', async (t) => {
  const other = await serve(t, () => rss([]));
  const special = {
    '/one': announcing('/feeds/1'),
    '/blog': () => ({ body: '<p>Hello' }),
    '/blog/index.xml': () => rss([]),
    '/bare': () => ({ body: '<p>Hello' }),
    '/elsewhere': announcing(other.url),
  };
  const site = await feedSite(t, { special });
  const { home } = await followingHome(t, site);
  const follow = (path) => home.hh('follow', site.url + path);

  assert.match((await follow('/feeds/0')).stdout, /^Following the feed Feed 0/);
  assert.match((await follow('/one')).stdout, /Feed 1 .*\/feeds\/1/);
  assert.match((await home.hh('follow', `${site.host}/feeds/1`)).stdout, /^Already/);
  assert.match((await follow('/blog')).stdout, /blog\/index\.xml/);

  const causes = {
    '/bare': /offers no feed/,
    '/gone': /404/,
    '/feeds/2/?key=sk-0123456789abcdefghij': /API key/,
    '/elsewhere': /web\.allowHosts/,
  };
  for (const [path, cause] of Object.entries(causes)) {
    const { code, stderr } = await follow(path);
    assert.deepEqual([code, cause.test(stderr)], [1, true], stderr);
  }
  assert.equal(other.requests.length, 0);

  await assertUsageError(home, ['unfollow', site.url], /That fits 3/);
  for (const name of [`${site.url}/one`, 'feed 0', site.host]) {
    assert.match((await home.hh('unfollow', name)).stdout, /^No longer/);
  }
  assert.deepEqual(await home.json('follow'), []);
  assert.equal((await home.hh('unfollow', 'feed 0')).code, 1);
});

test('each feed of an OPML file is followed, or named with its cause', async (t) => {
  const site = await feedSite(t);
  const { home, followAll } = await followingHome(t, site);
  const bad = ['ftp://127.0.0.1/feed', `http://me:pw@${site.host}/feeds/x`];

  const { stdout } = await followAll([...bad, `${site.url}/feeds/0/`, ...site.feeds(201)]);
  assert.match(stdout, /200 new feeds\. Repeated or already followed: 1\. Not followed: 3/);
  assert.match(stdout, /not an http.*\n.*login\n.*feeds\/200: the limit of 200 feeds/);
  assert.equal((await home.json('follow')).length, 200);
});

test('a topic is public unless it is private, and "hh forget" reaches it', async (t) => {
  const home = homeFor(t, OFFLINE);
  const audiences = async () => (await home.json('follow')).map(({ audience }) => audience);

  assert.match((await home.hh('follow', 'tidal', 'power')).stdout, /search engine/);
  await home.hh('follow', 'Node.js');
  await home.hh('follow', '--topic', 'TCP/IP', '--private');
  assert.deepEqual(await audiences(), ['public', 'public', 'owner']);

  await home.hh('follow', 'Tidal Power', '--private');
  assert.deepEqual(await audiences(), ['owner', 'public', 'owner']);

  await home.hh('forget', '--matching', 'tidal', '--yes');
  assert.doesNotMatch(
    home.read('state/following.json') + home.read('state/results.json'),
    /tidal/i,
  );
});

test("a folder is recorded by its real path, but not the life's own, nor one that is missing", async (t) => {
  const home = homeFor(t, OFFLINE);
  home.write('vault/a.md', 'A note.');
  symlinkSync(home.path('vault'), home.path('link'));

  const [{ target, audience }] = await home.json('follow', home.path('link'));
  assert.deepEqual([target, audience], [realpathSync(home.path('vault')), 'owner']);

  for (const path of [
    home.folder,
    home.path('..'),
    home.path('state'),
    home.path('state/last-good'),
  ]) {
    await assertUsageError(home, ['follow', path], /is not followed/);
  }
  for (const path of ['./nowhere', 'my notes/vault', 'feeds.opml', '~/no-such-folder']) {
    await assertUsageError(home, ['follow', path], /no file or folder/);
  }
  await assertUsageError(home, ['follow', home.path('vault/a.md')], /not an OPML file/);

  assert.equal((await home.json('unfollow', home.path('vault/'))).length, 1);
  assert.deepEqual(await home.json('follow'), []);
});

test('a running daemon takes a feed without a restart', async (t) => {
  const site = await feedSite(t);
  const { home } = await followingHome(t, site);

  home.daemon();
  await until(async () => (await home.json('status')).running);
  assert.equal((await home.json('follow', site.feeds(1)[0]))[0].status, 'followed');
  assert.equal((await home.json('follow')).length, 1);
});
