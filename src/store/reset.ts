// Ends a life by emptying its state folder.

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../lib/fault.ts';
import { listFolder, withDiskFaults } from '../lib/files.ts';
import { t } from '../lib/translate.ts';
import type { StateFile } from './declarations.ts';
import { refuseForeignFolder } from './format.ts';
import { lockHolderOf, takeLock } from './lock.ts';
import { FORMAT_FILE, WRITER_LOCK } from './state.ts';
import type { StoreOptions } from './types.ts';

function refuseIfInUse(folder: string, files: readonly StateFile[]) {
  for (const declared of files) {
    if (declared.kind !== 'lock' || !declared.heldBy) continue;

    const holder = lockHolderOf(join(folder, declared.file));
    if (holder) {
      throw new Fault(
        'locked',
        t`${folder} is in use by ${declared.heldBy} (process ${holder.pid}).`,
      );
    }
  }
}

/** Removes all but the `kept` files. It refuses a running life, and a folder that is not a life's. */
export function emptyState(
  { folder, command, files }: Required<Omit<StoreOptions, 'mode'>>,
  kept: readonly StateFile[] = [],
): void {
  refuseForeignFolder(folder, files);
  refuseIfInUse(folder, files);

  const skipped = [WRITER_LOCK, FORMAT_FILE, ...kept].map(({ file }) => file);
  const names = listFolder(folder).filter((name) => !skipped.includes(name));
  const lock = withDiskFaults(folder, () => takeLock(join(folder, WRITER_LOCK.file), command));

  try {
    // The format file goes last, so that an interrupted reset can be repeated.
    for (const name of [...names, FORMAT_FILE.file]) {
      rmSync(join(folder, name), { recursive: true, force: true });
    }
  } finally {
    lock.release();
  }
}
