// Checks a site's robots.txt before a page is read, following RFC 9309.

import { isPending } from '../../../lib/cooldowns.ts';
import { codeOf, Fault, messageOf } from '../../../lib/fault.ts';
import { cut } from '../../../lib/text.ts';
import { t } from '../../../lib/translate.ts';
import { DAY, MINUTE } from '../../../lib/units.ts';
import { parseRobots } from '../../../parsers/robots.ts';
import type { Response } from '../../../runtime/net.ts';
import type { Time } from '../../../runtime/time.ts';

const PRODUCT_TOKEN = 'human-harness';
const MAX_SITES = 100;
/** If robots.txt cannot be fetched, the whole site is disallowed for this long. */
const RETRY_MS = 15 * MINUTE;

interface SitePolicy {
  allows(path: string): boolean;
  /** Why robots.txt could not be fetched. When set, the whole site is disallowed. */
  fetchError?: string;
  expires: number;
}

export function createRobotsCheck(time: Time, get: (url: string) => Promise<Response>) {
  const policies = new Map<string, SitePolicy>();

  async function fetchPolicy(origin: string): Promise<SitePolicy> {
    const policyFrom = (allows: SitePolicy['allows']) => ({ allows, expires: time.now() + DAY });
    const denyAll = (fetchError: string) => ({
      allows: () => false,
      fetchError,
      expires: time.now() + RETRY_MS,
    });

    try {
      const { ok, status, body } = await get(`${origin}/robots.txt`);
      if (ok) return policyFrom(parseRobots(new TextDecoder().decode(body), PRODUCT_TOKEN));
      return status === 429 || status >= 500
        ? denyAll(t`${origin} answered ${status}`)
        : policyFrom(() => true);
    } catch (error) {
      if (codeOf(error) === 'redirects') return policyFrom(() => true);
      if (['refused', 'stopped', 'rate'].includes(codeOf(error))) throw error;
      return denyAll(messageOf(error));
    }
  }

  return async function checkRobots({ origin, pathname, search }: URL): Promise<void> {
    const cached = policies.get(origin);
    const policy =
      cached && isPending(cached.expires, time.now(), DAY) ? cached : await fetchPolicy(origin);

    // LRU eviction: reinserting a key moves it to the end, so the first key is the oldest.
    policies.delete(origin);
    policies.set(origin, policy);
    const [oldest = ''] = policies.keys();
    if (policies.size > MAX_SITES) policies.delete(oldest);

    if (policy.allows(pathname + search)) return;

    const reason = policy.fetchError
      ? t`${policy.fetchError}. Until its robots.txt can be had, no page there is read`
      : t`${origin}/robots.txt forbids ${cut(pathname, 120)}`;
    throw new Fault('robots', reason);
  };
}
