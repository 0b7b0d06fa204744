// Puts a persona in its place, without losing the one that was there.
import { copyFileSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createCalendar } from '../../lib/calendar.ts';
import { Fault } from '../../lib/fault.ts';
import { makeFolder, readText } from '../../lib/files.ts';
import type { Paths } from '../../runtime/paths.ts';
import { holdsPersona, loadPersona } from '../../runtime/persona.ts';
import { readUserJson } from '../../runtime/user-files.ts';
import { openStore } from '../../store/store.ts';
import { warn } from '../print.ts';
import { type Change, checkWritable, jsonText, write } from './change.ts';
import type { Place } from './place.ts';
import { PERSONA_FILES, type Sketch } from './sketch.ts';
import { readExample } from './source.ts';

/** Whatever else is in the folder, such as its README, stays where it is. */
const FILES = [...PERSONA_FILES, 'persona.json'];

function keep({ folder, owner: known }: Place, owner: string | undefined): Change {
  const { name } = loadPersona(folder, warn);
  if (owner === known) return (tell) => tell(`Persona: ${name}, as before, in ${folder}`);

  const file = join(folder, 'persona.json');
  const settings = readUserJson(file) as Sketch['settings'];
  checkWritable(file);
  return (tell) => {
    write(file, jsonText({ ...settings, owner }));
    tell(`Persona: ${name}, who now knows you as ${owner}, in ${folder}`);
  };
}

function unusedFolderBeside(folder: string): string {
  const first = `${folder}-old-${createCalendar(undefined).iso(Date.now()).slice(0, 10)}`;
  let path = first;
  for (let count = 2; existsSync(path); count++) path = `${first}-${count}`;
  return path;
}

/** A running life would take up the new Markdown at once, under its old name. */
function checkNotLiving({ state }: Paths): void {
  const writer = openStore({ folder: state, mode: 'read-only', command: 'hh init' }).writer();
  if (writer) throw new Fault('setup', `The life in ${state} is running. Stop it first.`);
}

function replace(paths: Paths, folder: string, sketch: Sketch, owner: string | undefined): Change {
  const settings = { ...sketch.settings, ...(owner && { owner }) };
  const texts: Sketch['files'] = { ...sketch.files, 'persona.json': jsonText(settings) };
  const at = (name: string) => join(folder, name);
  for (const name of FILES) checkWritable(at(name));

  const line = `Persona: ${sketch.settings.name}, in ${folder}`;
  if (FILES.every((name) => readText(at(name)) === texts[name])) return (tell) => tell(line);

  const old = FILES.filter((name) => existsSync(at(name)));
  const kept = unusedFolderBeside(folder);
  if (old.length > 0) {
    checkWritable(join(kept, 'persona.json'));
    checkNotLiving(paths);
  }

  return (tell) => {
    if (old.length > 0) {
      makeFolder(kept);
      for (const name of old) copyFileSync(at(name), join(kept, name));
      tell(`The persona from before is kept in ${kept}`);
      if (existsSync(join(paths.state, 'story.jsonl'))) {
        tell('The new one inherits its memories. For a fresh life, run "hh reset --yes".');
      }
    }

    for (const name of old) rmSync(at(name));
    for (const [name, text] of Object.entries(texts)) write(at(name), text);
    tell(line);
  };
}

export function planPersona(
  paths: Paths,
  place: Place,
  sketch: Sketch | undefined,
  owner: string | undefined,
): Change {
  if (sketch && place.isChosen) {
    const fix = 'Unset it, or have it name a folder of your own.';
    throw new Fault('usage', `HH_PERSONA already chooses the example "${place.example}". ${fix}`);
  }
  if (!sketch && holdsPersona(place.folder)) return keep(place, owner);
  return replace(paths, place.folder, sketch ?? readExample(place.example), owner);
}
