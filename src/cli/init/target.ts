// Finds the folder that `hh init` writes the persona to.
import { basename, join } from 'node:path';
import { asText, valueAt } from '../../lib/validate.ts';
import type { Paths } from '../../runtime/paths.ts';
import { defaultExample, findPersona } from '../../runtime/persona-folder.ts';
import { readUserJson } from '../../runtime/user-files.ts';
import { parseOwner } from './choices.ts';

export interface Target {
  folder: string;
  /** The example to use if the folder has no persona and the owner chooses none. */
  example: string;
  /** HH_PERSONA names an example, so no other persona can be chosen. */
  isFixed: boolean;
  /** The owner's name in the persona that is there now. */
  owner: string | undefined;
}

/** Ignores errors, so that a broken persona can be replaced. */
function readOwner(folder: string): string | undefined {
  try {
    return parseOwner(asText(valueAt(readUserJson(join(folder, 'persona.json')), 'owner')));
  } catch {
    return undefined;
  }
}

export function findTarget(paths: Paths): Target {
  try {
    const { folder, source } = findPersona(paths);
    const isFixed = folder !== paths.persona;
    return { folder, example: basename(source), isFixed, owner: readOwner(folder) };
  } catch {
    // HH_PERSONA names a folder with no persona yet. Other commands refuse that, and this one fills it.
    return { folder: paths.persona, example: defaultExample(), isFixed: false, owner: undefined };
  }
}
