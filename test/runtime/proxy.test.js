import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { connect } from 'node:net';
import { test } from 'node:test';
import { proxyFor } from '../../dist/src/runtime/proxy.js';
import { homeFor } from '../support/home.js';
import { html, PROSE, serve } from '../support/servers.js';

const PAGE = html('Tides', [PROSE]);

test('the proxy comes from the config or the environment, and private hosts go direct', () => {
  const env = {
    HTTPS_PROXY: 'secure:1',
    http_proxy: 'http://plain:2',
    NO_PROXY: 'a.example, .b.example',
  };
  const hostFor = (url, web, variables = env) =>
    proxyFor(new URL(url), { allowHosts: [], ...web }, variables)?.host;

  assert.deepEqual(
    [hostFor('https://x.example'), hostFor('http://x.example')],
    ['secure:1', 'plain:2'],
  );
  assert.equal(hostFor('https://x.example', { proxy: 'http://mine:3' }), 'mine:3');
  assert.equal(hostFor('https://x.example', { proxy: false }), undefined);

  for (const url of [
    'https://a.example',
    'https://www.b.example',
    'http://localhost:11434',
    'http://192.168.1.5',
    'http://[::1]',
  ]) {
    assert.equal(hostFor(url), undefined, url);
  }
  assert.throws(
    () => hostFor('https://x.example', {}, { ALL_PROXY: 'socks5://s:4' }),
    /ALL_PROXY is not an http/,
  );
});

test('an http page is requested from the proxy by its full address, with the proxy login', async (t) => {
  const proxy = await serve(t, () => PAGE);
  const home = homeFor(
    t,
    { web: { minDelayMs: 0 } },
    { HTTP_PROXY: `http://me:p%40ss@${proxy.host}` },
  );

  assert.equal((await home.json('read', 'http://tides.example/a?b=1')).text, PROSE);
  const { url, headers } = proxy.requests.at(-1);
  assert.deepEqual([url, headers.host], ['http://tides.example/a?b=1', 'tides.example']);
  assert.equal(headers['proxy-authorization'], `Basic ${btoa('me:p@ss')}`);
});

test('an https page comes through a tunnel, and its certificate is checked', async (t) => {
  const home = homeFor(t);
  const subject = ['-subj', '/CN=tides.example', '-addext', 'subjectAltName=DNS:tides.example'];
  const made = spawnSync(
    'openssl',
    ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', 'key', '-out', 'cert', ...subject],
    { cwd: home.folder },
  );
  if (made.status !== 0) return t.skip('it needs openssl');

  const site = createSecureServer(
    { key: home.read('key'), cert: home.read('cert') },
    ({ headers }, response) => {
      response.writeHead(headers.host === 'tides.example' ? 200 : 421, PAGE.headers).end(PAGE.body);
    },
  );
  const targets = new Set();
  const proxy = createServer().on('connect', ({ url }, socket) => {
    targets.add(url);
    socket.on('error', () => {});
    if (url.startsWith('closed.')) return socket.end('HTTP/1.1 407 No\r\n\r\n');

    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(site.address().port, '127.0.0.1').on('error', () => {})).pipe(socket);
  });
  for (const server of [site, proxy]) {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    t.after(() => server.close());
  }

  home.write('config.json', {
    web: { minDelayMs: 0, proxy: `http://127.0.0.1:${proxy.address().port}` },
  });
  home.env.NODE_EXTRA_CA_CERTS = home.path('cert');

  assert.equal((await home.json('read', 'https://tides.example/')).text, PROSE);
  assert.deepEqual([...targets], ['tides.example:443']);
  assert.match(
    (await home.hh('read', 'https://other.example/')).stderr,
    /does not match certificate/,
  );
  assert.match((await home.hh('read', 'https://closed.example/')).stderr, /the proxy answered 407/);
});
