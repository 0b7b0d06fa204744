import assert from 'node:assert/strict';
import { test } from 'node:test';
import { worldFor } from '../../support/app.js';
import { problemOf, sourcesFor, urlsOf } from '../../support/leads.js';
import { serve } from '../../support/servers.js';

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
  assert.deepEqual(urlsOf(server.requests), ['/html/']);

  const [{ method, headers, text }] = server.requests;
  assert.deepEqual([method, text], ['POST', 'q=tides']);
  assert.equal(headers['content-type'], 'application/x-www-form-urlencoded');
  assert.equal(headers['content-length'], '7');
});

test('a form is posted again only after a 307 or 308 to the same origin', async (t) => {
  const other = await serve(t, () => RESULTS);
  const redirects = {
    '/kept': { status: 307, headers: { location: '/end' } },
    '/dropped': { status: 303, headers: { location: '/end' } },
    '/away': { status: 307, headers: { location: other.url } },
  };
  const server = await serve(t, ({ url }) => redirects[url] ?? RESULTS);
  const { world } = await worldFor(t, server, { allowHosts: [server.host, other.host] });

  for (const path of Object.keys(redirects)) {
    await world.fetch(server.url + path, { form: { q: 'é & b' } });
  }
  const ends = [...server.requests.filter(({ url }) => url === '/end'), ...other.requests];
  assert.deepEqual(
    ends.map(({ method, text }) => `${method} ${text}`),
    ['POST q=%C3%A9+%26+b', 'GET ', 'GET '],
  );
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

test("Brave's refusals are told apart by their code, and cost nothing", async (t) => {
  const headers = { 'x-ratelimit-remaining': '0, 0', 'x-ratelimit-reset': '1, 9000' };
  const refusal = (status, code) => ({ status, headers, body: { error: { code } } });
  const refusals = [
    [{ status: 422, body: { error: { code: 'SUBSCRIPTION_TOKEN_INVALID' } } }, /BRAVE_API_KEY/],
    [refusal(429, 'QUOTA_LIMITED'), /quota is spent/],
    [refusal(429, 'RATE_LIMITED'), /limiting the rate/],
    [refusal(429), /answered 429$/],
    [refusal(429, 'USAGE_LIMIT_EXCEEDED'), /spending limit/],
    [refusal(402, 'CREDIT_EXHAUSTED'), /credit/],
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

test('SearXNG may have a private address, and its failures differ from no results', async (t) => {
  const answers = [
    [{ body: { results: [], unresponsive_engines: [] } }, /^fine$/],
    [{ body: { results: [], unresponsive_engines: [['one', 'timeout']] } }, /did not respond/],
    [{ status: 403 }, /search\.formats/],
    [{ status: 429, body: 'Too Many Requests' }, /turns programs away.*server\.limiter.*pass_ip/],
  ];
  for (const [answer, message] of answers) {
    const { ctx, world } = await sourcesFor(t, ['searxng'], () => answer, {
      web: { allowHosts: [] },
    });
    await world.search('moon');
    assert.match(problemOf(ctx, 'search searxng') ?? 'fine', message);
  }
});
