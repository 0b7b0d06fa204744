// Fetches from the web with manners. The blocklist, the address guard, robots.txt and the turn at
// each host apply to the first request, and again to every redirect.

import type { Context } from '../../../kernel.ts';
import { Fault } from '../../../lib/fault.ts';
import { SECOND } from '../../../lib/units.ts';
import type { Response } from '../../../runtime/net.ts';
import { admit, guardAddress } from './address-guard.ts';
import { createHosts } from './host-delays.ts';
import { createPermission } from './robots-check.ts';

export interface FetchOptions {
  /** Sent to the first origin only, since they may hold a key. */
  headers?: Record<string, string>;
  /** The headers of a conditional request, which follow every redirect. */
  conditions?: Record<string, string>;
  /** Consults robots.txt, as it does for a page and not for an API or a feed. */
  robots?: boolean;
  /** Lets the first origin be private: the owner named it as a service of their own. */
  trusted?: boolean;
  /** The statuses to resolve with, beside a success. */
  tolerate?(status: number): boolean;
}

export interface Fetched extends Response {
  /** The address to use from now on: where permanent redirects led, or else the one asked for. */
  permanentUrl: string;
}

export type Fetch = (url: string, options?: FetchOptions) => Promise<Fetched>;

const MAX_REDIRECTS = 5;
const PERMANENT = [301, 308];
const REDIRECTS = [...PERMANENT, 302, 303, 307];

export function createWeb(ctx: Context): Fetch {
  const rules = ctx.config.web;
  const hosts = createHosts(ctx);
  const requirePermission = createPermission(ctx.time, (url) =>
    fetch(url, { tolerate: () => true }),
  );

  async function fetch(address: string, options: FetchOptions = {}): Promise<Fetched> {
    const first = admit(rules, address);
    let url = first;
    let permanent = first;

    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const isFirstOrigin = url.origin === first.origin;
      const headers = { ...options.conditions, ...(isFirstOrigin && options.headers) };
      const isTrusted = isFirstOrigin && options.trusted;
      const guard = isTrusted ? undefined : (dialled: string) => guardAddress(rules, url, dialled);

      if (options.robots) await requirePermission(url);
      await hosts.waitTurn(url);
      const response = await ctx.net.request(url, { headers, guard, maxBytes: rules.maxBytes });

      const { status } = response;
      const { location } = response.headers;
      const retryAfterMs = hosts.heed(url, response);

      if (!REDIRECTS.includes(status) || !location) {
        if (response.ok || options.tolerate?.(status)) {
          return { ...response, permanentUrl: permanent.href };
        }

        const wait = retryAfterMs
          ? `, and asks for a wait of ${Math.ceil(retryAfterMs / SECOND)} s`
          : '';
        throw new Fault('status', `${url.host} answered ${status}${wait}`, { retryAfterMs });
      }

      const next = admit(rules, location, url);
      if (permanent === url && PERMANENT.includes(status)) permanent = next;
      url = next;
    }
    throw new Fault('redirects', `${url.host} redirected more than ${MAX_REDIRECTS} times`);
  }

  return fetch;
}
