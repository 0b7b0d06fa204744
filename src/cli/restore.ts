// `hh restore`: brings up the life in a backup, in a home that has none.
import { resolve } from 'node:path';
import { Fault } from '../lib/fault.ts';
import { locate } from '../runtime/paths.ts';
import { bringIn } from './backup/bring-in.ts';
import { describeLeftOut } from './backup/save.ts';
import type { Input } from './commands.ts';
import { print } from './print.ts';

export async function run({ home, args: [file] }: Input) {
  if (!file) throw new Fault('usage', 'Name the backup: hh restore FILE.');

  const paths = locate(home);
  const { aside, leftOut } = await bringIn(paths, resolve(file));

  print(`Restored the life into ${paths.state}.${describeLeftOut(leftOut)}`);
  if (aside) print(`The files that gave way to it are kept in ${aside}`);
  print('A backup holds no keys. Export yours, check with "hh doctor", and then "hh run".');
}
