// The one check on every path that growth writes. It names what is allowed, so there is no list of
// guarded files to get round: only plain lower-case names, under its own two folders, through no link.
import { lstatSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Fault } from '../../lib/fault.ts';
import { cut } from '../../lib/text.ts';

const NAME = /^[a-z0-9][a-z0-9-]{0,39}(?:\.test)?(?:\.(?:mjs|json|md|patch))?$/;

export type Area = 'grown' | 'growth';

/** The path, relative to the state folder, or a "guarded" fault. */
export function guarded(state: string, area: Area, ...names: string[]): string {
  const refuse = (name: string, why: string) =>
    new Fault('guarded', `The write to ${JSON.stringify(cut(name, 80))} is refused: ${why}.`);

  const bad = names.find((name) => !NAME.test(name));
  if (bad !== undefined) {
    throw refuse(
      bad,
      'a round writes only its own plugin, in files with plain lower-case names and no folder',
    );
  }

  let path = state;
  for (const name of [area, ...names]) {
    path = join(path, name);
    if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
      throw refuse(path, 'it is a link');
    }
  }
  return join(area, ...names);
}

/** For a round, which has no hold on the store. It replaces the file, and so never writes through it. */
export function writeGuarded(state: string, names: string[], text: string): string {
  const path = join(state, guarded(state, 'growth', ...names));
  const staged = `${path}.${process.pid}.next`;

  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(staged, text, { flag: 'wx', mode: 0o600 });
  renameSync(staged, path);
  return path;
}
