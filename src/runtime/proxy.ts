// Chooses the proxy for a request, from the config and the environment.

import { isListed, isLocal, parseHttpUrl } from '../lib/address.ts';
import { faultFrom } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import type { Settings } from './config.ts';

type Environment = Record<string, string | undefined>;

/** Returns undefined for no proxy. Private hosts, such as local model servers, never use one. */
export function proxyFor(
  url: URL,
  web: Pick<Settings['web'], 'proxy' | 'allowHosts'>,
  env: Environment,
): URL | undefined {
  if (web.proxy === false || isLocal(url) || isListed(url, web.allowHosts)) return undefined;
  if (web.proxy) return new URL(web.proxy);

  const readVariable = (name: string) => env[name] || env[name.toUpperCase()];
  const noProxyHosts =
    readVariable('no_proxy')
      ?.split(/[\s,]+/)
      .filter(Boolean) ?? [];
  const variable = [`${url.protocol.slice(0, -1)}_proxy`, 'all_proxy'].find(readVariable);
  if (!variable || noProxyHosts.includes('*') || isListed(url, noProxyHosts)) return undefined;

  const value = `${readVariable(variable)}`;
  const proxy = parseHttpUrl(value.includes('://') ? value : `http://${value}`);
  if (proxy) return proxy;

  const message = t`${variable.toUpperCase()} is not an http or https proxy.`;
  throw faultFrom('unreachable', { message, fix: t`Set web.proxy to an HTTP proxy, or to false` });
}
