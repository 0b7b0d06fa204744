// Which proxy a request goes through, if any, and the tunnel that https needs.
import { once } from 'node:events';
import type { RequestOptions } from 'node:http';
import { isIP, type Socket } from 'node:net';
import { hostOf, isListed, isLocal, webUrl } from '../lib/address.ts';
import { Fault } from '../lib/fault.ts';
import type { Settings } from './config.ts';

type Environment = Record<string, string | undefined>;

/** Private hosts, local model servers among them, always go direct. */
export function proxyFor(
  url: URL,
  web: Pick<Settings['web'], 'proxy' | 'allowHosts'>,
  env: Environment,
): URL | undefined {
  if (web.proxy === false || isLocal(url) || isListed(url, web.allowHosts)) return undefined;
  if (web.proxy) return new URL(web.proxy);

  const read = (name: string) => env[name] || env[name.toUpperCase()];
  const exempt =
    read('no_proxy')
      ?.split(/[\s,]+/)
      .filter(Boolean) ?? [];
  const variable = [`${url.protocol.slice(0, -1)}_proxy`, 'all_proxy'].find(read);
  if (!variable || exempt.includes('*') || isListed(url, exempt)) return undefined;

  const value = `${read(variable)}`;
  const proxy = webUrl(value.includes('://') ? value : `http://${value}`);
  if (proxy) return proxy;

  const fix = 'Set web.proxy to an HTTP proxy, or to false';
  throw new Fault('unreachable', `${variable.toUpperCase()} is not an http or https proxy. ${fix}`);
}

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
