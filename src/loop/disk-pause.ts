// When the disk is full or read-only it stands still, saying why, until it can write again. Nothing
// is spent meanwhile, since a call is sent only after it has been reserved on the disk.
import type { Context } from '../kernel.ts';
import { codeOf, messageOf } from '../lib/fault.ts';
import { SECOND } from '../lib/units.ts';

const TRY_EVERY = 5 * SECOND;
const SUBJECT = 'disk';

export function createPause({ store, time, health }: Context) {
  function canWrite(): boolean {
    try {
      store.probe();
      return true;
    } catch (error) {
      if (codeOf(error) !== 'disk') throw error;
      return false;
    }
  }

  /** Does the work, and if the disk fails it, waits for the disk. What was not written is kept. */
  return async function pausing(work: () => Promise<void>) {
    try {
      await work();
    } catch (error) {
      if (codeOf(error) !== 'disk') throw error;

      health.report(SUBJECT, `${messageOf(error)} It is paused until it can write again.`);
      do await time.sleep(TRY_EVERY);
      while (!time.stopping.aborted && !canWrite());
      health.clear(SUBJECT);
    }
  };
}
