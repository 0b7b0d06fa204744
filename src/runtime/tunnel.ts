// Sends a request by way of an HTTP proxy: http by its whole address, https through a tunnel.
import { once } from 'node:events';
import type { RequestOptions } from 'node:http';
import { isIP, type Socket } from 'node:net';
import { hostOf } from '../lib/address.ts';

export async function clientFor({ protocol }: URL) {
  return protocol === 'https:' ? import('node:https') : import('node:http');
}

/** The options that send a request for `url` by way of the proxy. */
export async function through(proxy: URL, url: URL, signal: AbortSignal): Promise<RequestOptions> {
  const login = `${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`;
  const authorization = proxy.username && {
    'proxy-authorization': `Basic ${Buffer.from(login).toString('base64')}`,
  };
  const toProxy = {
    protocol: proxy.protocol,
    hostname: hostOf(proxy),
    port: proxy.port || (proxy.protocol === 'https:' ? 443 : 80),
    agent: false,
  };

  if (url.protocol === 'http:') {
    return {
      ...toProxy,
      path: url.origin + url.pathname + url.search,
      headers: { host: url.host, ...authorization },
    };
  }

  const target = `${url.hostname}:${url.port || 443}`;
  const { request } = await clientFor(proxy);
  const asking = request({
    ...toProxy,
    method: 'CONNECT',
    path: target,
    headers: { host: target, ...authorization },
    signal,
  });
  const [{ statusCode }, socket] = (await once(asking.end(), 'connect')) as [
    { statusCode?: number },
    Socket,
  ];

  socket.on('error', () => {}); // The encrypted socket on top of it reports the same error.
  signal.addEventListener('abort', () => socket.destroy());
  if (statusCode !== 200) throw new Error(`the proxy answered ${statusCode}`);

  const { connect } = await import('node:tls');
  const host = hostOf(url);
  return {
    agent: undefined,
    headers: { host: url.host },
    createConnection: () => connect({ socket, host, servername: isIP(host) ? undefined : host }),
  };
}
