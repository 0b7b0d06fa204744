// Takes turns at each host, and stays away from one for as long as it has asked.

import type { Context } from '../../../kernel.ts';
import { Fault } from '../../../lib/fault.ts';
import { retryAfterMs } from '../../../lib/http.ts';
import { DAY, MINUTE } from '../../../lib/units.ts';
import type { Response } from '../../../runtime/net.ts';

/** For a 429 that does not say how long, and the most that any host can ask for. */
const USUAL_ABSENCE = MINUTE;
const LONGEST_ABSENCE = DAY;
const MAX_CLOSED = 200;

export function createHosts({ config, store, time }: Context) {
  const nextTurn = new Map<string, number>();
  // In the state, so that a restart does not send it back early.
  const doc = store.doc('hosts.json', { closed: [] as { host: string; until: number }[] });
  const stillClosed = () => doc.get().closed.filter(({ until }) => until > time.now());

  return {
    async waitTurn({ host, hostname }: URL) {
      const now = time.now();
      for (const [other, at] of nextTurn) if (at <= now) nextTurn.delete(other);

      const until = stillClosed().find((closed) => closed.host === host)?.until;
      if (until) {
        const message = `${host} asked to be left alone until ${time.iso(until)}`;
        throw new Fault('rate', message, { retryAfterMs: until - now });
      }

      const turn = nextTurn.get(hostname) ?? now;
      nextTurn.set(hostname, turn + config.web.minDelayMs);
      if (turn > now) await time.sleep(turn - now);
    },

    /** Notes a request to stay away, and returns how long it is for. */
    heed({ host }: URL, { status, headers }: Response): number | undefined {
      if (status !== 429 && status !== 503) return undefined;

      const asked =
        retryAfterMs(headers['retry-after'], time.now()) ?? (status === 429 ? USUAL_ABSENCE : 0);
      const absence = Math.min(asked, LONGEST_ABSENCE);

      if (absence > 0 && !store.readOnly) {
        const closed = [...stillClosed(), { host, until: time.now() + absence }];
        doc.update((state) => (state.closed = closed.slice(-MAX_CLOSED)));
      }
      return absence;
    },
  };
}
