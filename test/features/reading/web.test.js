import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { guardAddress } from '../../../dist/src/features/reading/web/address-guard.js';
import { appFor, simulation, worldFor } from '../../support/app.js';
import { html, PROSE, serve } from '../../support/servers.js';

const siteOf = (t, pages) => serve(t, ({ url }) => pages[url.split('?')[0]] ?? { status: 404 });

test("a plugin's reader is chosen by address, and arXiv's reader prefers the full text", async (t) => {
  const site = await siteOf(t, {
    '/abs/1': html('A', [PROSE]),
    '/abs/2': html('B', [PROSE]),
    '/html/2': html('B', [`${PROSE} In full.`]),
  });
  const { world } = await worldFor(t, site, {}, { plugins: { arxiv: { baseUrl: site.url } } });

  assert.equal((await world.read(`${site.url}/abs/1`)).text, PROSE);
  assert.match((await world.read(`${site.url}/abs/2`)).text, /In full/);

  world.readers.define({
    name: 'mine',
    accepts: ({ url }) => url.endsWith('/1'),
    read: () => ({ text: 'Mine.', links: ['x', 'data:,'] }),
  });
  assert.deepEqual(await world.read(`${site.url}/abs/1`), {
    url: `${site.url}/abs/1`,
    title: '',
    text: 'Mine.',
    links: [`${site.url}/abs/x`],
  });
});

const redirect = (location) => ({ status: 302, headers: { location } });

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

test('the blocklist, a login, another scheme, a redirect loop and a disabled web are refused', async (t) => {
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

test('there is a delay between requests to one host, but not between hosts', async (t) => {
  const { ctx } = await appFor(t, { web: { minDelayMs: 4000 } }, { simulation: simulation() });
  const start = ctx.time.now();
  const waited = [];

  for (const host of ['one', 'two', 'one', 'one']) {
    await ctx.world.fetch(`https://${host}.example/`);
    waited.push(ctx.time.now() - start);
  }
  assert.deepEqual(waited, [0, 0, 4000, 8000]);
});

test('a fake-IP answer is refused unless web.fakeIp is set, which never allows a literal address', () => {
  const guard = (fakeIp, url, dialled) => () =>
    guardAddress({ fakeIp, allowHosts: [] }, new URL(url), dialled);

  assert.throws(guard(false, 'https://a.example/', '198.18.0.7'), /web\.fakeIp/);
  assert.doesNotThrow(guard(true, 'https://a.example/', '198.18.0.7'));
  assert.throws(guard(true, 'https://198.18.0.7/', '198.18.0.7'), /private address/);
  assert.throws(guard(true, 'https://a.example/', '10.0.0.7'), /private address/);
});

test('a host that sends Retry-After gets no request for that long', async (t) => {
  const server = await serve(t, () => ({ status: 503, headers: { 'retry-after': '120' } }));
  const { world, store } = await worldFor(t, server);
  t.mock.timers.enable({ apis: ['Date'], now: Date.now() });

  await assert.rejects(world.fetch(server.url), /answered 503/);
  await assert.rejects(world.fetch(server.url), /asked to be left alone/);
  assert.equal(store.doc('hosts.json', {}).get().closed[0].host, server.host);
  t.mock.timers.tick(121_000);
  await assert.rejects(world.fetch(server.url), /answered 503/);
  assert.equal(server.requests.length, 2);
});

test('robots.txt is read once for a site, and again for the site that a redirect leads to', async (t) => {
  const site = (rules, more) =>
    serve(t, ({ url }) =>
      url === '/robots.txt' ? { body: rules } : (more?.(url) ?? html('Tides', [PROSE])),
    );
  const other = await site('User-agent: Human-Harness\nDisallow: /');
  const first = await site('User-agent: *\nDisallow: /private', (url) =>
    url === '/away' ? redirect(`${other.url}/x`) : undefined,
  );
  const { world } = await worldFor(t, first, { allowHosts: [first.host, other.host] });

  assert.equal((await world.read(`${first.url}/open`)).text, PROSE);
  await assert.rejects(world.read(`${first.url}/private/1`), { code: 'robots' });
  await assert.rejects(world.read(`${first.url}/away`), { code: 'robots' });

  assert.deepEqual(
    first.requests.map(({ url }) => url),
    ['/robots.txt', '/open', '/away'],
  );
  assert.deepEqual(
    other.requests.map(({ url }) => url),
    ['/robots.txt'],
  );
});

test('a missing robots.txt allows everything, and a failing one nothing', async (t) => {
  for (const [status, isAllowed] of [
    [404, true],
    [403, true],
    [429, false],
    [500, false],
  ]) {
    const server = await serve(t, ({ url }) =>
      url === '/robots.txt' ? { status } : html('Tides', [PROSE]),
    );
    const [result] = await Promise.allSettled([(await worldFor(t, server)).world.read(server.url)]);
    assert.deepEqual(
      [result.status === 'fulfilled', server.requests.length],
      [isAllowed, isAllowed ? 2 : 1],
      `${status}`,
    );
  }
});

test('headers and trust do not follow a redirect to another origin', async (t) => {
  const other = await serve(t, () => ({ body: 'ok' }));
  const first = await serve(t, () => redirect(other.url));

  await (await worldFor(t, first, { allowHosts: ['127.0.0.1'] })).world.fetch(first.url, {
    headers: { 'x-key': 'secret' },
  });
  assert.deepEqual(
    [first.requests[0].headers['x-key'], other.requests[0].headers['x-key']],
    ['secret', undefined],
  );

  const { world } = await worldFor(t, first, { allowHosts: [] });
  await assert.rejects(world.fetch(first.url, { trusted: true }), { code: 'refused' });
  assert.deepEqual([first.requests.length, other.requests.length], [2, 1]);
});
