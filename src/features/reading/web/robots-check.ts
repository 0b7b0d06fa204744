// Asks a site's robots.txt before a page is read, as RFC 9309 lays down.

import { codeOf, Fault, messageOf } from '../../../lib/fault.ts';
import { cut } from '../../../lib/text.ts';
import { DAY, MINUTE } from '../../../lib/units.ts';
import { parseRobots } from '../../../parsers/robots.ts';
import type { Response } from '../../../runtime/net.ts';
import type { Time } from '../../../runtime/time.ts';

const PRODUCT_TOKEN = 'human-harness';
const MAX_SITES = 100;
/** A site whose file could not be had is closed, and is asked again after this long. */
const RETRY = 15 * MINUTE;

interface Ruling {
  allows(path: string): boolean;
  /** Why the whole site is closed, when its file could not be had. */
  trouble?: string;
  expires: number;
}

export function createPermission(time: Time, get: (url: string) => Promise<Response>) {
  const rulings = new Map<string, Ruling>();

  async function ask(origin: string): Promise<Ruling> {
    const ruling = (allows: Ruling['allows']) => ({ allows, expires: time.now() + DAY });
    const closed = (trouble: string) => ({
      allows: () => false,
      trouble,
      expires: time.now() + RETRY,
    });

    try {
      const { ok, status, body } = await get(`${origin}/robots.txt`);
      if (ok) return ruling(parseRobots(new TextDecoder().decode(body), PRODUCT_TOKEN));
      return status === 429 || status >= 500
        ? closed(`${origin} answered ${status}`)
        : ruling(() => true);
    } catch (error) {
      if (codeOf(error) === 'redirects') return ruling(() => true);
      if (['refused', 'stopped', 'rate'].includes(codeOf(error))) throw error;
      return closed(messageOf(error));
    }
  }

  return async function requirePermission({ origin, pathname, search }: URL): Promise<void> {
    const known = rulings.get(origin);
    const ruling = known && known.expires > time.now() ? known : await ask(origin);

    // Set again, it becomes the newest, and the oldest is the first key.
    rulings.delete(origin);
    rulings.set(origin, ruling);
    const [oldest = ''] = rulings.keys();
    if (rulings.size > MAX_SITES) rulings.delete(oldest);

    if (ruling.allows(pathname + search)) return;

    const reason = ruling.trouble
      ? `${ruling.trouble}. Until its robots.txt can be had, no page there is read`
      : `${origin}/robots.txt forbids ${cut(pathname, 120)}`;
    throw new Fault('robots', reason);
  };
}
