// `hh reset`: backs the life up, and then empties its state.

import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { locate } from '../runtime/paths.ts';
import { STATE_FILES } from '../state-files.ts';
import { saveBeforeReset } from '../store/backup/save.ts';
import { emptyState } from '../store/reset.ts';
import { PERSONA_COPIES } from '../store/state.ts';
import { describeBackup, withBackupOptions } from './backup-common.ts';
import type { Input } from './commands.ts';
import { print } from './print.ts';

const COMMAND = 'hh reset';

export async function run({ home, flags }: Input) {
  const paths = locate(home);
  const { state } = paths;
  if (!flags.yes) {
    const effect = t`This ends the life in ${state}, and keeps a backup of it.`;
    throw new Fault('usage', t`${effect} To go on, add --yes.`);
  }

  const saved = await withBackupOptions(paths, t`Backing up`, (options) =>
    saveBeforeReset(options, COMMAND),
  );
  if (saved) print(describeBackup(saved));

  // A reset keeps the persona. If HH_PERSONA names an example, the life's copy of it is in the state.
  emptyState({ folder: state, command: COMMAND, files: STATE_FILES }, [PERSONA_COPIES]);
  print(t`Emptied ${state}. The persona and the config are as they were.`);
  if (saved) print(t`To bring that life back, give the file to "hh restore".`);
}
