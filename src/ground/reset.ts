// Ends a life by emptying its state folder.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../lib/fault.ts';
import { listFolder } from './files.ts';
import { FORMAT_FILE } from './format.ts';
import { takeLock } from './lock.ts';
import { LOCK_FILE } from './store.ts';

/** What a state folder can hold before its first commit. */
const BEFORE_BIRTH = /^(?:lock|inbox\.jsonl|ledger\.\w+|personas?|.*\.next|commit\.json)$/;

/** Removes all but the `kept` names. It refuses a life that is running, and a folder that is none. */
export function emptyState(folder: string, command: string, kept: string[] = []): void {
  const names = listFolder(folder);
  if (!names.includes(FORMAT_FILE) && !names.every((name) => BEFORE_BIRTH.test(name))) {
    throw new Fault(
      'setup',
      `${folder} has no ${FORMAT_FILE}, so it may not be a state folder. Nothing was removed.`,
    );
  }

  const lock = takeLock(join(folder, LOCK_FILE), command);
  try {
    // The format goes last, so that an emptying that is cut short can be repeated.
    for (const name of [...names.filter((name) => name !== FORMAT_FILE), FORMAT_FILE]) {
      if (name !== LOCK_FILE && !kept.includes(name))
        rmSync(join(folder, name), { recursive: true, force: true });
    }
  } finally {
    lock.release();
  }
}
