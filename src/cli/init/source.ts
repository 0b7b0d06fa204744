// Tells what a name or a path stands for, and has it read: an example, a persona, a workspace or
// a card.
import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { codeOf, Fault } from '../../lib/fault.ts';
import { EXAMPLES, examplePersonas, holdsPersona, loadPersona } from '../../runtime/persona.ts';
import { readUserJson } from '../../runtime/user-files.ts';
import { readCard } from './card.ts';
import { isWorkspace, readWorkspace } from './openclaw.ts';
import { budgetNotes, PERSONA_FILES, type Sketch } from './sketch.ts';
import { readWithin } from './within.ts';

export function readPersona(folder: string): Sketch {
  const warnings: string[] = [];
  const { public: open } = loadPersona(folder, (warning) => warnings.push(warning));
  if (open.length > 0) warnings.push(`Its persona.json lets anyone hear ${open.join(' and ')}.`);

  const files: Sketch['files'] = {};
  for (const name of PERSONA_FILES) {
    const text = readWithin(folder, name);
    if (text !== undefined) files[name] = text;
  }

  const settings = readUserJson(join(folder, 'persona.json')) as Sketch['settings'];
  return { settings, files, notes: [...warnings, ...budgetNotes(files)] };
}

export function readExample(name: string): Sketch {
  const names = examplePersonas();
  if (names.includes(name.toLowerCase())) return readPersona(join(EXAMPLES, name.toLowerCase()));

  const fix = `The examples are ${names.join(', ')}. To import a file or folder, use --from.`;
  throw new Fault('usage', `There is no persona "${name}". ${fix}`);
}

function readFolder(folder: string): Sketch {
  if (holdsPersona(folder)) return readPersona(folder);
  if (isWorkspace(folder)) return readWorkspace(folder);

  const inner = ['workspace', 'persona', 'card.json'].map((name) => join(folder, name));
  const meant = inner.find((path) => existsSync(path));
  const hint = meant ? ` Did you mean ${meant}?` : '';
  const cause = 'it has no persona.json, SOUL.md or IDENTITY.md';
  throw new Fault('usage', `${folder} is no persona and no OpenClaw workspace: ${cause}.${hint}`);
}

export function readSource(given: string, owner: string | undefined): Sketch {
  // No shell has expanded an answer to a question, or `--from=~/card.png`.
  const path = resolve(given.replace(/^~(?=$|[/\\])/, homedir));
  if (!existsSync(path)) throw new Fault('usage', `There is no file or folder ${path}.`);

  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return readFolder(path);
    if (!stats.isFile()) throw new Fault('usage', `${path} is neither a file nor a folder.`);

    const isPart = ['persona.json', 'SOUL.md', 'IDENTITY.md'].includes(basename(path));
    return isPart ? readFolder(dirname(path)) : readCard(path, owner);
  } catch (error) {
    if (codeOf(error) !== 'EACCES') throw error;
    throw new Fault('usage', `${path} cannot be read: permission is denied.`);
  }
}
