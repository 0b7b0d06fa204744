// Tests the `browser` example in a real Chromium, against loopback servers. Set CHROMIUM if the
// browser is not at /usr/bin/chromium.
import assert from 'node:assert/strict';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { test } from 'node:test';
import { homeFor, until } from '../support/home.js';
import { PROSE, serve } from '../support/servers.js';

const CHROMIUM = { path: process.env.CHROMIUM ?? '/usr/bin/chromium', sandbox: false };
const SHOW = `const show = (text) => (document.body.innerHTML = '<article><p>' + text);`;
const SHOW_PROSE = `document.body.insertAdjacentHTML('beforeend', '<article><p>${PROSE}');`;

const typed = (type, body, headers) => ({ headers: { 'content-type': type, ...headers }, body });
const shell = (code, markup = '') =>
  typed('text/html', `<title>Tides</title><body>${markup}<script>${SHOW}${code}</script>`);
const siteOf = (t, pages) => serve(t, ({ url }) => pages[url.split('?')[0]] ?? { status: 404 });
const pathsOf = ({ requests }) => requests.map(({ url }) => url);

function readerFor(t, sites, { web, browser } = {}) {
  const home = homeFor(t, {
    web: { allowHosts: sites.map(({ host }) => host), minDelayMs: 0, ...web },
    plugins: { browser: { ...CHROMIUM, ...browser } },
  });
  home.env.TMPDIR = home.path('tmp');
  mkdirSync(home.env.TMPDIR);

  const read = async () => JSON.parse((await home.exec('read', sites[0].url, '--json')).stdout);
  return { home, read };
}

/** The ids of the processes whose command line names this home's folder. It needs Linux. */
function processesOf(home) {
  return (existsSync('/proc') ? readdirSync('/proc') : []).filter((id) => {
    try {
      return readFileSync(`/proc/${id}/cmdline`, 'utf8').includes(home.env.TMPDIR);
    } catch {
      return false;
    }
  });
}

/** Counts every TCP connection and UDP packet, whatever its protocol. */
async function forbiddenServer(t) {
  const contacts = [];
  const tcp = createServer((socket) => contacts.push('tcp') && socket.destroy());
  const udp = createSocket('udp4', () => contacts.push('udp'));
  await once(tcp.listen(0, '127.0.0.1'), 'listening');
  await once(udp.bind(0, '127.0.0.1'), 'listening');
  t.after(() => [tcp.close(), udp.close()]);

  return { contacts, port: tcp.address().port, udpPort: udp.address().port };
}

test('an article that scripts build is read, with no cookies, pictures or leftovers', async (t) => {
  const api = await siteOf(t, {
    '/story': typed('text/plain', `${PROSE} 潮汐`, { 'access-control-allow-origin': '*' }),
  });
  const cookie = { 'set-cookie': 'visitor=1' };
  const markup = `<link rel=stylesheet href=/a.css><img src=/a.png><video src=/a.mp4></video>
    <p style="font-family: A">Please enable JavaScript.</p><script type=module src=/old.js></script>
    <style>@font-face { font-family: A; src: url(/a.woff) }</style>`;
  const site = await siteOf(t, {
    '/': shell('document.cookie = "a=1"; alert(1); window.show = show;', markup),
    '/old.js': { status: 302, headers: { location: '/v2/app.js', ...cookie } },
    '/v2/app.js': typed('text/javascript', 'import "./story.js"', cookie),
    '/v2/story.js': typed(
      'text/javascript',
      `const story = await fetch('${api.url}/story', { headers: { authorization: 'Bearer a' } });
      show(await story.text());`,
    ),
  });
  const { home, read } = readerFor(t, [site, api]);

  const { title, text } = await read();
  assert.deepEqual([title, text], ['Tides', `${PROSE} 潮汐`]);
  assert.deepEqual(pathsOf(site), ['/robots.txt', '/', '/old.js', '/v2/app.js', '/v2/story.js']);
  for (const { headers } of [...site.requests, ...api.requests]) {
    assert.match(headers['user-agent'], /^human-harness/);
    assert.deepEqual([headers.cookie, headers.authorization], [undefined, undefined]);
  }

  await until(() => processesOf(home).length === 0);
  assert.deepEqual(readdirSync(home.env.TMPDIR), []);
});

test('a server that is not allowed gets no connection, by any way that a page has', async (t) => {
  const { contacts, port, udpPort } = await forbiddenServer(t);
  const blocked = await siteOf(t, {});
  const url = `http://127.0.0.1:${port}/`;
  const ways = [
    `fetch('${url}'); fetch('http://localhost:${port}/'); fetch('/away'); fetch('${blocked.url}')`,
    `fetch('${url}', { method: 'POST', keepalive: true }); navigator.sendBeacon('${url}')`,
    `import('${url}'); new EventSource('${url}'); new Image().src = '${url}'`,
    `new WebSocket('ws://127.0.0.1:${port}'); new WebSocket('ws://localhost:${port}')`,
    `new WebTransport('https://127.0.0.1:${udpPort}')`,
    `const peer = new RTCPeerConnection({ iceServers: [{ username: 'a', credential: 'a', urls: [
      'stun:127.0.0.1:${udpPort}', 'turn:127.0.0.1:${udpPort}', 'turn:127.0.0.1:${port}?transport=tcp',
    ] }] });
    peer.createDataChannel('a');
    peer.setLocalDescription().then(async () => {
      const sdp = peer.localDescription.sdp.replace('actpass', 'active');
      await peer.setRemoteDescription({ type: 'answer', sdp });
      for (const to of ['udp 9 127.0.0.1 ${udpPort} typ host', 'tcp 9 127.0.0.1 ${port} typ host tcptype passive'])
        peer.addIceCandidate({ sdpMid: '0', candidate: 'candidate:1 1 ' + to });
    })`,
    `new Worker(URL.createObjectURL(new Blob(['fetch("${url}")'])))`,
    `new SharedWorker('/worker.js')`,
    `navigator.serviceWorker.register('/worker.js')`,
    `window.open('${url}')`,
    `document.forms[0].submit()`,
    `document.links[0].click()`,
    `setTimeout(() => (location = '${url}'), 500)`,
  ];
  const links = ['preconnect', 'dns-prefetch', 'prefetch', 'modulepreload', 'stylesheet', 'icon'];
  const rules = { prefetch: [{ urls: [`${url}a`] }], prerender: [{ urls: [`${url}b`] }] };
  const markup = `${links.map((rel) => `<link rel=${rel} href=${url}>`).join('')}
    <script type=speculationrules>${JSON.stringify(rules)}</script><script src=${url}></script>
    <iframe src=${url}></iframe><iframe sandbox=allow-scripts srcdoc="<script src=${url}></script>">
    </iframe><object data=${url}></object><form action=${url} target=_blank></form>
    <a href=${url} ping=${url} target=_blank></a>
    ${ways.map((way) => `<script>${way}</script>`).join('')}`;
  const site = await siteOf(t, {
    '/': shell(`setTimeout(() => { ${SHOW_PROSE} }, 2000)`, markup),
    '/away': { status: 302, headers: { location: url } },
    '/worker.js': typed('text/javascript', `fetch('${url}')`),
  });

  const { read } = readerFor(t, [site, blocked], { web: { blocklist: [blocked.host] } });
  assert.equal((await read()).text, PROSE);
  assert.ok(pathsOf(site).includes('/away'));
  assert.deepEqual([contacts, blocked.requests], [[], []]);
});

test("a page cannot read another site's answer, even through its own redirect", async (t) => {
  const other = await siteOf(t, { '/': typed('text/plain', `Private. ${PROSE}`) });
  const site = await siteOf(t, {
    '/': shell(`fetch('/away').then((got) => got.text()).then(show, () => show('${PROSE}'))`),
    '/away': { status: 302, headers: { location: other.url } },
  });
  assert.equal((await readerFor(t, [site, other]).read()).text, PROSE);
});

test('a page gets 100 requests and about 20 MB, and posts nothing', async (t) => {
  async function countRequests(body) {
    const site = await siteOf(t, {
      '/': shell(`fetch('/part', { method: 'POST' });
        const parts = Array.from({ length: 150 }, (_, index) => fetch('/part?' + index));
        Promise.allSettled(parts).then(() => show('${PROSE}'))`),
      '/part': { body },
    });
    assert.equal((await readerFor(t, [site]).read()).text, PROSE);
    assert.ok(site.requests.every(({ method }) => method === 'GET'));
    return pathsOf(site).filter((path) => path.startsWith('/part')).length;
  }

  assert.equal(await countRequests('a'), 100);
  assert.ok((await countRequests('a'.repeat(2_500_000))) < 12);
  assert.ok((await countRequests('a'.repeat(3_500_000))) < 12);
});

test('a login that scripts build is not read', async (t) => {
  const site = await siteOf(t, { '/': shell('show("Please sign in to read this story.")') });
  assert.match((await readerFor(t, [site]).read()).reason, /only asks for a login/);
});

test('a page that shows only "sign in" while it loads is still read', async (t) => {
  const site = await siteOf(t, {
    '/': shell(`show('Sign in to save stories.'); setTimeout(show, 1000, '${PROSE}')`),
  });
  assert.equal((await readerFor(t, [site]).read()).text, PROSE);
});

test('a script that never ends is stopped with its browser', async (t) => {
  const site = await siteOf(t, { '/': shell('for (;;);') });
  const { home, read } = readerFor(t, [site], { browser: { seconds: 1 } });

  assert.match((await read()).reason, /did not finish in 1 s/);
  await until(() => processesOf(home).length === 0);
  assert.deepEqual(readdirSync(home.env.TMPDIR), []);
});

test('the browser ends when hh is killed', async (t) => {
  const site = await siteOf(t, { '/': shell('setInterval(() => fetch("/tick"), 200)') });
  const { home } = readerFor(t, [site]);
  const { child } = home.start('read', site.url);

  await until(() => pathsOf(site).includes('/tick'));
  child.kill('SIGKILL');
  await until(() => processesOf(home).length === 0);
});
