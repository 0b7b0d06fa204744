// Where this life's persona belongs, and what is there now.
import { basename, join } from 'node:path';
import { asText, valueAt } from '../../lib/validate.ts';
import type { Paths } from '../../runtime/paths.ts';
import { defaultExample, findPersona } from '../../runtime/persona.ts';
import { readUserJson } from '../../runtime/user-files.ts';
import { ownerOf } from './wishes.ts';

export interface Place {
  folder: string;
  /** The example that it gets if it has no persona and none is asked for. */
  example: string;
  /** HH_PERSONA names an example, so the choice is made. */
  isChosen: boolean;
  owner: string | undefined;
}

/** A persona that is broken may still be replaced. */
function ownerIn(folder: string): string | undefined {
  try {
    return ownerOf(asText(valueAt(readUserJson(join(folder, 'persona.json')), 'owner')));
  } catch {
    return undefined;
  }
}

export function findPlace(paths: Paths): Place {
  try {
    const { folder, source } = findPersona(paths);
    const isChosen = folder !== paths.persona;
    return { folder, example: basename(source), isChosen, owner: ownerIn(folder) };
  } catch {
    // HH_PERSONA names a folder that is still to be filled, which only this command accepts.
    return { folder: paths.persona, example: defaultExample(), isChosen: false, owner: undefined };
  }
}
