// When the `browser` example starts Chromium, and how. test/browser/ has the tests in a real one.
import assert from 'node:assert/strict';
import { chmodSync, existsSync } from 'node:fs';
import { test } from 'node:test';
import { appFor, worldFor } from '../support/app.js';
import { homeFor } from '../support/home.js';
import { html, PROSE, serve } from '../support/servers.js';

const shell = (markup) => ({
  headers: { 'content-type': 'text/html; charset=utf-8' },
  body: `${markup}<script src="/app.js"></script>`,
});

const PAGES = {
  '/article': html('Tides', [PROSE]),
  '/shell': shell('<div id="root"></div>'),
  '/notice': shell('<p>You need to enable JavaScript to run this app.</p>'),
  '/still': html('Tides', []),
  '/login': shell('<p>请登录后查看全文。</p>'),
  '/form': shell('<form><input name="a"><input type="password"></form>'),
  '/captcha': shell('<p>Please enable JavaScript so that we can verify that you are human.</p>'),
  '/challenge': shell('<title>Just a moment...</title>'),
  '/widget': shell('<div class="box cf-turnstile"></div>'),
};

const siteFor = (t) => serve(t, ({ url }) => PAGES[url] ?? { status: 404 });
const webOf = (site) => ({ allowHosts: [site.host], minDelayMs: 0 });

test('only a shell for scripts needs Chromium, and a missing one is named', async (t) => {
  const site = await siteFor(t);
  const home = homeFor(t, { web: webOf(site), plugins: { browser: { path: '/no/chromium' } } });
  const read = (path) => home.json('read', site.url + path);

  assert.equal((await read('/article')).text, PROSE);
  for (const path of ['/shell', '/notice']) {
    assert.match((await read(path)).reason, /Chromium was not found: install it/, path);
  }
  for (const path of ['/still', '/login', '/form', '/captcha', '/challenge', '/widget']) {
    assert.doesNotMatch((await read(path)).reason, /Chromium/, path);
  }
});

test('Chromium gets no credentials, and keeps its sandbox by default', async (t) => {
  const site = await siteFor(t);
  const home = homeFor(t, { web: webOf(site), plugins: { browser: {} } }, { SOME_KEY: 'secret' });
  const log = home.path('started');
  home.write('bin/chromium', `#!/bin/sh\n(echo "$@"; env) > ${log}; echo No usable sandbox >&2`);
  chmodSync(home.path('bin/chromium'), 0o755);
  home.env.PATH = `${home.path('bin')}:${home.env.PATH}`;

  const { stderr } = await home.exec('read', `${site.url}/shell`);
  assert.match(stderr, /cannot use its sandbox/);
  assert.doesNotMatch(home.read('started'), /no-sandbox|secret/);
  assert.equal(existsSync(/--user-data-dir=(\S+)/.exec(home.read('started'))[1]), false);
});

test('the scripts of an attached file are never run', async (t) => {
  const { ctx } = await appFor(t, { plugins: { browser: { path: '/no/chromium' } } });
  const bytes = Buffer.from(PAGES['/shell'].body);
  const file = { url: 'attachment:/a.html', contentType: 'text/html', bytes };

  assert.ok(ctx.world.readers.get('browser'));
  assert.equal((await ctx.serial('world/read-file', file)).error.code, 'needs-scripts');
});

test('a part of a page does not wait, and a public page gets no private host', async (t) => {
  const site = await siteFor(t);
  const { world } = await worldFor(t, site, { minDelayMs: 60_000 });
  const fetchFor = (partOf) => world.fetch(`${site.url}/shell`, { partOf });

  await fetchFor(site.url);
  await fetchFor(site.url);
  await assert.rejects(fetchFor('https://example.org/'), { code: 'refused' });
  assert.equal(site.requests.length, 2);
});
