// `hh reset`: ends this life.
import { locate } from '../ground/home.ts';
import { emptyState } from '../ground/reset.ts';
import { Fault } from '../lib/fault.ts';
import type { Input } from './commands.ts';
import { print } from './print.ts';

export function run({ home, flags }: Input) {
  const { state } = locate(home);
  if (!flags.yes) {
    throw new Fault(
      'usage',
      `This ends the life in ${state}, and cannot be undone. To go on, add --yes.`,
    );
  }

  // An example named in HH_PERSONA is edited inside the state, and is a persona all the same.
  emptyState(state, 'hh reset', ['personas']);
  print(`Emptied ${state}. The persona and the config are as they were.`);
}
