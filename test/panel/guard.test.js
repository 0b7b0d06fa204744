import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { test } from 'node:test';
import { assertUsageError } from '../support/home.js';
import { awake, newborn, panelFor } from '../support/panel.js';

const READS = [
  '/',
  '/cards',
  '/events',
  '/page.js',
  '/talk',
  '/panel.webmanifest',
  '/why',
  '/note',
  '/none',
];
const WRITES = ['/say', '/approve', '/reject', '/forget', '/panel/setting'];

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

test('a token link keeps its place, and cannot lead to another host', async (t) => {
  const { send, link } = await panelFor(t, newborn(t));
  const locationOf = async (path) => (await send(path, { headers: {} })).headers.location;

  assert.equal(await locationOf(`/desk${link.search}&day=2027-03-02`), '/desk?day=2027-03-02');
  assert.equal(await locationOf(`//elsewhere.example/${link.search}`), '/elsewhere.example/');
});

test('--host and --origin add addresses, keep the checks, and warn of a link without encryption', {
  skip: process.platform !== 'linux',
}, async (t) => {
  const origins = ['--origin', 'https://wren.example', '--origin', 'http://wren.lan:8080'];
  const panel = await panelFor(t, newborn(t), '--host', '127.0.0.2', ...origins);
  const { cookie, link, output, send } = panel;
  assert.equal(link.hostname, '127.0.0.2');

  const viaProxy = { cookie, host: 'wren.example', origin: 'https://wren.example' };
  assert.equal((await send('/say', { headers: viaProxy, body: { text: 'Hi' } })).status, 200);

  const signIn = await send(`/${link.search}`, { headers: { host: 'wren.example' } });
  assert.match(signIn.headers['set-cookie'][0], /; Secure$/);

  for (const headers of [
    { host: 'wren.example' },
    { ...viaProxy, origin: 'http://wren.example' },
    { ...viaProxy, host: 'elsewhere.example' },
  ]) {
    assert.deepEqual(await statuses(panel, headers), [403], JSON.stringify(headers));
  }
  assert.match(output.stdout, /https:\/\/wren\.example\/\?token=/);
  assert.match(output.stderr, /^hh: http:\/\/wren\.lan:8080 is not encrypted[^\n]*\n$/);
});

test('a host or an origin that cannot work is refused by name', async (t) => {
  const home = newborn(t);
  await assertUsageError(home, ['serve', '--host', 'wren.lan'], /IP address.*--origin/);
  await assertUsageError(home, ['serve', '--origin', 'https://a.example/hh'], /no path/);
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
