// Finds, copies and loads the persona folder, which says who the agent is.
import { cpSync, existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { hoursBetween, hoursOf, isZone } from '../lib/calendar.ts';
import { faultFrom } from '../lib/fault.ts';
import { listFolder, makeFolder } from '../lib/files.ts';
import { PACKAGE_ROOT } from '../lib/package.ts';
import * as s from '../lib/schema.ts';
import { valueAt } from '../lib/validate.ts';
import { baseLanguage } from '../locales/tags.ts';
import type { Locale } from '../locales/types.ts';
import type { Paths } from './paths.ts';
import { PERSONA, SPONSOR } from './persona-schema.ts';
import { readUserFile, readUserJson, validateUserFile, type Warn } from './user-files.ts';

/** The contents of a persona folder. */
export interface PersonaFolder extends s.Infer<typeof PERSONA> {
  sponsors: s.Infer<typeof SPONSOR>[];
  folder: string;
  /** The version for the persona's language, by language tag, or else the English one. */
  pick<T>(versions: { en: T; [language: string]: T }): T;
  /** The present text of one of its Markdown files. Empty if the file does not exist. */
  text(file: string): string;
  /** Called when the agent rewrites one of those files, for a persona that keeps their text. */
  onWrite?(file: string): void;
}

export interface Persona extends PersonaFolder {
  /** The prompts and words of its language. */
  locale: Locale;
}

export const EXAMPLES = join(PACKAGE_ROOT, 'examples', 'personas');

/** The body clock works for nights of this length. */
const NIGHT_HOURS = { min: 3, max: 14 };

export const holdsPersona = (folder: string) => existsSync(join(folder, 'persona.json'));

export const examplePersonas = () =>
  listFolder(EXAMPLES).filter((name) => holdsPersona(join(EXAMPLES, name)));

/** The example persona for the system's language. */
export function defaultExample(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const tag = LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale;
  return baseLanguage(tag) === 'zh' ? 'xiaoman' : 'wren';
}

/** `folder` is where the persona belongs. `source` is an example, until that has been copied there. */
export function findPersona(paths: Paths): { folder: string; source: string } {
  const named = process.env.HH_PERSONA;
  const isExample = dirname(paths.persona) === EXAMPLES;
  if (holdsPersona(paths.persona) && !isExample) {
    return { folder: paths.persona, source: paths.persona };
  }
  if (!named) return { folder: paths.persona, source: join(EXAMPLES, defaultExample()) };

  const example = join(EXAMPLES, basename(named));
  const namesExample = isExample || /^(examples\/personas\/)?\w+\/?$/.test(named);
  if (!holdsPersona(example) || !namesExample) {
    const message = `HH_PERSONA names ${paths.persona}, which has no persona.json.`;
    const fix = `Name a folder that has one, or an example: ${examplePersonas().join(', ')}.`;
    throw faultFrom('setup', { message, fix });
  }

  const folder = join(paths.state, 'personas', basename(example));
  return { folder, source: holdsPersona(folder) ? folder : example };
}

/** Copies a persona, keeping any file that is already there. */
export function copyPersona(source: string, folder: string): void {
  makeFolder(folder);
  cpSync(source, folder, { recursive: true, force: false, dereference: true });
}

/** sponsors.json is a list, or an object with one. A sponsor may be given by name alone. */
function loadSponsors(folder: string, warn: Warn): Persona['sponsors'] {
  const path = join(folder, 'sponsors.json');
  const given = readUserJson(path) ?? [];
  const listed = valueAt(given, 'sponsors') ?? given;
  const sponsors = Array.isArray(listed)
    ? listed.map((one) => (typeof one === 'string' ? { name: one } : one))
    : listed;
  return validateUserFile(path, s.array(SPONSOR), sponsors, warn);
}

function checkTimes(path: string, { timezone, rhythm }: s.Infer<typeof PERSONA>) {
  if (timezone !== undefined && !isZone(timezone)) {
    const message = `${path}: "timezone" is "${timezone}", which is no known zone.`;
    const fix = 'Use a name such as "Europe/London" or "Asia/Shanghai", or leave it out.';
    throw faultFrom('setup', { message, fix });
  }

  const night = hoursBetween(hoursOf(rhythm.sleep), hoursOf(rhythm.wake));
  if (night < NIGHT_HOURS.min || night > NIGHT_HOURS.max) {
    const message = `${path}: "rhythm" gives a night of ${night.toFixed(1)} hours.`;
    const fix = `Leave ${NIGHT_HOURS.min} to ${NIGHT_HOURS.max} hours from "sleep" to "wake".`;
    throw faultFrom('setup', { message, fix });
  }
}

export function loadPersona(folder: string, warn: Warn): PersonaFolder {
  const path = join(folder, 'persona.json');
  const settings = validateUserFile(path, PERSONA, readUserJson(path), warn);
  checkTimes(path, settings);

  return {
    ...settings,
    folder,
    sponsors: loadSponsors(folder, warn),
    pick: (versions) => versions[baseLanguage(settings.language)] ?? versions.en,
    text: (file) => readUserFile(join(folder, file))?.trim() ?? '',
  };
}
