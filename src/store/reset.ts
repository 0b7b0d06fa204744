// Ends a life by emptying its state folder.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../lib/fault.ts';
import { listFolder, withDiskFaults } from '../lib/files.ts';
import { FORMAT_FILE, refuseForeignFolder } from './format.ts';
import { lockHolderOf, takeLock } from './lock.ts';
import { LOCK_FILE } from './store.ts';

/** Removes all but the `kept` names. It refuses a life that is running, and a folder that is none. */
export function emptyState(folder: string, command: string, kept: string[] = []): void {
  refuseForeignFolder(folder);
  const round = lockHolderOf(join(folder, 'growth/round.lock'));
  if (round) {
    throw new Fault('locked', `${folder} is in use by a round of growth (process ${round.pid}).`);
  }

  const names = listFolder(folder);
  const lock = withDiskFaults(folder, () => takeLock(join(folder, LOCK_FILE), command));
  try {
    // The format goes last, so that an emptying that is cut short can be repeated.
    for (const name of [...names.filter((name) => name !== FORMAT_FILE), FORMAT_FILE]) {
      if (name !== LOCK_FILE && !kept.includes(name)) {
        rmSync(join(folder, name), { recursive: true, force: true });
      }
    }
  } finally {
    lock.release();
  }
}
