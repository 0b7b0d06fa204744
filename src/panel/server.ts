// The panel's HTTP server. It checks every request with the guard.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Context } from '../kernel.ts';
import { isLocal } from '../lib/address.ts';
import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { PUBLIC_ASSETS } from './assets.ts';
import { createChangeStream } from './changes.ts';
import { createGuard } from './guard.ts';
import { readBody, respond, setSecurityHeaders, statusOf } from './http.ts';
import { type Refusal, signInPage } from './sign-in.ts';
import type { Route, Serving } from './types.ts';

const LOOPBACK = '127.0.0.1';
const EVERY_ADDRESS = ['0.0.0.0', '::'];

async function listen(port: number, host: string): Promise<Server> {
  const server = createServer().listen(port, host);

  await once(server, 'listening').catch((error: unknown) => {
    const code = codeOf(error);
    if (code === 'EADDRNOTAVAIL')
      throw new Fault('usage', t`${host} is not an address of this machine.`);

    const cause = code === 'EADDRINUSE' ? t`is in use` : t`cannot be opened (${code})`;
    throw new Fault(
      'port',
      t`Port ${port} ${cause}. Name another: hh serve PORT, or hh run --serve --port PORT`,
    );
  });
  return server;
}

const originAt = (host: string, port: number) =>
  new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${port}`).origin;

/** For a server on every address, they are the private IPv4 addresses of this machine. */
function ownOrigins(host: string, port: number): string[] {
  if (!EVERY_ADDRESS.includes(host)) return [originAt(host, port)];

  return Object.values(networkInterfaces())
    .flatMap((addresses = []) => addresses.filter(({ family }) => family === 'IPv4'))
    .map(({ address }) => originAt(address, port))
    .filter((origin) => isLocal(new URL(origin)));
}

/** The owner may paste the whole link in place of the token. */
const tokenIn = (query: URLSearchParams) =>
  /\w{32,}/.exec(query.get('token')?.split('token=').at(-1) ?? '')?.[0];

/** The same place without the token. The path cannot name another host. */
function withoutToken({ pathname, searchParams }: URL): string {
  searchParams.delete('token');
  return pathname.replace(/^\/+/, '/') + (searchParams.size > 0 ? `?${searchParams}` : '');
}

export async function startServer(ctx: Context, routes: () => readonly Route[], serving: Serving) {
  const { host = LOOPBACK, origins = [], ask, command = refuseCommand } = serving;
  const server = await listen(serving.port, host);
  const close = () => void server.close().closeAllConnections();
  ctx.effect(() => close);

  const { port } = server.address() as AddressInfo;
  const shown = [...new Set([...ownOrigins(host, port), ...origins])];
  const local = [LOOPBACK, 'localhost'].map((name) => originAt(name, port));
  const guard = createGuard(ctx.store.folder, port, [...shown, ...local]);
  const subscribe = createChangeStream(ctx);

  /** A person gets a page that says how to get in. A program gets one line. */
  function refuse(request: IncomingMessage, response: ServerResponse, url: URL, why: Refusal) {
    const { locale } = ctx.persona;
    const isPerson = request.method === 'GET' && request.headers.accept?.includes('text/html');
    respond(response, 403, isPerson ? signInPage(locale, why, url) : locale.panel.signIn[why]);
  }

  async function handle(request: IncomingMessage, response: ServerResponse) {
    const url = new URL(`http://panel/${request.url?.slice(1)}`);
    const { pathname, searchParams } = url;
    const { method } = request;

    if (method === 'GET' && PUBLIC_ASSETS.has(pathname)) {
      return respond(response, 200, PUBLIC_ASSETS.get(pathname)?.());
    }
    if (guard.isForeign(request)) return refuse(request, response, url, 'foreign');
    if (method === 'GET' && guard.isToken(tokenIn(searchParams))) {
      const headers = { location: withoutToken(url), 'set-cookie': guard.cookieFor(request) };
      return response.writeHead(303, headers).end();
    }
    if (!guard.hasCookie(request)) {
      const hadToken = searchParams.has('token') || request.headers.cookie?.includes(`hh-${port}=`);
      return refuse(request, response, url, hadToken ? 'wrongToken' : 'noToken');
    }
    if (pathname === '/events') return subscribe(response);

    const route = routes().find((one) => one.path === pathname && (one.method ?? 'GET') === method);
    if (!route) throw new Fault('absent', t`There is nothing here.`);
    if (method !== 'GET' && ctx.time.simulated) {
      throw new Fault('refused', t`A simulated life can only be looked at.`);
    }

    const query = Object.fromEntries(searchParams);
    const visit = { query, body: await readBody(request, route.maxBodyBytes), ask, command };
    ctx.store.refresh();
    ctx.emit('panel/visited', undefined);
    respond(response, 200, await ctx.time.unlessStuck(route.path, route.handle(visit)));
  }

  server.on('request', (request, response) => {
    setSecurityHeaders(response);

    handle(request, response).catch((error: unknown) => {
      response.setHeader('connection', 'close');
      respond(response, statusOf(error), ctx.net.scrub(messageOf(error)));
    });
  });

  const links = shown.map(guard.linkAt);
  return { link: links[0] as string, links, close };
}

async function refuseCommand(): Promise<never> {
  throw new Fault('refused', t`This works only in a panel that "hh" has started.`);
}
