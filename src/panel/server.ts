// The panel's HTTP server. It listens on the loopback address, and checks every request with the guard.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Context } from '../kernel.ts';
import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { createChangeStream } from './changes.ts';
import { createGuard } from './guard.ts';
import { readBody, respond, setSecurityHeaders, statusOf } from './http.ts';
import type { Route, Serving } from './types.ts';

async function listen(port: number): Promise<Server> {
  const server = createServer().listen(port, '127.0.0.1');

  await once(server, 'listening').catch((error: unknown) => {
    const code = codeOf(error);
    const cause = code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${code})`;
    throw new Fault('port', `Port ${port} ${cause}. Name another: hh serve PORT`);
  });
  return server;
}

export async function startServer(
  ctx: Context,
  routes: () => readonly Route[],
  { port, ask }: Serving,
) {
  const server = await listen(port);
  const close = () => void server.close().closeAllConnections();
  ctx.effect(() => close);

  const guard = createGuard(ctx.store.folder, (server.address() as AddressInfo).port);
  const subscribe = createChangeStream(ctx);

  async function handle(request: IncomingMessage, response: ServerResponse) {
    const { pathname, searchParams } = new URL(`http://panel/${request.url?.slice(1)}`);
    const { method } = request;

    if (guard.isForeign(request)) throw new Fault('refused', 'This did not come from the panel.');
    if (method === 'GET' && guard.isToken(searchParams.get('token'))) {
      return response.writeHead(303, { location: '/', 'set-cookie': guard.setCookie }).end();
    }
    if (!guard.hasCookie(request)) {
      throw new Fault('refused', 'Open the link that "hh serve" printed.');
    }
    if (pathname === '/events') return subscribe(response);

    const route = routes().find((one) => one.path === pathname && (one.method ?? 'GET') === method);
    if (!route) throw new Fault('absent', 'There is nothing here.');
    if (method !== 'GET' && ctx.time.simulated) {
      throw new Fault('refused', 'A simulated life can only be looked at.');
    }

    const visit = { query: Object.fromEntries(searchParams), body: await readBody(request), ask };
    ctx.store.refresh();
    respond(response, 200, await ctx.time.unlessStuck(route.path, route.handle(visit)));
  }

  server.on('request', (request, response) => {
    setSecurityHeaders(response);

    handle(request, response).catch((error: unknown) => {
      response.setHeader('connection', 'close');
      respond(response, statusOf(error), ctx.net.scrub(messageOf(error)));
    });
  });
  return { link: guard.link, close };
}
