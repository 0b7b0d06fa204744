import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { test } from 'node:test';
import { awake, newborn, panelFor } from '../support/panel.js';

const READS = ['/', '/cards', '/events', '/page.js', '/styles/base.css', '/why', '/note', '/none'];
const WRITES = ['/say', '/approve', '/reject', '/forget'];

async function statuses({ send }, headers) {
  const answers = await Promise.all([
    ...READS.map((path) => send(path, { headers })),
    ...WRITES.map((path) => send(path, { headers, body: { text: 'hello' } })),
  ]);
  return [...new Set(answers.map(({ status }) => status))];
}

test('the token is exchanged for a cookie, survives a restart, and is private', async (t) => {
  const home = newborn(t);
  const first = await panelFor(t, home);
  const { status, headers } = await first.send(`/${first.link.search}`, { headers: {} });

  assert.equal(first.link.hostname, '127.0.0.1');
  assert.deepEqual([status, headers.location], [303, '/']);
  assert.match(headers['set-cookie'][0], new RegExp(`^${first.cookie};.*HttpOnly; SameSite`));
  assert.equal(statSync(home.path('state/panel.token')).mode & 0o777, 0o600);

  assert.equal((await first.stop()).code, 0);
  assert.equal((await panelFor(t, home)).link.search, first.link.search);
});

test('the panel listens on the loopback address only', {
  skip: process.platform !== 'linux',
}, async (t) => {
  const { link } = await panelFor(t, newborn(t));
  const port = Number(link.port).toString(16).toUpperCase().padStart(4, '0');
  assert.match(readFileSync('/proc/net/tcp', 'utf8'), new RegExp(`0100007F:${port} 0+:0000 0A`));
});

test('without the cookie, or from a foreign Host or Origin, every route refuses', async (t) => {
  const home = newborn(t);
  const panel = await panelFor(t, home);
  const { cookie, link } = panel;

  for (const headers of [
    {},
    { cookie: `${cookie.slice(0, -1)}x` },
    { cookie, host: `elsewhere.example:${link.port}` },
    { cookie, origin: 'http://elsewhere.example' },
    { cookie, origin: 'null' },
    { cookie, 'sec-fetch-site': 'same-site' },
  ]) {
    assert.deepEqual(await statuses(panel, headers), [403], JSON.stringify(headers));
  }
  assert.equal((await panel.send('/?token=wrong', { headers: {} })).status, 403);
  assert.deepEqual(home.log('inbox'), []);
});

test('the page has a strict content security policy, and needs nothing that it forbids', async (t) => {
  const { send } = await panelFor(t, await awake(t));
  const { headers, text } = await send('/');

  assert.match(headers['content-security-policy'], /^default-src 'none'; script-src 'self';/);
  assert.doesNotMatch(headers['content-security-policy'], /unsafe|\*|http/);
  assert.doesNotMatch(text, /\sstyle=|<style|\son\w+=/);

  for (const [, path] of text.matchAll(/<(?:link|script)[^>]*(?:href|src)="([^"]*)"/g)) {
    assert.equal((await send(path)).status, 200, path);
  }
});
