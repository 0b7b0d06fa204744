// Fetches from the web with manners: the blocklist, the address guard and a delay for each host
// apply to the first request and again to every redirect.
import type { Response } from '../ground/net.ts';
import type { Context } from '../kernel.ts';
import { isListed, isPublicAddress, webUrl } from '../lib/address.ts';
import { Fault } from '../lib/fault.ts';
import { cut } from '../lib/text.ts';

const MAX_REDIRECTS = 5;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export function createWeb({ config, net, time }: Context) {
  const { enabled, blocklist, allowHosts, minDelayMs, maxBytes } = config.web;
  const nextTurn = new Map<string, number>();

  function admit(address: string, base?: URL): URL {
    const url = webUrl(address, base);
    if (!enabled) throw new Fault('refused', 'the web is switched off (web.enabled)');
    if (!url) throw new Fault('refused', `"${cut(address, 80)}" is not an http or https address`);
    if (url.username || url.password)
      throw new Fault('refused', `the address at ${url.host} carries a login`);
    if (isListed(url, blocklist)) throw new Fault('refused', `${url.host} is in web.blocklist`);
    return url;
  }

  function guard(url: URL, address: string) {
    if (isPublicAddress(address) || isListed(url, allowHosts)) return;
    throw new Fault(
      'refused',
      `${url.host} is a private address. To read it, add "${url.host}" to web.allowHosts`,
    );
  }

  async function waitTurn(host: string) {
    const now = time.now();
    for (const [other, at] of nextTurn) if (at <= now) nextTurn.delete(other);

    const turn = nextTurn.get(host) ?? now;
    nextTurn.set(host, turn + minDelayMs);
    if (turn > now) await time.sleep(turn - now);
  }

  /** Resolves only with a success. */
  return async function fetch(address: string): Promise<Response> {
    let url = admit(address);

    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      await waitTurn(url.hostname);
      const response = await net.request(url, {
        maxBytes,
        guard: (dialled) => guard(url, dialled),
      });
      if (response.ok) return response;

      const { status, headers } = response;
      if (!REDIRECTS.has(status) || !headers.location)
        throw new Fault('status', `${url.host} answered ${status}`);
      url = admit(headers.location, url);
    }
    throw new Fault('refused', `${url.host} redirected more than ${MAX_REDIRECTS} times`);
  };
}
