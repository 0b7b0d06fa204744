// The version of the state's format, so that an older release never misreads a newer life.
import { join } from 'node:path';
import { Fault } from '../lib/fault.ts';
import { listFolder, readText } from '../lib/files.ts';
import { parseJson, valueAt } from '../lib/validate.ts';

export const FORMAT = 1;
export const FORMAT_FILE = 'format.json';

/** Refuses state that this release cannot open. Returns whether the state names its format. */
export function checkFormat(folder: string): boolean {
  const path = join(folder, FORMAT_FILE);
  const text = readText(path);
  if (text === undefined) return false;

  const version = valueAt(parseJson(text), 'version');
  if (typeof version !== 'number') {
    throw new Fault('damaged', `${path} is damaged: it should read {"version": ${FORMAT}}.`);
  }
  if (version > FORMAT) {
    const fix = 'Upgrade human-harness to open it.';
    throw new Fault(
      'setup',
      `${folder} is in format ${version}, newer than this release's ${FORMAT}. ${fix}`,
    );
  }
  return true;
}

/** What a state folder can hold before its first commit, and what a file system may put there. */
const BEFORE_BIRTH =
  /^(?:lock|growth|panel\.token|(?:inbox|requests)\.jsonl|ledger\.\w+|personas?|commit\.json|.*\.next|\.DS_Store|lost\+found)$/;

const SIGNS_OF_LIFE = [FORMAT_FILE, 'story.jsonl', 'episodes.jsonl'];

/** A folder with other things in it never becomes a life's, so ending one cannot take them along. */
export function refuseForeignFolder(folder: string): void {
  const names = listFolder(folder);
  const foreign = names.find((name) => !BEFORE_BIRTH.test(name));
  if (foreign === undefined || names.some((name) => SIGNS_OF_LIFE.includes(name))) return;

  const fix = 'Point HH_STATE at a new or empty folder. Nothing was removed.';
  throw new Fault(
    'setup',
    `${folder} holds "${foreign}" and no ${FORMAT_FILE}, so it is not a state folder. ${fix}`,
  );
}
