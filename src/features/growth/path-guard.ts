// Checks every path that growth writes. It allows only plain lower-case names in growth's own two
// folders, and no symbolic links. An allow-list is used because a deny-list could miss a file.
import { lstatSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Fault } from '../../lib/fault.ts';
import { cut } from '../../lib/text.ts';
import type { PlainFile } from '../../store/declarations.ts';
import { ROUND_FOLDERS, SKILL_FILE } from './state.ts';

const ALLOWED_NAME = /^[a-z0-9][a-z0-9-]{0,39}(?:\.test)?(?:\.(?:mjs|json|md|patch))?$/;

function refusal(name: string, why: string): Fault {
  return new Fault('guarded', `The write to ${JSON.stringify(cut(name, 80))} is refused: ${why}.`);
}

/** The path of `names` in `folder`, relative to the state folder. Throws a "guarded" fault if it is not allowed. */
export function checkedPath(stateFolder: string, folder: PlainFile, ...names: string[]): string {
  const badName = names.find((name) => !ALLOWED_NAME.test(name) && name !== SKILL_FILE);
  if (badName !== undefined) {
    throw refusal(
      badName,
      'a round writes only its own plugin, in files with plain lower-case names and no folder',
    );
  }

  let path = stateFolder;
  for (const name of [folder.file, ...names]) {
    path = join(path, name);
    if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
      throw refusal(path, 'it is a link');
    }
  }
  return join(folder.file, ...names);
}

/**
 * Writes a file of a round, and returns its full path. A round does not have the store's lock, so this
 * writes directly. It renames a new file into place, and so never writes through a hard link.
 */
export function writeRoundFile(stateFolder: string, names: string[], text: string): string {
  const path = join(stateFolder, checkedPath(stateFolder, ROUND_FOLDERS, ...names));
  const temporary = `${path}.${process.pid}.next`;

  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(temporary, text, { flag: 'wx', mode: 0o600 });
  renameSync(temporary, path);
  return path;
}
