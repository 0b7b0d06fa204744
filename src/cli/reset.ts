// `hh reset`: ends this life, once a backup of it is safe on the disk.

import { join } from 'node:path';
import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { withDiskFaults } from '../lib/files.ts';
import { locate, type Paths } from '../runtime/paths.ts';
import { STATE_FILES } from '../state-files.ts';
import { finishCommit } from '../store/commit.ts';
import { checkFormat, refuseForeignFolder } from '../store/format.ts';
import { takeLock } from '../store/lock.ts';
import { emptyState } from '../store/reset.ts';
import { PERSONA_COPIES, WRITER_LOCK } from '../store/state.ts';
import { holdsLife } from './backup/contents.ts';
import { describeSaved, type Saved, saveBackup } from './backup/save.ts';
import type { Input } from './commands.ts';
import { print } from './print.ts';

const COMMAND = 'hh reset';

/** Under the lock, so that nothing is lived between the backup and the end. */
async function keepBackup(paths: Paths): Promise<Saved> {
  const { state } = paths;
  const lock = withDiskFaults(state, () => takeLock(join(state, WRITER_LOCK.file), COMMAND));

  try {
    checkFormat(state);
    withDiskFaults(state, () => finishCommit(state, true));
    return await saveBackup(paths);
  } catch (error) {
    throw new Fault(codeOf(error), `${messageOf(error)} With no backup, nothing was emptied.`);
  } finally {
    lock.release();
  }
}

export async function run({ home, flags }: Input) {
  const paths = locate(home);
  const { state } = paths;
  if (!flags.yes) {
    throw new Fault(
      'usage',
      `This ends the life in ${state}, and keeps a backup of it. To go on, add --yes.`,
    );
  }

  refuseForeignFolder(state, STATE_FILES);
  const saved = holdsLife(state) ? await keepBackup(paths) : undefined;
  if (saved) print(describeSaved(saved));

  // An example named in HH_PERSONA is edited inside the state, and is a persona all the same.
  emptyState({ folder: state, command: COMMAND, files: STATE_FILES }, [PERSONA_COPIES]);
  print(`Emptied ${state}. The persona and the config are as they were.`);
  if (saved) print('To bring that life back, give the file to "hh restore".');
}
