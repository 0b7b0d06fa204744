import assert from 'node:assert/strict';
import { test } from 'node:test';
import { problemOf, sourcesFor, urlsOf } from '../../support/leads.js';

const hit = (href, title) =>
  `<a class="result__a" href="${href}">${title}</a><a class="result__snippet">All <b>about</b> it</a>`;
const wrapped = (url) => `//duckduckgo.com/l/?uddg=${encodeURIComponent(url)}&amp;rut=0`;
const RESULTS = {
  body:
    hit(wrapped('https://duckduckgo.com/y.js?ad=1'), 'Buy') +
    hit(wrapped('https://example.org/a%20b'), 'Tides'),
};

test('DuckDuckGo gives results without advertisements, and is sent no bangs', async (t) => {
  const { world, server } = await sourcesFor(t, ['duckduckgo'], () => RESULTS);

  assert.deepEqual(await world.search('!g tides'), [
    { url: 'https://example.org/a%20b', title: 'Tides', summary: 'All about it' },
  ]);
  assert.deepEqual(await world.search('!g'), []);
  assert.deepEqual(urlsOf(server.requests), ['/html/?q=tides']);
});

test('a DuckDuckGo challenge starts a cooldown, and an empty page that echoes the query does not', async (t) => {
  const answers = ['<p>No results for challenge-form</p>', '<form id="challenge-form"></form>'];
  const { world } = await sourcesFor(t, ['duckduckgo'], () => ({
    status: 202,
    body: answers.shift(),
  }));

  assert.deepEqual(await world.search('challenge-form'), []);
  assert.equal(await world.search('tides'), undefined);
  assert.equal(world.canSearch(), false);
});

test('Brave is booked against the ceiling, and DuckDuckGo takes over above it', async (t) => {
  const results = [
    { title: 'Moon', url: 'https://example.org/moon', description: 'The <strong>moon</strong>' },
  ];
  const handle = ({ url }) => (url.startsWith('/res/') ? { body: { web: { results } } } : RESULTS);
  const { ctx, world, server } = await sourcesFor(t, ['brave', 'duckduckgo'], handle, {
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
    const { ctx, world } = await sourcesFor(t, ['brave'], () => answer);
    await world.search('moon');
    assert.match(problemOf(ctx, 'search brave'), message);
    assert.equal(ctx.budget.today().usd, 0);
  }
});

test('a Brave answer with no list means no results, and one that is not JSON is a failure', async (t) => {
  const answers = [{ type: 'search' }, '<html>Welcome to the hotel</html>'];
  const { world } = await sourcesFor(t, ['brave'], () => ({ body: answers.shift() }));

  assert.deepEqual(await world.search('moon'), []);
  assert.equal(await world.search('moon'), undefined);
});

test('SearXNG may have a private address, and its two failures differ from no results', async (t) => {
  const answers = [
    [{ body: { results: [], unresponsive_engines: [] } }, /^fine$/],
    [{ body: { results: [], unresponsive_engines: [['one', 'timeout']] } }, /did not respond/],
    [{ status: 403 }, /search\.formats/],
  ];
  for (const [answer, message] of answers) {
    const { ctx, world } = await sourcesFor(t, ['searxng'], () => answer, {
      web: { allowHosts: [] },
    });
    await world.search('moon');
    assert.match(problemOf(ctx, 'search searxng') ?? 'fine', message);
  }
});
