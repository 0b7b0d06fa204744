// Which proxy a request goes through, if any.
import { isListed, isLocal, webUrl } from '../lib/address.ts';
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
