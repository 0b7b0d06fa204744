// The panel's HTTP server. It listens on this machine only, and every request passes the guard.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Context } from '../kernel.ts';
import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { Html } from '../lib/html.ts';
import { isRecord, parseJson } from '../lib/validate.ts';
import { createChanges } from './changes.ts';
import { createGuard } from './guard.ts';
import { Asset, type Route, type Serving, type Visit } from './types.ts';

const MAX_BODY_BYTES = 64 * 1024;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
];

const HEADERS = {
  'content-security-policy': POLICY.join('; '),
  'x-content-type-options': 'nosniff',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'cache-control': 'no-store',
};

const STATUSES: Record<string, number> = {
  usage: 400,
  refused: 403,
  absent: 404,
  'too-large': 413,
};

function assetOf(result: unknown): Asset {
  if (result instanceof Asset) return result;
  if (result instanceof Html) return new Asset('text/html', result.markup);
  if (typeof result === 'string') return new Asset('text/plain', result);
  return new Asset('application/json', JSON.stringify(result ?? null));
}

function respond(response: ServerResponse, status: number, { type, body }: Asset) {
  response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body);
}

async function bodyOf(request: IncomingMessage): Promise<Visit['body']> {
  const chunks: Buffer[] = [];
  let size = 0;

  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) throw new Fault('too-large', 'The body is over the limit of 64 KB.');
    chunks.push(chunk);
  }

  const body = size === 0 ? {} : parseJson(Buffer.concat(chunks).toString());
  if (!isRecord(body)) throw new Fault('usage', 'The body must be a JSON object.');
  return body;
}

export async function serve(ctx: Context, routes: () => readonly Route[], serving: Serving) {
  const server = createServer().listen(serving.port, '127.0.0.1');
  await once(server, 'listening').catch((error: unknown) => {
    const cause =
      codeOf(error) === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${codeOf(error)})`;
    throw new Fault('port', `Port ${serving.port} ${cause}. Name another: hh serve PORT`);
  });

  const close = () => void server.close().closeAllConnections();
  ctx.effect(() => close);

  const guard = createGuard(ctx.store.folder, (server.address() as AddressInfo).port);
  const subscribe = createChanges(ctx);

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

    const body = await bodyOf(request);
    ctx.store.refresh();
    const visit = { query: Object.fromEntries(searchParams), body, ask: serving.ask };
    respond(response, 200, assetOf(await ctx.time.unlessStuck(route.path, route.handle(visit))));
  }

  server.on('request', (request, response) => {
    for (const [header, value] of Object.entries(HEADERS)) response.setHeader(header, value);

    handle(request, response).catch((error: unknown) => {
      response.setHeader('connection', 'close');
      respond(response, STATUSES[codeOf(error)] ?? 500, assetOf(ctx.net.scrub(messageOf(error))));
    });
  });
  return { link: guard.link, close };
}
