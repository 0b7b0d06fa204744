// Reads the persona that the owner chose: an example, a persona folder, a workspace or a card.

import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { codeOf, Fault } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import { loadPersona } from '../../runtime/persona.ts';
import { EXAMPLES, examplePersonas, holdsPersona } from '../../runtime/persona-folder.ts';
import { readUserJson } from '../../runtime/user-files.ts';
import { type Addition, readAddition } from './additions.ts';
import { readCard } from './card.ts';
import type { Choices } from './choices.ts';
import { readInsideFolder } from './links.ts';
import { isWorkspace, readWorkspace } from './openclaw.ts';
import { type PersonaData, personaFilesIn } from './persona-data.ts';

/** The path of one of these files means the folder that it is in. */
const MAIN_FILES = ['persona.json', 'SOUL.md', 'IDENTITY.md'];

function readPersonaFolder(folder: string): PersonaData {
  const notes: string[] = [];
  const { public: publicParts } = loadPersona(folder, (warning) => notes.push(warning));
  if (publicParts.length > 0) {
    notes.push(t`Its persona.json lets anyone hear ${publicParts.join(t` and `)}.`);
  }

  const files: PersonaData['files'] = {};
  for (const name of personaFilesIn(folder)) {
    const text = readInsideFolder(folder, name);
    if (text !== undefined) files[name] = text;
  }

  const settings = readUserJson(join(folder, 'persona.json')) as PersonaData['settings'];
  return { settings, files, notes };
}

export function readExample(given: string): PersonaData {
  const names = examplePersonas();
  const name = given.toLowerCase();
  if (names.includes(name)) return readPersonaFolder(join(EXAMPLES, name));

  const fix = t`The examples are ${names.join(', ')}. To import a file or folder, use --from.`;
  throw new Fault('usage', t`There is no persona "${given}". ${fix}`);
}

function readFolder(folder: string): PersonaData {
  if (holdsPersona(folder)) return readPersonaFolder(folder);
  if (isWorkspace(folder)) return readWorkspace(folder);

  const candidates = ['workspace', 'persona', 'card.json'].map((name) => join(folder, name));
  const suggestion = candidates.find((path) => existsSync(path));
  const hint = suggestion ? t` Did you mean ${suggestion}?` : '';
  const cause = t`it has no persona.json, SOUL.md or IDENTITY.md`;
  throw new Fault('usage', t`${folder} is no persona and no OpenClaw workspace: ${cause}.${hint}`);
}

/** A persona, or something to add to the one that is there. */
export interface Source {
  persona?: PersonaData;
  addition?: Addition;
}

export function readPath(given: string, owner?: string): Source {
  // A shell does not expand the "~" in `--from=~/card.png`, or in the answer to a question.
  const path = resolve(given.replace(/^~(?=$|[/\\])/, homedir));
  if (!existsSync(path)) throw new Fault('usage', t`There is no file or folder ${path}.`);

  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return { persona: readFolder(path) };
    if (!stats.isFile()) throw new Fault('usage', t`${path} is neither a file nor a folder.`);

    if (MAIN_FILES.includes(basename(path))) return { persona: readFolder(dirname(path)) };

    const addition = readAddition(path);
    return addition ? { addition } : { persona: readCard(path, owner) };
  } catch (error) {
    if (codeOf(error) !== 'EACCES') throw error;
    throw new Fault('usage', t`${path} cannot be read: permission is denied.`);
  }
}

/** Empty if the owner chose nothing. */
export function readChosen({ from, example }: Choices, owner?: string): Source {
  if (from) return readPath(from, owner);
  return example ? { persona: readExample(example) } : {};
}
