// Checks the proxy that requests would use. It only opens a connection, and sends no request.

import { once } from 'node:events';
import { connect } from 'node:net';
import { hostOf } from '../../lib/address.ts';
import { withDeadline } from '../../lib/deadline.ts';
import { codeOf } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import { SECOND } from '../../lib/units.ts';
import { loadConfig } from '../../runtime/config.ts';
import type { Paths } from '../../runtime/paths.ts';
import { proxyFor } from '../../runtime/proxy.ts';
import { type Finding, fault, faultsOf, ok } from './finding.ts';

const CONNECT_TIMEOUT_MS = 3 * SECOND;
/** These only select the proxy for a public site. They are never requested. */
const SAMPLE_SITES = ['https://example.org', 'http://example.org'];

/** Its findings show only the proxy's host, because the rest of the address may hold a password. */
async function tryConnection(proxy: URL, setting: string): Promise<Finding> {
  const port = Number(proxy.port) || (proxy.protocol === 'https:' ? 443 : 80);
  const socket = connect(port, hostOf(proxy));

  try {
    await withDeadline(CONNECT_TIMEOUT_MS, 'connecting', once(socket, 'connect'));
    return ok(t`${proxy.host}, from ${setting}, takes connections`);
  } catch (error) {
    const fix = t`Start it, correct ${setting}, or set web.proxy to false.`;
    return fault(t`The proxy ${proxy.host} cannot be reached (${codeOf(error)}).`, fix);
  } finally {
    socket.destroy();
  }
}

export async function checkProxy(paths: Paths): Promise<Finding[]> {
  const { web } = loadConfig(paths, () => {});
  const setting = web.proxy ? 'web.proxy' : t`HTTPS_PROXY, HTTP_PROXY or ALL_PROXY`;

  try {
    const proxies = SAMPLE_SITES.flatMap((site) => proxyFor(new URL(site), web, process.env) ?? []);
    const distinct = [...new Map(proxies.map((proxy) => [proxy.origin, proxy])).values()];
    if (distinct.length === 0) return [ok(t`none: requests go direct`)];

    return await Promise.all(distinct.map((proxy) => tryConnection(proxy, setting)));
  } catch (error) {
    return faultsOf(error, t`Set web.proxy.`);
  }
}
