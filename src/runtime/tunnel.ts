// Routes a request through an HTTP proxy: http with an absolute URL, https with a CONNECT tunnel.

import { once } from 'node:events';
import type { RequestOptions } from 'node:http';
import { isIP, type Socket } from 'node:net';
import { hostOf } from '../lib/address.ts';
import { t } from '../lib/translate.ts';
import { SECOND } from '../lib/units.ts';

/**
 * Node gives up on each of a host's addresses but the last after 250 ms, which a slow link exceeds.
 * This leaves time to resend a lost packet twice.
 */
export const CONNECT_OPTIONS = { autoSelectFamilyAttemptTimeout: 5 * SECOND };

export async function httpModuleFor({ protocol }: URL) {
  return protocol === 'https:' ? import('node:https') : import('node:http');
}

/** Returns the options that send a request through the proxy. For https, opens the tunnel. */
export async function proxyOptions(
  proxy: URL,
  url: URL,
  signal: AbortSignal,
): Promise<RequestOptions> {
  const credentials = `${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`;
  const authorization = proxy.username && {
    'proxy-authorization': `Basic ${Buffer.from(credentials).toString('base64')}`,
  };
  const toProxy = {
    protocol: proxy.protocol,
    hostname: hostOf(proxy),
    port: proxy.port || (proxy.protocol === 'https:' ? 443 : 80),
    agent: false,
    ...CONNECT_OPTIONS,
  };

  if (url.protocol === 'http:') {
    return {
      ...toProxy,
      path: url.origin + url.pathname + url.search,
      headers: { host: url.host, ...authorization },
    };
  }

  const target = `${url.hostname}:${url.port || 443}`;
  const { request } = await httpModuleFor(proxy);
  const connectRequest = request({
    ...toProxy,
    method: 'CONNECT',
    path: target,
    headers: { host: target, ...authorization },
    signal,
  });
  const [{ statusCode }, socket] = (await once(connectRequest.end(), 'connect')) as [
    { statusCode?: number },
    Socket,
  ];

  socket.on('error', () => {}); // The TLS socket that wraps it reports the same error.
  signal.addEventListener('abort', () => socket.destroy());
  if (statusCode !== 200) throw new Error(t`the proxy answered ${statusCode}`);

  const { connect } = await import('node:tls');
  const host = hostOf(url);
  return {
    agent: undefined,
    headers: { host: url.host },
    createConnection: () => connect({ socket, host, servername: isIP(host) ? undefined : host }),
  };
}
