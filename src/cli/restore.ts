// `hh restore`: restores a backup into a home that has no life.

import { resolve } from 'node:path';
import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { locate } from '../runtime/paths.ts';
import { restoreBackup } from '../store/backup/restore.ts';
import { describeLeftOut, withBackupOptions } from './backup-common.ts';
import type { Input } from './commands.ts';
import { print } from './print.ts';

export async function run({ home, args: [file] }: Input) {
  if (!file) throw new Fault('usage', t`Name the backup: hh restore FILE.`);

  const paths = locate(home);
  const { replacedFolder, leftOut } = await withBackupOptions(paths, t`Restoring`, (options) =>
    restoreBackup(options, resolve(file)),
  );

  print(t`Restored the life into ${paths.state}.${describeLeftOut(leftOut)}`);
  if (replacedFolder) print(t`The files that gave way to it are kept in ${replacedFolder}`);
  print(t`A backup holds no keys. Export yours, check with "hh doctor", and then "hh run".`);
}
