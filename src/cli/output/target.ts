// Decides whether a folder may be written to.

import { lstatSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Fault } from '../../lib/fault.ts';
import { nearestExisting } from '../../lib/files.ts';
import { t } from '../../lib/translate.ts';
import { locate, simulatedPaths } from '../../runtime/paths.ts';
import type { Input } from '../commands.ts';
import type { Layout } from './layout.ts';

/** With its links resolved and its letters in their saved case, as far as it exists. */
export function realPathOf(path: string): string {
  const existing = nearestExisting(path);
  return join(realpathSync.native(existing), relative(existing, path));
}

export function isWithin(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

function refuse(message: string): never {
  throw new Fault('usage', message);
}

export const suggestionFor = (folder: string) =>
  t`Name a folder of its own, such as ${join(folder, 'hh')}.`;

/** The real path of the folder, which may not exist yet. */
export function targetOf(input: Input, { command }: Layout): string {
  const [typed = ''] = input.args;
  if (!typed.trim()) refuse(t`Name a folder: "hh ${command} DIR".`);

  const given = resolve(typed);
  if (!statSync(nearestExisting(given)).isDirectory()) {
    refuse(t`${nearestExisting(given)} is not a folder.`);
  }
  if (lstatSync(given, { throwIfNoEntry: false })?.isSymbolicLink()) {
    refuse(t`${given} is a symbolic link. Name the folder that it leads to.`);
  }

  const folder = realPathOf(given);
  const paths = locate(input.home);

  for (const state of [paths.state, simulatedPaths(paths).state].map(realPathOf)) {
    if (isWithin(folder, state))
      refuse(t`${given} is in the state folder. Name one outside ${state}.`);
    if (isWithin(state, folder))
      refuse(t`${given} holds the state folder. ${suggestionFor(folder)}`);
  }
  return folder;
}
