// Sends one HTTP request with `node:http`, with a timeout and a size cap. Follows no redirects.

import { lookup as dnsLookup } from 'node:dns';
import type { IncomingMessage, RequestOptions } from 'node:http';
import { isIP, type LookupFunction } from 'node:net';
import { pipeline, type Readable } from 'node:stream';
import { hostOf } from '../lib/address.ts';
import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { SECOND } from '../lib/units.ts';
import { CONNECT_OPTIONS, httpModuleFor, proxyOptions } from './tunnel.ts';

export interface TransportRequest {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body?: string | Uint8Array;
  timeoutMs: number;
  /** The cap on the response body, counted after decompression. */
  maxBytes: number;
  signal: AbortSignal;
  proxy?: URL;
  /** Called with each IP address before connecting. Throws to refuse the connection. */
  guard?(address: string): void;
}

export interface RawResponse {
  status: number;
  headers: Record<string, string | undefined>;
  body: Buffer;
}

export type Transport = (outgoing: TransportRequest) => Promise<RawResponse>;

const ERROR_DESCRIPTIONS: Record<string, string> = {
  ECONNREFUSED: t`nothing is listening there`,
  ENOTFOUND: t`there is no such host`,
  EAI_AGAIN: t`its name cannot be looked up`,
  ECONNRESET: t`the connection was cut`,
  ETIMEDOUT: t`the connection timed out`,
  ENETUNREACH: t`there is no route to its network`,
  EHOSTUNREACH: t`there is no route to it`,
  Z_DATA_ERROR: t`its compression is corrupt`,
};

/** Runs the guard in the socket's own DNS lookup, since a second lookup could give other addresses. */
function guardedLookup(guard: (address: string) => void): LookupFunction {
  return (host, options, done) => {
    dnsLookup(host, { ...options, all: true }, (error, addresses) => {
      try {
        if (error) throw error;
        for (const { address } of addresses) guard(address);
      } catch (lookupError) {
        return done(lookupError as Error, []);
      }
      if (options.all) done(null, addresses);
      else done(null, addresses[0]?.address ?? '', addresses[0]?.family);
    });
  };
}

async function decompress(response: IncomingMessage): Promise<Readable> {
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

async function readBody(
  response: IncomingMessage,
  { url, maxBytes }: TransportRequest,
): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;

  for await (const chunk of await decompress(response)) {
    size += chunk.length;
    if (size > maxBytes) {
      throw new Fault('too-large', t`${url.host} sent more than the limit of ${maxBytes} bytes`);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Sends the request. Resolves when the response headers have arrived. */
async function openRequest(
  outgoing: TransportRequest,
  onConnect: () => void,
): Promise<IncomingMessage> {
  const { url, method, headers, body, signal, guard, proxy } = outgoing;
  const isSecure = url.protocol === 'https:';
  const { request } = await httpModuleFor(proxy && !isSecure ? proxy : url);

  // Node skips the DNS lookup for an IP address, so the guard is called here.
  if (isIP(hostOf(url))) guard?.(hostOf(url));

  // A proxy resolves the host name itself, so the guard cannot check the result.
  const route: RequestOptions = proxy
    ? await proxyOptions(proxy, url, signal)
    : { lookup: guard && guardedLookup(guard) };
  const options = {
    agent: false,
    ...CONNECT_OPTIONS,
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

/** If every address of a host fails, Node's error has no message, only one error for each address. */
function reasonOf(cause: unknown): string {
  if (cause instanceof AggregateError && cause.errors.length > 0) {
    return [...new Set(cause.errors.map(reasonOf))].join('; ');
  }
  return ERROR_DESCRIPTIONS[codeOf(cause)] ?? (messageOf(cause) || codeOf(cause));
}

/** Converts an error to a Fault whose code says whether the server may have received the request. */
function toFault(cause: unknown, { url, proxy }: TransportRequest, hasConnected: boolean): Fault {
  if (codeOf(cause) === 'stopped' && !hasConnected) {
    return new Fault('stopped', messageOf(cause), { usd: 0, unsent: true });
  }
  if (cause instanceof Fault && (hasConnected || cause.code !== 'timeout')) return cause;

  const reason = reasonOf(cause);
  if (hasConnected) return new Fault('dropped', t`${url.host} gave no whole answer: ${reason}`);

  const viaProxy = proxy ? t` through the proxy ${proxy.host}` : '';
  return new Fault('unreachable', t`${url.host} cannot be reached${viaProxy}: ${reason}`);
}

export const send: Transport = async (outgoing) => {
  const { url, timeoutMs, signal } = outgoing;
  const controller = new AbortController();
  let hasConnected = false;

  const stop = () => controller.abort(new Fault('stopped', t`stopped while waiting for an answer`));
  const timeoutMessage = t`${url.host} did not finish answering in ${timeoutMs / SECOND} s`;
  const timer = setTimeout(() => controller.abort(new Fault('timeout', timeoutMessage)), timeoutMs);
  signal.addEventListener('abort', stop);
  if (signal.aborted) stop();

  try {
    const response = await openRequest(
      { ...outgoing, signal: controller.signal },
      () => (hasConnected = true),
    );
    return {
      status: response.statusCode ?? 0,
      headers: response.headers as RawResponse['headers'],
      body: await readBody(response, outgoing),
    };
  } catch (error) {
    throw toFault(
      controller.signal.aborted ? controller.signal.reason : error,
      outgoing,
      hasConnected,
    );
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', stop);
    controller.abort();
  }
};
