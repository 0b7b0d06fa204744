import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsageError, homeFor } from '../support/home.js';
import { html, PROSE, serve } from '../support/servers.js';

const siteOf = (t, pages) => serve(t, ({ url }) => pages[url.split('?')[0]] ?? { status: 404 });
const webOf = (site) => ({ allowHosts: [site.host], minDelayMs: 0 });

test('hh read prints a page with no control sequences, or fails with the reason', async (t) => {
  const site = await siteOf(t, {
    '/a': html('Tides', [`${PROSE} \x1b[2J&#27;[31m<a href="/b">More</a>`]),
    '/shell': {
      headers: { 'content-type': 'text/html' },
      body: '<div id="app"></div><script>start()</script>',
    },
    '/song': { headers: { 'content-type': 'audio/ogg' }, body: 'OggS' },
  });
  const home = homeFor(t, { web: webOf(site) });

  const { code, stdout } = await home.hh('read', `${site.url}/a`);
  assert.equal(code, 0);
  assert.ok(
    stdout.startsWith('Tides\n') &&
      stdout.includes(PROSE) &&
      stdout.endsWith(`${site.url}/b\n`) &&
      !stdout.includes('\x1b'),
  );

  for (const [path, reason] of [
    ['/shell', /script shell/],
    ['/song', /no reader takes audio\/ogg/],
    ['/none', /answered 404/],
  ]) {
    const refused = await home.hh('read', site.url + path);
    assert.equal(refused.code, 1);
    assert.match(refused.stderr, reason);
  }
  assert.equal((await home.hh('read', 'tides')).code, 2);
});

test('hh read names the missing service if the world plugin is disabled', async (t) => {
  const site = await siteOf(t, {});
  const home = homeFor(t, { web: webOf(site), disable: ['plugin:world'] });

  await assertUsageError(home, ['read', `${site.url}/a`], /No plugin provides "world"/);
});
