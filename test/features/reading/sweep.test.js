import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { test } from 'node:test';
import { DAY } from '../../../dist/src/lib/units.js';
import { worldFor } from '../../support/app.js';
import { feedSite, followingHome, titleOf } from '../../support/many-feeds.js';
import { scriptedLife } from '../../support/scripted-life.js';

const numbers = (count) => Array.from({ length: count }, (_, n) => n);
const missingIn = (text, feeds, entry, title = titleOf) =>
  feeds.filter((feed) => !text.includes(title(feed, entry)));

test('the newest titles of 200 feeds, followed or configured, reach triage in each day of steps', async (t) => {
  const site = await feedSite(t);
  const feeds = site.feeds(200);
  const { home, headlines, followAll } = await followingHome(t, site, {
    plugins: { rss: { feeds: feeds.slice(100) } },
    // Nothing is read, so the reading list fills and stays full.
    disable: ['act:read', 'sense:hackernews', 'sense:arxiv', 'search:duckduckgo'],
  });

  assert.match((await followAll(feeds)).stdout, /100 new feeds.*already followed: 100/);
  assert.equal(site.requests.length, 0);

  await home.hh('run', '--steps', '30');
  assert.deepEqual(missingIn(headlines(), numbers(200), 29), []);
  assert.equal(home.doc('shelf').kept.length, 12);
  for (const { offeredBy } of home.doc('shelf').kept) assert.match(offeredBy, /^Feed \d+$/);

  site.entries++;
  await home.hh('run', '--steps', '30');
  assert.deepEqual(missingIn(headlines(), numbers(200), 30), []);

  const titles = headlines().match(/Story \d+\/\d+/g);
  assert.equal(new Set(titles).size, titles.length);
  assert.ok(statSync(home.path('state/feeds.json')).size < 800_000);
  assert.ok(home.log('story').every(({ text }) => text.length < 400));
  assert.match((await home.hh('follow')).stdout, /rss-100 +feed +Feed 199 .*config, ok/);
});

test('long Chinese titles reach triage whole, and an older entry gets there by interest', async (t) => {
  const title = (feed, entry) =>
    feed === '7' && entry === 2 ? 'How swifts sleep' : `${feed}/${entry}${'潮汐与海堤'.repeat(12)}`;
  const site = await feedSite(t, { title, entries: 10 });
  const { home, headlines, followAll } = await followingHome(t, site);

  await followAll(site.feeds(200));
  await home.hh('run', '--steps', '20');
  assert.deepEqual(missingIn(headlines(), numbers(200), 9, title), []);
  assert.match(headlines(), /How swifts sleep/);
});

test('feeds that hang or are dead hold up no other, and are named in one line', async (t) => {
  const hanging = numbers(12).map((n) => [`/feeds/${n}`, () => undefined]);
  const dead = numbers(8).map((n) => [`/feeds/${12 + n}`, () => ({ status: 404 })]);
  const special = Object.fromEntries([...hanging, ...dead]);
  const site = await feedSite(t, { special, entries: 2 });
  const { home, headlines, followAll } = await followingHome(t, site);

  await followAll(site.feeds(30));
  await home.hh('run', '--steps', '10');
  assert.deepEqual(missingIn(headlines(), numbers(30).slice(20), 1), []);

  const { problems } = await home.json('status');
  assert.equal(problems.length, 1);
  assert.match(problems[0].message, /^8 feeds are failing: .*404.*and 5 more/);

  // The run has ended before the hanging requests timed out.
  const healths = (await home.json('follow')).map(({ health }) => health);
  assert.deepEqual([healths[0], healths[12], healths[20]], ['unchecked', 'failing', 'ok']);

  await home.hh('unfollow', home.path('all.opml'));
  assert.deepEqual((await home.json('status')).problems, []);
  assert.deepEqual(home.doc('feeds').records, []);
});

test('an entry is not offered again after it has left the list of seen addresses', async (t) => {
  const site = await feedSite(t, { entries: 2 });
  const { home, triages, followAll } = await followingHome(t, site);

  await followAll(site.feeds(1));
  await home.hh('run', '--steps', '35');
  home.write('state/seen.json', { marks: [] });
  await home.hh('run', '--steps', '30');
  assert.equal(triages().length, 1);
});

test('a feed whose cached entries are used up is fetched whole again', async (t) => {
  const site = await feedSite(t);
  const { world } = await worldFor(t, site);
  const [first] = site.feeds(1);
  await Promise.all(site.feeds(50).map(world.feed));

  const { items } = await world.feed(first);
  assert.equal(items.length, 20);
  world.readingList.markSeen(items.map(({ link }) => ({ url: link })));
  assert.equal((await world.feed(first)).items.length, 30);
});

test('at the natural pace, each day sweeps every feed', async (t) => {
  let ctx;
  const day = () => ctx.time.date();
  const web = async ({ url }) => {
    const item = (name) => `<item><title>${url.host} ${name}</title><link>/${name}</link></item>`;
    const body = Buffer.from(`<rss><channel>${item(day())}${item('pinned')}</channel></rss>`);
    return { status: url.pathname === '/feed' ? 200 : 404, headers: {}, body };
  };
  const hosts = numbers(200).map((n) => `site${n}.example`);
  const plugins = { rss: { feeds: hosts.map((host) => `https://${host}/feed`) } };
  const start = Date.parse('2027-03-01T08:00:00Z');
  const life = await scriptedLife(t, { plugins }, { seed: 'a', web });
  ({ ctx } = life);

  for (const days of [1, 2, 3]) {
    const date = day();
    await ctx.life.live({ until: () => start + days * DAY - 3_600_000 });
    const shown = life.seen('triage').join('\n');
    assert.deepEqual(
      hosts.filter((host) => !shown.includes(`${host} ${date}`)),
      [],
    );
  }
});
