// Pauses the loop while the disk is full or read-only. Nothing is spent meanwhile, because a model
// call is sent only after its reservation is on the disk.

import type { Context } from '../kernel.ts';
import { codeOf, messageOf } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { SECOND } from '../lib/units.ts';

const RETRY_MS = 5 * SECOND;
const SUBJECT = 'disk';

function canWrite({ store }: Context): boolean {
  try {
    store.probe();
    return true;
  } catch (error) {
    if (codeOf(error) !== 'disk') throw error;
    return false;
  }
}

/** Runs `work`. If it fails on the disk, waits until the disk is writable. Pending changes are kept. */
export async function pauseOnDiskFault(ctx: Context, work: () => Promise<void>) {
  const { time, health } = ctx;
  try {
    await work();
  } catch (error) {
    if (codeOf(error) !== 'disk') throw error;

    health.report(SUBJECT, t`${messageOf(error)} It is paused until it can write again.`);
    do await time.sleep(RETRY_MS);
    while (!time.stopping.aborted && !canWrite(ctx));
    health.clear(SUBJECT);
  }
}
