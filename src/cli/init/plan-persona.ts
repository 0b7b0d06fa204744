// Plans the change to the persona folder. A persona that is replaced is kept in a folder beside it.

import { copyFileSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createCalendar } from '../../lib/calendar.ts';
import { Fault } from '../../lib/fault.ts';
import { makeFolder, readText } from '../../lib/files.ts';
import { lorebooksIn } from '../../lib/persona-files.ts';
import { t } from '../../lib/translate.ts';
import type { Paths } from '../../runtime/paths.ts';
import { loadPersona } from '../../runtime/persona.ts';
import { holdsPersona } from '../../runtime/persona-folder.ts';
import { readUserJson } from '../../runtime/user-files.ts';
import { STORY } from '../../store/state.ts';
import { openStore } from '../../store/store.ts';
import { warn } from '../print.ts';
import { type Change, checkWritable, jsonText, writeFile } from './change.ts';
import { type PersonaData, personaFilesIn } from './persona-data.ts';
import { readExample } from './source.ts';
import type { Target } from './target.ts';

/** Other files in the folder, such as its README, stay where they are. */
const replacedFilesIn = (folder: string) => [...personaFilesIn(folder), 'persona.json'];

/** Keeps the existing persona, and changes at most the owner's name. */
function planKeep({ folder, owner: savedOwner }: Target, owner: string | undefined): Change {
  const { name } = loadPersona(folder, warn);
  if (owner === savedOwner) return (report) => report(t`Persona: ${name}, as before, in ${folder}`);

  const file = join(folder, 'persona.json');
  const settings = readUserJson(file) as PersonaData['settings'];
  checkWritable(file);

  return (report) => {
    writeFile(file, jsonText({ ...settings, owner }));
    report(t`Persona: ${name}, who now knows you as ${owner}, in ${folder}`);
  };
}

function unusedFolderBeside(folder: string): string {
  const stem = `${folder}-old-${createCalendar().date(Date.now())}`;
  let path = stem;

  for (let count = 2; existsSync(path); count++) path = `${stem}-${count}`;
  return path;
}

/** A running life would use the new Markdown files at once, but keep its old name. */
function refuseIfRunning({ state }: Paths): void {
  const writer = openStore({ folder: state, mode: 'read-only', command: 'hh init' }).writer();
  if (writer) throw new Fault('setup', t`The life in ${state} is running. Stop it first.`);
}

/** Moves the files of the existing persona, if there are any, to a new folder. */
function planMoveAside(paths: Paths, folder: string): Change {
  const names = replacedFilesIn(folder).filter((name) => existsSync(join(folder, name)));
  if (names.length === 0) return () => {};

  const oldFolder = unusedFolderBeside(folder);
  checkWritable(join(oldFolder, 'persona.json'));
  refuseIfRunning(paths);

  return (report) => {
    makeFolder(oldFolder);
    for (const name of names) copyFileSync(join(folder, name), join(oldFolder, name));

    report(t`The persona from before is kept in ${oldFolder}`);
    for (const name of lorebooksIn(folder)) {
      report(t`Its ${name} went with it. To use it again: hh init --from ${join(oldFolder, name)}`);
    }
    if (existsSync(join(paths.state, STORY.file))) {
      report(t`The new one inherits its memories. For a fresh life, run "hh reset --yes".`);
    }

    for (const name of names) rmSync(join(folder, name));
  };
}

function planReplace(paths: Paths, folder: string, persona: PersonaData, owner?: string): Change {
  const settings = { ...persona.settings, ...(owner && { owner }) };
  const texts: PersonaData['files'] = { ...persona.files, 'persona.json': jsonText(settings) };
  const names = [...replacedFilesIn(folder), ...Object.keys(texts)];
  for (const name of names) checkWritable(join(folder, name));

  const summary = t`Persona: ${persona.settings.name}, in ${folder}`;
  const isUnchanged = names.every((name) => readText(join(folder, name)) === texts[name]);
  if (isUnchanged) return (report) => report(summary);

  const moveAside = planMoveAside(paths, folder);

  return (report) => {
    moveAside(report);
    for (const [name, text] of Object.entries(texts)) writeFile(join(folder, name), text);
    report(summary);
  };
}

export function planPersona(
  paths: Paths,
  target: Target,
  chosen: PersonaData | undefined,
  owner: string | undefined,
): Change {
  if (chosen && target.isFixed) {
    const fix = t`Unset it, or have it name a folder of your own.`;
    throw new Fault('usage', t`HH_PERSONA already chooses the example "${target.example}". ${fix}`);
  }

  if (!chosen && holdsPersona(target.folder)) return planKeep(target, owner);
  return planReplace(paths, target.folder, chosen ?? readExample(target.example), owner);
}
