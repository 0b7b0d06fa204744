// Decides whether a folder may be exported to.

import { lstatSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { allFollowed } from '../../features/reading/queries.ts';
import { Fault } from '../../lib/fault.ts';
import { nearestExisting } from '../../lib/files.ts';
import { t } from '../../lib/translate.ts';
import { locate, simulatedPaths } from '../../runtime/paths.ts';
import type { Input } from '../commands.ts';
import { openFiles } from '../open.ts';

/** With its links resolved and its letters in their saved case, as far as it exists. */
function realPathOf(path: string): string {
  const existing = nearestExisting(path);
  return join(realpathSync.native(existing), relative(existing, path));
}

function isWithin(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

function refuse(message: string): never {
  throw new Fault('usage', message);
}

/** The real path of the folder, which may not exist yet. */
export function targetOf(input: Input): string {
  const given = resolve(
    input.args[0]?.trim() ? input.args[0] : refuse(t`Name a folder: "hh export DIR".`),
  );

  if (!statSync(nearestExisting(given)).isDirectory()) {
    refuse(t`${nearestExisting(given)} is not a folder.`);
  }
  if (lstatSync(given, { throwIfNoEntry: false })?.isSymbolicLink()) {
    refuse(t`${given} is a symbolic link. Name the folder that it leads to.`);
  }

  const folder = realPathOf(given);
  const suggestion = t`Name a folder of its own, such as ${join(folder, 'hh')}.`;
  const paths = locate(input.home);

  for (const state of [paths.state, simulatedPaths(paths).state].map(realPathOf)) {
    if (isWithin(folder, state))
      refuse(t`${given} is in the state folder. Name one outside ${state}.`);
    if (isWithin(state, folder)) refuse(t`${given} holds the state folder. ${suggestion}`);
  }

  // The manifest at the top of an export keeps the agent from reading anything below it.
  const { store } = openFiles({ ...input, flags: {} });
  if (allFollowed(store, 'folder').some(({ target }) => isWithin(realPathOf(target), folder))) {
    refuse(t`${given} is or holds a followed folder, which would no longer be read. ${suggestion}`);
  }
  return folder;
}
