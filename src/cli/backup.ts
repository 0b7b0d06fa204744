// `hh backup`: this life in one file, whether or not it is running.
import { resolve } from 'node:path';
import { locate } from '../ground/home.ts';
import { describeSaved, saveBackup } from './backup/save.ts';
import type { Input } from './commands.ts';
import { show } from './print.ts';

export async function run({ home, args: [file], flags }: Input) {
  const saved = await saveBackup(locate(home), file ? resolve(file) : undefined);
  show(flags.json, saved, describeSaved);
}
