// One HTTP exchange on `node:http`, with a deadline and a size cap. It follows no redirect.
import { lookup as resolveName } from 'node:dns';
import type { IncomingMessage, RequestOptions } from 'node:http';
import { isIP, type LookupFunction } from 'node:net';
import { pipeline, type Readable } from 'node:stream';
import { hostOf } from '../lib/address.ts';
import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { SECOND } from '../lib/units.ts';
import { clientFor, through } from './tunnel.ts';

export interface Exchange {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body?: string;
  timeoutMs: number;
  /** Counted after decompression. */
  maxBytes: number;
  signal: AbortSignal;
  proxy?: URL;
  /** Throws to refuse the address that is about to be dialled. */
  guard?(address: string): void;
}

export interface RawResponse {
  status: number;
  headers: Record<string, string | undefined>;
  body: Buffer;
}

export type Transport = (exchange: Exchange) => Promise<RawResponse>;

const CAUSES: Record<string, string> = {
  ECONNREFUSED: 'nothing is listening there',
  ENOTFOUND: 'there is no such host',
  EAI_AGAIN: 'its name cannot be looked up',
  ECONNRESET: 'the connection was cut',
  Z_DATA_ERROR: 'its compression is corrupt',
};

/** Checks the very addresses that the socket will use, so no second look-up can differ. */
function guardedLookup(guard: (address: string) => void): LookupFunction {
  return (host, options, done) => {
    resolveName(host, { ...options, all: true }, (error, found) => {
      try {
        if (error) throw error;
        for (const { address } of found) guard(address);
      } catch (refusal) {
        return done(refusal as Error, []);
      }
      if (options.all) done(null, found);
      else done(null, found[0]?.address ?? '', found[0]?.family);
    });
  };
}

async function decompressed(response: IncomingMessage): Promise<Readable> {
  const encoding = response.headers['content-encoding']?.toLowerCase() ?? '';
  const isEmpty = response.statusCode === 304 || response.headers['content-length'] === '0';
  if (isEmpty || !/^(x-)?gzip$|^deflate$|^br$/.test(encoding)) return response;

  const zlib = await import('node:zlib');
  return pipeline(
    response,
    encoding === 'br' ? zlib.createBrotliDecompress() : zlib.createUnzip(),
    () => {},
  );
}

async function readBody(response: IncomingMessage, { url, maxBytes }: Exchange): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;

  for await (const chunk of await decompressed(response)) {
    size += chunk.length;
    if (size > maxBytes) {
      throw new Fault('too-large', `${url.host} sent more than the limit of ${maxBytes} bytes`);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Resolves once the head of the response is in. */
async function dial(exchange: Exchange, onConnect: () => void): Promise<IncomingMessage> {
  const { url, method, headers, body, signal, guard, proxy } = exchange;
  const isSecure = url.protocol === 'https:';
  const { request } = await clientFor(proxy && !isSecure ? proxy : url);

  // Node makes no look-up for a literal address.
  if (isIP(hostOf(url))) guard?.(hostOf(url));

  // A proxy looks the name up itself, out of our sight.
  const route: RequestOptions = proxy
    ? await through(proxy, url, signal)
    : { lookup: guard && guardedLookup(guard) };
  const options = {
    agent: false,
    ...route,
    method,
    headers: { ...headers, ...route.headers },
    signal,
  };

  return new Promise((resolve, reject) => {
    request(url, options, resolve)
      .on('socket', (socket) => socket.once(isSecure ? 'secureConnect' : 'connect', onConnect))
      .on('error', reject)
      .end(body);
  });
}

/** A fault whose code tells whether the other side may have received the request. */
function faultOf(cause: unknown, { url, proxy }: Exchange, hasConnected: boolean): Fault {
  if (codeOf(cause) === 'stopped' && !hasConnected) {
    return new Fault('stopped', messageOf(cause), { usd: 0, unsent: true });
  }
  if (cause instanceof Fault && (hasConnected || cause.code !== 'timeout')) return cause;

  const why = CAUSES[codeOf(cause)] ?? messageOf(cause);
  if (hasConnected) return new Fault('dropped', `${url.host} gave no whole answer: ${why}`);

  const way = proxy ? ` through the proxy ${proxy.host}` : '';
  return new Fault('unreachable', `${url.host} cannot be reached${way}: ${why}`);
}

export const send: Transport = async (exchange) => {
  const { url, timeoutMs, signal } = exchange;
  const ender = new AbortController();
  let hasConnected = false;

  const stop = () => ender.abort(new Fault('stopped', 'stopped while waiting for an answer'));
  const late = `${url.host} did not finish answering in ${timeoutMs / SECOND} s`;
  const timer = setTimeout(() => ender.abort(new Fault('timeout', late)), timeoutMs);
  signal.addEventListener('abort', stop);
  if (signal.aborted) stop();

  try {
    const response = await dial({ ...exchange, signal: ender.signal }, () => (hasConnected = true));
    return {
      status: response.statusCode ?? 0,
      headers: response.headers as RawResponse['headers'],
      body: await readBody(response, exchange),
    };
  } catch (error) {
    throw faultOf(ender.signal.aborted ? ender.signal.reason : error, exchange, hasConnected);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
    ender.abort();
  }
};
