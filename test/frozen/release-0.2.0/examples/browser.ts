// A reader for pages that are empty until their scripts run. It runs them in an installed Chromium,
// which has no way to the network: each request comes here, and is made by `ctx.world.fetch`.
//
//   { "plugins": { "browser": {} } }
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import type { Duplex } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import type { Context, Reader } from 'human-harness';

type Download = Parameters<Reader['read']>[0];
type Chromium = ReturnType<typeof launch>;
type Options = { path?: string; sandbox: boolean; seconds: number };
type Reply = { status: number; headers?: Record<string, string | undefined>; body?: Uint8Array };
type Fields = Record<string, string>;
type Request = { url: string; method: string; headers: Fields };
type Paused = { requestId: string; resourceType: string; request: Request };

const LIMITS = { requests: 100, atOnce: 4, bytes: 20_000_000, messageLength: 50_000_000 };
/** How long a text, or the lack of one, must stay the same with no request open to be final. */
const SETTLED_MS = 1000;
const EMPTY_MS = 5000;
const POLL_MS = 250;
/** After its time is up, a page has this long to show what it has. */
const GRACE_MS = 3000;
const NOT_INSTALLED =
  'a page needs scripts, but Chromium was not found: install it, or set plugins.browser.path';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome'];
const MAC_PROGRAM = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
const FLAGS = [
  // No name or IP address resolves, the proxy's included, and nothing may go round the proxy.
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--proxy-server=http://nowhere.invalid',
  '--proxy-bypass-list=<-loopback>',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--disable-features=WebRtcHideLocalIpsWithMdns,MediaRouter,HttpsUpgrades',
  '--headless',
  '--remote-debugging-pipe',
  '--no-first-run',
  '--disable-quic',
  '--disable-gpu',
  '--mute-audio',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-extensions',
  '--disable-breakpad',
  '--password-store=basic',
  '--use-mock-keychain',
  '--js-flags=--max-old-space-size=512',
];
/** Scripts run, but get no popups, dialogs, downloads, forms, frames or workers. */
const POLICY = "sandbox allow-scripts allow-same-origin; child-src 'none'; object-src 'none'";
const PASSED_HEADERS = /^(?:content-type|access-control-allow-(?:origin|credentials))$/;
const ANY_ORIGIN = { 'access-control-allow-origin': '*' };
const EMPTY_STYLE = { 'content-type': 'text/css', ...ANY_ORIGIN };
/** The markup of a login or a captcha. */
const WALL = /type=["']?password|class=["']?[\w -]{0,99}\b(?:g-recaptcha|h-captcha|cf-turnstile)/i;

export const name = 'browser';
export const inject = ['config', 'toolkit', 'time', 'health', 'world'];

function findProgram(path?: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const places = (program: string) => folders.map((folder) => resolve(folder, program));
  return (path ? [path] : [...PROGRAMS, MAC_PROGRAM]).flatMap(places).find(existsSync);
}

/** Starts Chromium with an empty profile and no credentials, and speaks the DevTools protocol. */
function launch(program: string, sandbox: boolean, seconds: number) {
  const cwd = mkdtempSync(join(tmpdir(), 'hh-browser-'));
  const flags = [...FLAGS, `--user-data-dir=${cwd}`, ...(sandbox ? [] : ['--no-sandbox'])];
  const child = spawn(program, [...flags, 'about:blank'], {
    cwd,
    env: { PATH: process.env.PATH, HOME: cwd, TMPDIR: cwd },
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
    detached: true,
  });
  const [, , log, input, output] = child.stdio as unknown as Duplex[];
  const answers: ((message: { result?: unknown; error?: { message: string } }) => void)[] = [];
  let unread = '';
  let logged = '';

  const exited = new Promise((done) => child.on('exit', done).on('error', done));
  const removed = exited.then(() => rm(cwd, { recursive: true, maxRetries: 5 })).catch(() => {});
  const failed = new Promise<never>((_, reject) => {
    const timeout = new Error(`its scripts did not finish in ${seconds} s`);
    setTimeout(reject, seconds * 1000 + GRACE_MS, timeout).unref();
    child.on('error', reject).on('close', () => {
      const hint = /sandbox/i.test(logged) ? ': it cannot use its sandbox here (docs/WEB.md)' : '';
      reject(new Error(`Chromium ended early${hint}`));
    });
  });
  for (const pipe of [log, input, output]) pipe?.on('error', () => {});
  log?.on('data', (chunk) => (logged = `${logged}${chunk}`.slice(0, 4000)));
  failed.catch(() => {});

  output?.setEncoding('utf8').on('data', (chunk: string) => {
    const texts = chunk.split('\0');
    texts[0] = unread + texts[0];
    unread = texts.pop() ?? '';
    if (unread.length > LIMITS.messageLength) output.destroy();

    for (const message of texts.map((text) => JSON.parse(text))) {
      if (message.method === 'Fetch.requestPaused') child.emit('request', message.params);
      else answers[message.id]?.(message);
    }
  });

  function send<T>(method: string, params: object, sessionId?: string): Promise<T> {
    const answered = new Promise<T>((done, reject) => {
      input?.write(`${JSON.stringify({ id: answers.length, method, params, sessionId })}\0`);
      answers.push(({ result, error }) =>
        error ? reject(new Error(`Chromium failed: ${error.message}`)) : done(result as T),
      );
    });
    return Promise.race([failed, answered]);
  }

  function end() {
    try {
      if (child.pid) process.kill(-child.pid, 'SIGKILL');
    } catch {
      // Its process group has already ended.
    }
    return removed;
  }
  return { child, send, end };
}

/** Answers the page's requests, within the limits. `undefined` refuses one. */
function createGateway({ world, config, toolkit }: Context, page: Download, { child }: Chromium) {
  const lanes: Promise<unknown>[] = [];
  const redirected = new Map<string, Reply>();
  const used = { documents: 0, requests: 0, bytes: 0 };

  async function get({ url, headers: asked }: Request): Promise<Reply | undefined> {
    if (child.signalCode || used.bytes >= LIMITS.bytes) return undefined;

    const { Accept: accept = '*/*', Origin: origin } = asked;
    const options = { partOf: page.url, headers: { accept, ...(origin && { origin }) } };
    const got = await world.fetch(url, { ...options, tolerate: () => true }).catch((error) => {
      if (toolkit.codeOf(error) === 'too-large') used.bytes += config.web.maxBytes;
    });
    if (!got) return undefined;

    used.bytes += got.body.length;
    const passed = Object.entries(got.headers).filter(([key]) => PASSED_HEADERS.test(key));
    const reply = { status: got.status, headers: Object.fromEntries(passed), body: got.body };
    const [location = ''] = got.url.split('#');
    if (location === url) return reply;

    // Chromium must see the redirect, or it would count another site's answer as this one's.
    redirected.set(location, reply);
    return { status: 302, headers: { location, ...ANY_ORIGIN } };
  }

  return async ({ resourceType, request }: Paused): Promise<Reply | undefined> => {
    if (resourceType === 'Document' && used.documents++ === 0) {
      const headers = { 'content-type': page.contentType, 'content-security-policy': POLICY };
      return { status: 200, headers, body: page.bytes };
    }
    // Styles change no text, but some pages stop if one fails to load.
    if (resourceType === 'Stylesheet') return { status: 200, headers: EMPTY_STYLE };
    // A script's own headers are never sent, so the site need not be asked about them.
    if (request.method === 'OPTIONS') {
      const asked = request.headers['Access-Control-Request-Headers'];
      return { status: 204, headers: { ...ANY_ORIGIN, 'access-control-allow-headers': asked } };
    }
    if (request.method !== 'GET' || !/^(?:Script|XHR|Fetch)$/.test(resourceType)) return undefined;
    if (redirected.has(request.url)) return redirected.get(request.url);
    if (used.requests >= LIMITS.requests) return undefined;

    const lane = used.requests++ % LIMITS.atOnce;
    const reply = Promise.resolve(lanes[lane]).then(() => get(request));
    lanes[lane] = reply;
    return reply;
  };
}

/** Opens the page. `look` gives its HTML as it is now, and whether a request is open. */
async function open(chromium: Chromium, url: string, gateway: ReturnType<typeof createGateway>) {
  let sessionId: string | undefined;
  const send = <T = Fields>(method: string, args = {}) => chromium.send<T>(method, args, sessionId);
  let waiting = 0;

  async function answer(paused: Paused) {
    const { requestId } = paused;
    const reply = await gateway(paused);
    if (!reply) return send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });

    const headers = Object.entries(reply.headers ?? {}).filter(([, value]) => value);
    return send('Fetch.fulfillRequest', {
      requestId,
      responseCode: reply.status,
      responseHeaders: headers.map(([name, value]) => ({ name, value })),
      body: Buffer.from(reply.body ?? []).toString('base64'),
    });
  }

  chromium.child.on('request', async (paused: Paused) => {
    waiting++;
    await answer(paused).catch(() => {});
    waiting--;
  });
  const { targetId } = await send('Target.createTarget', { url: 'about:blank' });
  ({ sessionId } = await send('Target.attachToTarget', { targetId, flatten: true }));
  await send('Fetch.enable');
  const { frameId } = await send('Page.navigate', { url });
  // In a world of its own, the page's scripts cannot replace what reads the page.
  const { executionContextId: contextId } = await send('Page.createIsolatedWorld', { frameId });

  return async function look(maxLength: number) {
    const expression = `document.documentElement.outerHTML.slice(0, ${maxLength})`;
    const { result } = await send<{ result: Fields }>('Runtime.evaluate', {
      expression,
      contextId,
    });
    return { bytes: Buffer.from(result.value ?? ''), isLoading: waiting > 0 };
  };
}

export function apply(ctx: Context) {
  const { path, sandbox, seconds } = ctx.config.options<Options>(name, {
    type: 'object',
    properties: {
      path: { type: 'string' },
      sandbox: { type: 'boolean', default: true },
      seconds: { type: 'number', minimum: 1, maximum: 120, default: 30 },
    },
  });

  /** Reads with the reader that would otherwise take the page. An empty shell gives undefined. */
  async function readAsItIs(page: Download) {
    try {
      return await ordinaryReader(page)?.read(page);
    } catch (error) {
      const isShell = ctx.toolkit.codeOf(error) === 'needs-scripts';
      if (isShell && !WALL.test(Buffer.from(page.bytes).toString())) return undefined;
      throw error;
    }
  }

  function ordinaryReader(page: Download) {
    const readers = ctx.world.readers.all();
    const own = readers.findIndex((reader) => reader.name === name);
    return readers.slice(0, own).findLast((reader) => reader.accepts(page));
  }

  async function readWithScripts(chromium: Chromium, page: Download) {
    const lastLookAt = performance.now() + seconds * 1000;
    const look = await open(chromium, page.url, createGateway(ctx, page, chromium));
    let last = { text: '', since: performance.now() };

    for (;;) {
      await delay(POLL_MS);
      const { bytes, isLoading } = await look(ctx.config.web.maxBytes);
      const reading = readAsItIs({ ...page, bytes, contentType: 'text/html; charset=utf-8' });
      // A half-built page can look like a login, so only the last look may fail.
      const text = (await reading.catch(() => {}))?.text ?? '';
      const now = performance.now();
      if (isLoading || text !== last.text) last = { text, since: now };
      if (now > lastLookAt || now > last.since + (text ? SETTLED_MS : EMPTY_MS)) return reading;
    }
  }

  ctx.world.readers.define({
    name,
    // An attachment or a private file is never run, because its scripts could send it away.
    accepts: (page) =>
      !ctx.time.simulated && /^https?:/.test(page.url) && ordinaryReader(page)?.name === 'html',

    async read(page) {
      const article = await readAsItIs(page);
      if (article || !/<script/i.test(Buffer.from(page.bytes).toString())) return article ?? {};

      const program = findProgram(path);
      if (!program) {
        ctx.health.report(name, NOT_INSTALLED);
        throw new Error(NOT_INSTALLED);
      }

      ctx.health.clear(name);
      const chromium = launch(program, sandbox, seconds);
      const end = ctx.effect(() => chromium.end);
      return (await readWithScripts(chromium, page).finally(end)) ?? {};
    },
  });
}
