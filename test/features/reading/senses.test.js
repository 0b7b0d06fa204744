import assert from 'node:assert/strict';
import { test } from 'node:test';
import { problemOf, sourcesFor, urlsOf } from '../../support/leads.js';
import { html, PROSE } from '../../support/servers.js';

const atom = (
  id,
  title,
  summary,
) => `<feed xmlns="http://www.w3.org/2005/Atom"><entry><id>${id}</id><title>${title}</title>
  <link href="${id}" rel="alternate"/><summary>${summary}</summary></entry></feed>`;

test('Hacker News gives leads and text posts, and a failing sense does not affect the others', async (t) => {
  const hits = [
    { objectID: '1', title: 'Tides', url: 'https://example.org/tides' },
    { objectID: '2', title: 'Ask HN: why?', url: null, story_text: '<p>Really &amp; truly</p>' },
    { objectID: '3', title: 'Trap', url: 'javascript:alert(1)' },
  ];
  const { ctx, world } = await sourcesFor(t, ['hackernews'], () => ({ body: { hits } }));
  const pull = t.mock.fn(() => Promise.reject(new Error('no signal')));
  world.senses.define({ name: 'radio', pull });

  const { leads } = await world.skim();
  assert.deepEqual(urlsOf(leads), [
    'https://example.org/tides',
    'https://news.ycombinator.com/item?id=2',
  ]);
  assert.equal(leads[1].summary, 'Really & truly');
  assert.match(problemOf(ctx, 'sense radio'), /no signal/);

  world.readingList.markSeen([{ url: 'http://www.example.org/tides/?utm_source=x' }]);
  assert.equal((await world.skim()).leads.length, 1);
  assert.equal(pull.mock.callCount(), 1);
});

test('arXiv is asked once a day, and the versions of a paper count as one', async (t) => {
  const { world, server } = await sourcesFor(t, ['arxiv'], () => ({
    body: atom('https://arxiv.org/abs/2701.00001v3', 'On tides', 'We show.'),
  }));
  await world.skim();

  assert.deepEqual((await world.skim()).leads, [
    { url: 'https://arxiv.org/abs/2701.00001', title: 'On tides', summary: 'We show.' },
  ]);
  assert.equal(server.requests.length, 1);
});

test("arXiv's error entry is a failure under any status", async (t) => {
  for (const status of [200, 400]) {
    const { ctx, world } = await sourcesFor(t, ['arxiv'], () => ({
      status,
      body: atom('https://arxiv.org/api/errors#bad', 'Error', 'bad query'),
    }));
    assert.deepEqual((await world.skim()).leads, []);
    assert.match(problemOf(ctx, 'sense arxiv'), /bad query/);
  }
});

test('a paper whose HTML redirects to its abstract, or is only a notice, is read as its abstract', async (t) => {
  const notice = html('No HTML', ['There is no HTML for this paper, and none is planned.']);

  for (const full of [{ status: 302, headers: { location: '/abs/1' } }, notice]) {
    const pages = { '/abs/1': html('On tides', [PROSE]), '/html/1': full };
    const { world, server } = await sourcesFor(
      t,
      ['arxiv'],
      ({ url }) => pages[url] ?? { status: 404 },
    );

    assert.equal((await world.read(`${server.url}/abs/1`)).text, PROSE);
    assert.equal(server.requests.filter(({ url }) => url === '/html/1').length, 1);
  }
});

test('Lobsters is not asked again until its rate limit resets', async (t) => {
  const headers = { 'ratelimit-reset': Math.round(Date.now() / 1000) + 3600 };
  const { world } = await sourcesFor(t, ['lobsters'], () => ({
    status: 429,
    headers,
    body: 'Slow',
  }));
  t.mock.timers.enable({ apis: ['Date'], now: Date.now() });
  await world.skim();

  t.mock.timers.tick(59 * 60_000);
  assert.equal(world.canSkim(), false);
  t.mock.timers.tick(2 * 60_000);
  assert.equal(world.canSkim(), true);
});

test('Lobsters is off until the config names it', async (t) => {
  const body = [{ title: 'Ask', url: '', comments_url: 'https://example.org/s/1' }];
  assert.deepEqual((await sourcesFor(t, [], () => ({ body }))).world.senses.all(), []);
  assert.deepEqual(
    urlsOf((await (await sourcesFor(t, ['lobsters'], () => ({ body }))).world.skim()).leads),
    ['https://example.org/s/1'],
  );
});
