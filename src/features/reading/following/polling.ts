// Runs many polls in the background. It paces them by host, and goes on without a slow one.
import { parseHttpUrl } from '../../../lib/address.ts';
import { withDeadline } from '../../../lib/deadline.ts';

/** How many hosts are worked through at once. */
const LANES = 8;
/** The next poll starts after this long, even if the last has not ended. */
const PATIENCE_MS = 60;

/** Waits for work, but no longer than `ms`. The work goes on. */
export async function waitAtMost(ms: number, work: Promise<unknown>): Promise<void> {
  await withDeadline(ms, 'a poll', work).catch(() => {});
}

/**
 * Starts a poll of each feed, and resolves when the last has started. `poll` must not reject. At most
 * about one request waits for each host's delay, so a page on that host does not queue behind its feeds.
 */
export async function pollInTurn<T extends { feed: string }>(
  feeds: readonly T[],
  hostDelayMs: number,
  poll: (feed: T) => Promise<void>,
): Promise<void> {
  const byHost = new Map<string | undefined, T[]>();
  for (const one of feeds) {
    const host = parseHttpUrl(one.feed)?.hostname;
    byHost.set(host, [...(byHost.get(host) ?? []), one]);
  }
  const queues = [...byHost.values()].sort((a, b) => a.length - b.length);

  async function workThroughHosts() {
    for (let queue = queues.shift(); queue; queue = queues.shift()) {
      for (const [index, one] of queue.entries()) {
        await waitAtMost(PATIENCE_MS + (index > 0 ? hostDelayMs : 0), poll(one));
      }
    }
  }

  await Promise.all(Array.from({ length: LANES }, workThroughHosts));
}
