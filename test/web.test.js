import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { extractArticle, parseFeed } from 'human-harness';
import { appFor, simulation } from './support/app.js';
import { serve } from './support/servers.js';

const PROSE = 'The sea is stretched into two bulges, one on each side of the earth';
const redirect = (location) => ({ status: 302, headers: { location } });

async function worldFor(t, server, web, config) {
  const { ctx } = await appFor(t, {
    web: { allowHosts: [server.host], minDelayMs: 0, ...web },
    ...config,
  });
  return ctx;
}

test('a private address is refused by number, by name and behind a redirect', async (t) => {
  const closed = await serve(t, () => ({ body: 'private' }));
  const open = await serve(t, () => redirect(closed.url));
  const { world } = await worldFor(t, open);

  for (const url of [closed.url, closed.url.replace('127.0.0.1', 'localhost'), open.url]) {
    await assert.rejects(world.fetch(url), {
      code: 'refused',
      message: /private address.*web\.allowHosts/,
    });
  }
  assert.deepEqual([open.requests.length, closed.requests.length], [1, 0]);
});

test('the blocklist, a login, another scheme, a loop and a web that is off are refused', async (t) => {
  const server = await serve(t, ({ url }) =>
    redirect(url === '/loop' ? '/loop' : 'ftp://127.0.0.1/'),
  );
  const fetchWith = async (web, url = server.url) =>
    (await worldFor(t, server, web)).world.fetch(url);

  await assert.rejects(fetchWith({ blocklist: ['127.0.0.1'] }), /web\.blocklist/);
  await assert.rejects(fetchWith({ enabled: false }), /web\.enabled/);
  await assert.rejects(fetchWith({}, `http://me:pw@${server.host}/`), /carries a login/);
  assert.equal(server.requests.length, 0);

  await assert.rejects(fetchWith({}), /not an http or https address/);
  await assert.rejects(fetchWith({}, `${server.url}/loop`), /more than 5 times/);
});

test('the size cap counts bytes after decompression', async (t) => {
  const server = await serve(t, ({ url }) => ({
    headers: { 'content-encoding': 'gzip' },
    body: gzipSync('a'.repeat(url.slice(1))),
  }));
  const { world } = await worldFor(t, server, { maxBytes: 5000 });

  assert.equal((await world.fetch(`${server.url}/5000`)).body.length, 5000);
  await assert.rejects(world.fetch(`${server.url}/5001`), { code: 'too-large' });
});

test('it waits between requests to one host, and not between hosts', async (t) => {
  const { ctx } = await appFor(t, { web: { minDelayMs: 4000 } }, { simulation: simulation() });
  const start = ctx.time.now();
  const waited = [];

  for (const host of ['one', 'two', 'one', 'one']) {
    await ctx.world.fetch(`https://${host}.example/`);
    waited.push(ctx.time.now() - start);
  }
  assert.deepEqual(waited, [0, 0, 4000, 8000]);
});

test('Hacker News gives leads, text posts too, and a sense that fails rests alone', async (t) => {
  const hits = [
    { objectID: '1', title: 'Tides', url: 'https://example.org/tides' },
    { objectID: '2', title: 'Ask HN: why?', url: null, story_text: '<p>Really &amp; truly</p>' },
    { objectID: '3', title: 'Trap', url: 'javascript:alert(1)' },
  ];
  const server = await serve(t, () => ({ body: { hits } }));
  const { world, health } = await worldFor(
    t,
    server,
    {},
    { disable: [], plugins: { hackernews: { baseUrl: server.url } } },
  );
  const pull = t.mock.fn(() => Promise.reject(new Error('no signal')));
  world.senses.define({ name: 'radio', pull });

  const { leads } = await world.skim();
  assert.deepEqual(
    leads.map(({ url }) => url),
    ['https://example.org/tides', 'https://news.ycombinator.com/item?id=2'],
  );
  assert.equal(leads[1].summary, 'Really & truly');
  assert.match(health.problems()['sense radio'].message, /no signal/);

  world.shelf.markSeen([{ url: 'http://www.example.org/tides/?utm_source=x' }]);
  assert.equal((await world.skim()).leads.length, 1);
  assert.equal(pull.mock.callCount(), 1);
});

test('an article is its prose, without menus or scripts', () => {
  const page = `<title>Tides &amp; us</title><nav><p>${PROSE} in a menu</p></nav><script>"<p>${PROSE}"</script>
    <p>${PROSE}, as <a href="/newton">he</a> saw.<p><a href="/more">${PROSE}</a>`;

  assert.deepEqual(extractArticle(Buffer.from(page), { url: 'https://example.org/a' }), {
    title: 'Tides & us',
    text: `${PROSE}, as he saw.`,
    links: ['https://example.org/newton'],
  });
});

test('RSS and Atom give titles, absolute links and dates, and a page is no feed', () => {
  const parse = (xml) => parseFeed(Buffer.from(xml), { url: 'https://example.org/feed' });
  const expected = [
    {
      title: 'A & B',
      link: 'https://example.org/a',
      published: '2027-03-09T08:00:00.000Z',
      summary: null,
    },
  ];

  const item =
    '<title><![CDATA[A & B]]></title><link>/a</link><pubDate>Tue, 09 Mar 2027 08:00:00 GMT</pubDate>';
  const entry =
    '<title>A &amp; B</title><link rel="self" href="/x"/><link href="a"/><updated>2027-03-09T09:00:00+01:00</updated>';
  assert.deepEqual(parse(`<rss><channel><item>${item}</item></channel></rss>`).items, expected);
  assert.deepEqual(parse(`<feed><entry>${entry}</entry></feed>`).items, expected);
  assert.throws(() => parse('<html></html>'), /not an RSS or Atom feed/);
});
