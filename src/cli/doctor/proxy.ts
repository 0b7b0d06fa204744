// Checks the proxy that requests would take. It only knocks there, and asks it for nothing.
import { once } from 'node:events';
import { connect } from 'node:net';
import { hostOf } from '../../lib/address.ts';
import { withDeadline } from '../../lib/deadline.ts';
import { codeOf } from '../../lib/fault.ts';
import { SECOND } from '../../lib/units.ts';
import type { Config } from '../../runtime/config.ts';
import { proxyFor } from '../../runtime/proxy.ts';
import { type Finding, fault, ok } from './finding.ts';

const KNOCK_MS = 3 * SECOND;
/** They stand for any public site, and are never requested. */
const ANY_SITE = ['https://example.org', 'http://example.org'];

async function knock(proxy: URL, setting: string): Promise<Finding> {
  const port = Number(proxy.port) || (proxy.protocol === 'https:' ? 443 : 80);
  const socket = connect(port, hostOf(proxy));

  // Only its host is ever shown: the rest of its address may hold a password.
  try {
    await withDeadline(KNOCK_MS, 'connecting', once(socket, 'connect'));
    return ok(`${proxy.host}, from ${setting}, takes connections`);
  } catch (error) {
    const fix = `Start it, correct ${setting}, or set web.proxy to false.`;
    return fault(`The proxy ${proxy.host} cannot be reached (${codeOf(error)}).`, fix);
  } finally {
    socket.destroy();
  }
}

export async function checkProxy({ web }: Config): Promise<Finding[]> {
  const found = ANY_SITE.flatMap((site) => proxyFor(new URL(site), web, process.env) ?? []);
  const proxies = [...new Map(found.map((proxy) => [proxy.origin, proxy])).values()];
  if (proxies.length === 0) return [ok('none: requests go direct')];

  const setting = web.proxy ? 'web.proxy' : 'HTTPS_PROXY, HTTP_PROXY or ALL_PROXY';
  return Promise.all(proxies.map((proxy) => knock(proxy, setting)));
}
