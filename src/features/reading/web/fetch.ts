// Fetches a URL and follows its redirects. The blocklist, the address guard, robots.txt and the
// per-host delay apply to the first request and to every redirect.

import type { Context } from '../../../kernel.ts';
import { Fault } from '../../../lib/fault.ts';
import { t } from '../../../lib/translate.ts';
import { SECOND } from '../../../lib/units.ts';
import type { Response } from '../../../runtime/net.ts';
import { checkUrl, guardAddress, settingsForParts } from './address-guard.ts';
import { createHostDelays } from './host-delays.ts';
import { createRobotsCheck } from './robots-check.ts';

export interface FetchOptions {
  /** Headers that are sent only to the first origin, because they may contain a key. */
  headers?: Record<string, string>;
  /** Fields to POST as a form. Like `headers`, they are sent only to the first origin. */
  form?: Record<string, string>;
  /** Conditional request headers. They are sent on every redirect too. */
  conditions?: Record<string, string>;
  /** Whether to obey robots.txt. Set it for pages, not for APIs or feeds. */
  robots?: boolean;
  /** Allows the first origin to be a private address. For services that the owner configured. */
  trusted?: boolean;
  /**
   * The address of the page that asks for this, as for its script. `web.minDelayMs` does not apply,
   * and `web.allowHosts` applies only if that page is on one of those hosts.
   */
  partOf?: string;
  /** Returns true for a non-2xx status that should resolve instead of throwing. */
  tolerate?(status: number): boolean;
}

export interface Fetched extends Response {
  /** The URL to use in future: the target of any permanent redirects, or else the requested URL. */
  permanentUrl: string;
}

export type Fetch = (url: string, options?: FetchOptions) => Promise<Fetched>;

const MAX_REDIRECTS = 5;
const PERMANENT_REDIRECTS = [301, 308];
const REDIRECTS = [...PERMANENT_REDIRECTS, 302, 303, 307];
/** After any other redirect, a POST becomes a GET. */
const REDIRECTS_THAT_KEEP_BODY = [307, 308];
const FORM_HEADERS = { 'content-type': 'application/x-www-form-urlencoded' };

export function createFetch(ctx: Context): Fetch {
  const settings = ctx.config.web;
  const hostDelays = createHostDelays(ctx);
  const checkRobots = createRobotsCheck(ctx.time, (url) => fetch(url, { tolerate: () => true }));

  async function fetch(address: string, options: FetchOptions = {}): Promise<Fetched> {
    const first = checkUrl(settings, address);
    const rules = options.partOf ? settingsForParts(settings, options.partOf) : settings;
    let url = first;
    let permanent = first;
    let form = options.form && new URLSearchParams(options.form).toString();

    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      const isFirstOrigin = url.origin === first.origin;
      const body = isFirstOrigin ? form : undefined;
      const headers = {
        ...options.conditions,
        ...(body !== undefined && FORM_HEADERS),
        ...(isFirstOrigin && options.headers),
      };
      const isTrusted = isFirstOrigin && options.trusted;
      const guard = isTrusted ? undefined : (ip: string) => guardAddress(rules, url, ip);

      if (options.robots) await checkRobots(url);
      await hostDelays.waitForHost(url, { isPart: Boolean(options.partOf) });
      const response = await ctx.net.request(url, {
        headers,
        body,
        guard,
        maxBytes: settings.maxBytes,
      });

      const { status } = response;
      const { location } = response.headers;
      const retryAfterMs = hostDelays.recordBackoff(url, response);

      if (!REDIRECTS.includes(status) || !location) {
        if (response.ok || options.tolerate?.(status)) {
          return { ...response, permanentUrl: permanent.href };
        }

        const waitNote = retryAfterMs
          ? t`, and asks for a wait of ${Math.ceil(retryAfterMs / SECOND)} s`
          : '';
        throw new Fault('status', t`${url.host} answered ${status}${waitNote}`, { retryAfterMs });
      }

      const next = checkUrl(settings, location, url);
      if (permanent === url && PERMANENT_REDIRECTS.includes(status)) permanent = next;
      if (!REDIRECTS_THAT_KEEP_BODY.includes(status)) form = undefined;
      url = next;
    }
    throw new Fault('redirects', t`${url.host} redirected more than ${MAX_REDIRECTS} times`);
  }

  return fetch;
}
