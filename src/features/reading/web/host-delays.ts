// Spaces out requests to each host, and backs off from a host that asks for it with a 429 or 503.

import type { Context } from '../../../kernel.ts';
import { isPending } from '../../../lib/cooldowns.ts';
import { Fault } from '../../../lib/fault.ts';
import { retryAfterMs } from '../../../lib/http.ts';
import { t } from '../../../lib/translate.ts';
import { DAY, MINUTE } from '../../../lib/units.ts';
import type { Response } from '../../../runtime/net.ts';
import { HOST_BACKOFFS, MAX_BACKOFFS } from '../state.ts';

/** The backoff for a 429 with no Retry-After, and the longest backoff that a host can request. */
const DEFAULT_BACKOFF_MS = MINUTE;
const MAX_BACKOFF_MS = DAY;
/** No host has more requests waiting, so a longer delay means that the clock was set back. */
const MAX_QUEUED = 100;

export function createHostDelays({ config, store, time }: Context) {
  const nextRequestAt = new Map<string, number>();
  const doc = store.open(HOST_BACKOFFS);
  const activeBackoffs = () =>
    doc.get().closed.filter(({ until }) => isPending(until, time.now(), MAX_BACKOFF_MS));

  return {
    /** A part of a page obeys a backoff, but not the delay between requests. */
    async waitForHost({ host, hostname }: URL, { isPart = false } = {}) {
      const now = time.now();
      for (const [other, at] of nextRequestAt) {
        if (!isPending(at, now, MAX_QUEUED * config.web.minDelayMs)) nextRequestAt.delete(other);
      }

      const until = activeBackoffs().find((closed) => closed.host === host)?.until;
      if (until) {
        const message = t`${host} asked to be left alone until ${time.iso(until)}`;
        throw new Fault('rate', message, { retryAfterMs: until - now });
      }

      if (isPart) return;

      const requestAt = nextRequestAt.get(hostname) ?? now;
      nextRequestAt.set(hostname, requestAt + config.web.minDelayMs);
      if (requestAt > now) await time.sleep(requestAt - now);
    },

    /** Records the backoff that a response asks for, if any, and returns its length in ms. */
    recordBackoff({ host }: URL, { status, headers }: Response): number | undefined {
      if (status !== 429 && status !== 503) return undefined;

      const requestedMs =
        retryAfterMs(headers['retry-after'], time.now()) ??
        (status === 429 ? DEFAULT_BACKOFF_MS : 0);
      const backoffMs = Math.min(requestedMs, MAX_BACKOFF_MS);

      if (backoffMs > 0 && !store.readOnly) {
        const closed = [...activeBackoffs(), { host, until: time.now() + backoffMs }];
        doc.update((state) => (state.closed = closed.slice(-MAX_BACKOFFS)));
      }
      return backoffMs;
    },
  };
}
