// Takes turns at each host, and stays away from one for as long as it has asked.
import type { Response } from '../ground/net.ts';
import type { Context } from '../kernel.ts';
import { Fault } from '../lib/fault.ts';
import { retryAfterMs } from '../lib/http.ts';
import { DAY, MINUTE } from '../lib/units.ts';

/** For a 429 that does not say how long, and the most that any host can ask for. */
const USUAL_ABSENCE = MINUTE;
const LONGEST_ABSENCE = DAY;

export function createHosts({ config, time }: Context) {
  const nextTurn = new Map<string, number>();
  const closedUntil = new Map<string, number>();

  function forgetThePast() {
    for (const times of [nextTurn, closedUntil]) {
      for (const [host, at] of times) if (at <= time.now()) times.delete(host);
    }
  }

  return {
    async waitTurn({ host, hostname }: URL) {
      forgetThePast();
      const now = time.now();

      const reopens = closedUntil.get(host);
      if (reopens) {
        throw new Fault('rate', `${host} asked to be left alone until ${time.iso(reopens)}`, {
          retryAfterMs: reopens - now,
        });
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
      closedUntil.set(host, time.now() + absence);
      return absence;
    },
  };
}
