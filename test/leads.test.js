import assert from 'node:assert/strict';
import { test } from 'node:test';
import { worldFor } from './support/app.js';
import { OUTSIDE } from './support/home.js';
import { html, PROSE, rss, serve } from './support/servers.js';

const urlsOf = (leads) => leads.map(({ url }) => url);
const problemOf = ({ health }, subject) => health.problems()[subject]?.message;

/** A life whose named senses and searches, and no others, are on, and answered by `handle`. */
async function setUp(t, names, handle, config) {
  const server = await serve(t, handle);
  const plugins = Object.fromEntries(names.map((name) => [name, { baseUrl: server.url }]));
  const disable = OUTSIDE.filter((entry) => !names.includes(entry.split(':')[1]));

  if (names.includes('brave')) process.env.BRAVE_API_KEY = 'brave-test-key';
  else delete process.env.BRAVE_API_KEY;

  const ctx = await worldFor(t, server, config?.web, { engine: config?.engine, plugins, disable });
  return { ctx, server, world: ctx.world };
}

const atom = (
  id,
  title,
  summary,
) => `<feed xmlns="http://www.w3.org/2005/Atom"><entry><id>${id}</id><title>${title}</title>
  <link href="${id}" rel="alternate"/><summary>${summary}</summary></entry></feed>`;

test('Hacker News gives leads, text posts too, and a sense that fails rests alone', async (t) => {
  const hits = [
    { objectID: '1', title: 'Tides', url: 'https://example.org/tides' },
    { objectID: '2', title: 'Ask HN: why?', url: null, story_text: '<p>Really &amp; truly</p>' },
    { objectID: '3', title: 'Trap', url: 'javascript:alert(1)' },
  ];
  const { ctx, world } = await setUp(t, ['hackernews'], () => ({ body: { hits } }));
  const pull = t.mock.fn(() => Promise.reject(new Error('no signal')));
  world.senses.define({ name: 'radio', pull });

  const { leads } = await world.skim();
  assert.deepEqual(urlsOf(leads), [
    'https://example.org/tides',
    'https://news.ycombinator.com/item?id=2',
  ]);
  assert.equal(leads[1].summary, 'Really & truly');
  assert.match(problemOf(ctx, 'sense radio'), /no signal/);

  world.shelf.markSeen([{ url: 'http://www.example.org/tides/?utm_source=x' }]);
  assert.equal((await world.skim()).leads.length, 1);
  assert.equal(pull.mock.callCount(), 1);
});

test('arXiv is asked once a day, and its versions are one paper', async (t) => {
  const { world, server } = await setUp(t, ['arxiv'], () => ({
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
    const { ctx, world } = await setUp(t, ['arxiv'], () => ({
      status,
      body: atom('https://arxiv.org/api/errors#bad', 'Error', 'bad query'),
    }));
    assert.deepEqual((await world.skim()).leads, []);
    assert.match(problemOf(ctx, 'sense arxiv'), /bad query/);
  }
});

test('a paper whose HTML leads back to its abstract, or to a notice, is read as its abstract', async (t) => {
  const notice = html('No HTML', ['There is no HTML for this paper, and none is planned.']);

  for (const full of [{ status: 302, headers: { location: '/abs/1' } }, notice]) {
    const pages = { '/abs/1': html('On tides', [PROSE]), '/html/1': full };
    const { world, server } = await setUp(t, ['arxiv'], ({ url }) => pages[url] ?? { status: 404 });

    assert.equal((await world.read(`${server.url}/abs/1`)).text, PROSE);
    assert.equal(server.requests.filter(({ url }) => url === '/html/1').length, 1);
  }
});

test('Lobsters is left alone until its limit resets', async (t) => {
  const headers = { 'ratelimit-reset': Math.round(Date.now() / 1000) + 3600 };
  const { world } = await setUp(t, ['lobsters'], () => ({ status: 429, headers, body: 'Slow' }));
  t.mock.timers.enable({ apis: ['Date'], now: Date.now() });
  await world.skim();

  t.mock.timers.tick(59 * 60_000);
  assert.equal(world.canSkim(), false);
  t.mock.timers.tick(2 * 60_000);
  assert.equal(world.canSkim(), true);
});

test('Lobsters is off until the config names it', async (t) => {
  const body = [{ title: 'Ask', url: '', comments_url: 'https://example.org/s/1' }];
  assert.deepEqual((await setUp(t, [], () => ({ body }))).world.senses.all(), []);
  assert.deepEqual(
    urlsOf((await (await setUp(t, ['lobsters'], () => ({ body }))).world.skim()).leads),
    ['https://example.org/s/1'],
  );
});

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
  const { world, server } = await setUp(t, [], () => answers.shift());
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
  const { world, server } = await setUp(t, [], () => answers.shift() ?? { status: 404 }, {
    web: { allowHosts: ['127.0.0.1'] },
  });

  for (const _ of [1, 2, 3]) assert.equal((await world.feed(server.url)).items.length, 1);
  assert.deepEqual(
    next.requests.map(({ headers }) => headers['if-none-match']),
    ['"a"', '"a"'],
  );
});

const hit = (href, title) =>
  `<a class="result__a" href="${href}">${title}</a><a class="result__snippet">All <b>about</b> it</a>`;
const wrapped = (url) => `//duckduckgo.com/l/?uddg=${encodeURIComponent(url)}&amp;rut=0`;
const RESULTS = {
  body:
    hit(wrapped('https://duckduckgo.com/y.js?ad=1'), 'Buy') +
    hit(wrapped('https://example.org/a%20b'), 'Tides'),
};

test('DuckDuckGo gives results without advertisements, and is sent no bangs', async (t) => {
  const { world, server } = await setUp(t, ['duckduckgo'], () => RESULTS);

  assert.deepEqual(await world.search('!g tides'), [
    { url: 'https://example.org/a%20b', title: 'Tides', summary: 'All about it' },
  ]);
  assert.deepEqual(await world.search('!g'), []);
  assert.deepEqual(urlsOf(server.requests), ['/html/?q=tides']);
});

test("DuckDuckGo's challenge rests it, and an empty page that echoes the query does not", async (t) => {
  const answers = ['<p>No results for challenge-form</p>', '<form id="challenge-form"></form>'];
  const { world } = await setUp(t, ['duckduckgo'], () => ({ status: 202, body: answers.shift() }));

  assert.deepEqual(await world.search('challenge-form'), []);
  assert.equal(await world.search('tides'), undefined);
  assert.equal(world.canSearch(), false);
});

test('Brave is booked against the ceiling, and past it DuckDuckGo goes on', async (t) => {
  const results = [
    { title: 'Moon', url: 'https://example.org/moon', description: 'The <strong>moon</strong>' },
  ];
  const handle = ({ url }) => (url.startsWith('/res/') ? { body: { web: { results } } } : RESULTS);
  const { ctx, world, server } = await setUp(t, ['brave', 'duckduckgo'], handle, {
    engine: { maxUsdPerDay: 0.007 },
  });

  assert.equal((await world.search('moon'))[0].summary, 'The moon');
  assert.equal(server.requests[0].headers['x-subscription-token'], 'brave-test-key');
  assert.equal((await world.search('moon'))[0].title, 'Tides');
  assert.deepEqual([ctx.budget.today(), ctx.health.problems()], [{ usd: 0.005, calls: 1 }, {}]);
});

test("Brave's bad key and spent quota are named, and cost nothing", async (t) => {
  const refusals = [
    [{ status: 422, body: { error: { code: 'SUBSCRIPTION_TOKEN_INVALID' } } }, /BRAVE_API_KEY/],
    [
      { status: 429, headers: { 'x-ratelimit-remaining': '1, 0', 'x-ratelimit-reset': '1, 9000' } },
      /quota is spent/,
    ],
  ];
  for (const [answer, message] of refusals) {
    const { ctx, world } = await setUp(t, ['brave'], () => answer);
    await world.search('moon');
    assert.match(problemOf(ctx, 'search brave'), message);
    assert.equal(ctx.budget.today().usd, 0);
  }
});

test("Brave's answer with no list is no match, and one that is not JSON is a failure", async (t) => {
  const answers = [{ type: 'search' }, '<html>Welcome to the hotel</html>'];
  const { world } = await setUp(t, ['brave'], () => ({ body: answers.shift() }));

  assert.deepEqual(await world.search('moon'), []);
  assert.equal(await world.search('moon'), undefined);
});

test('SearXNG may be private, and its two ways of failing are told apart from no results', async (t) => {
  const answers = [
    [{ body: { results: [], unresponsive_engines: [] } }, /^fine$/],
    [{ body: { results: [], unresponsive_engines: [['one', 'timeout']] } }, /did not respond/],
    [{ status: 403 }, /search\.formats/],
  ];
  for (const [answer, message] of answers) {
    const { ctx, world } = await setUp(t, ['searxng'], () => answer, { web: { allowHosts: [] } });
    await world.search('moon');
    assert.match(problemOf(ctx, 'search searxng') ?? 'fine', message);
  }
});
