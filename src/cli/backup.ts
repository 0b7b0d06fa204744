// `hh backup`: writes the life to one file, whether or not it is running.

import { existsSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { locate } from '../runtime/paths.ts';
import { STATE_FILES } from '../state-files.ts';
import { saveBackup } from '../store/backup/save.ts';
import { openStore } from '../store/store.ts';
import { describeBackup, withBackupOptions } from './backup-common.ts';
import type { Input } from './commands.ts';
import { show, warn } from './print.ts';

export async function run({ home, args: [file], flags }: Input) {
  if (file?.endsWith(sep) && !existsSync(file)) {
    throw new Fault('usage', t`There is no folder ${file} to keep the backup in.`);
  }

  const paths = locate(home);
  const saved = await withBackupOptions(paths, t`Backing up`, (options) =>
    saveBackup(options, file ? resolve(file) : undefined),
  );
  show(flags.json, saved, describeBackup);

  const options = { folder: paths.state, command: 'hh', files: STATE_FILES };
  const damages = openStore({ ...options, mode: 'read-only' }).verify();
  for (const damage of damages) warn(damage);
  if (damages.length > 0) warn(t`This backup has that damage too, so keep an earlier one.`);
}
