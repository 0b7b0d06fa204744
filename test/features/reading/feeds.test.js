import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sourcesFor } from '../../support/leads.js';
import { rss, serve } from '../../support/servers.js';

test('a feed is polled conditionally, followed when it moves, and dropped when it is gone', async (t) => {
  const feed = {
    ...rss([{ title: 'Tides', link: '/1' }]),
    headers: { etag: 'W/"a"', 'last-modified': 'yesterday' },
  };
  const broken = { body: 'oops', headers: { etag: '"broken"' } };
  const answers = [
    { status: 301, headers: { location: '/new' } },
    feed,
    broken,
    { status: 304 },
    { status: 410 },
  ];
  const { world, server } = await sourcesFor(t, [], () => answers.shift());
  const poll = () => world.feed(`${server.url}/old`);

  const first = await poll();
  await assert.rejects(poll, { code: 'not-a-feed' });
  assert.deepEqual(await poll(), first);

  const { url, headers } = server.requests.at(-1);
  assert.deepEqual(
    [url, headers['if-none-match'], headers['if-modified-since']],
    ['/new', 'W/"a"', 'yesterday'],
  );

  for (const _ of [1, 2]) await assert.rejects(poll, /gone for good/);
  assert.equal(server.requests.length, 5);
});

test('an unchanged feed that moves to another origin is not downloaded again', async (t) => {
  const feed = { ...rss([{ title: 'Tides', link: '/1' }]), headers: { etag: '"a"' } };
  const next = await serve(t, () => ({ status: 304 }));
  const answers = [feed, { status: 301, headers: { location: next.url } }];
  const { world, server } = await sourcesFor(t, [], () => answers.shift() ?? { status: 404 }, {
    web: { allowHosts: ['127.0.0.1'] },
  });

  for (const _ of [1, 2, 3]) assert.equal((await world.feed(server.url)).items.length, 1);
  assert.deepEqual(
    next.requests.map(({ headers }) => headers['if-none-match']),
    ['"a"', '"a"'],
  );
});
