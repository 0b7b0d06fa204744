// Loads the persona folder, which says who the agent is.

import { join } from 'node:path';
import { hoursBetween, hoursOf, isZone } from '../lib/calendar.ts';
import { faultFrom } from '../lib/fault.ts';
import * as s from '../lib/schema.ts';
import { t } from '../lib/translate.ts';
import { valueAt } from '../lib/validate.ts';
import { baseLanguage } from '../locales/tags.ts';
import type { Locale } from '../locales/types.ts';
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

/** The body clock works for nights of this length. */
const NIGHT_HOURS = { min: 3, max: 14 };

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
    const message = t`${path}: "timezone" is "${timezone}", which is no known zone.`;
    const fix = t`Use a name such as "Europe/London" or "Asia/Shanghai", or leave it out.`;
    throw faultFrom('setup', { message, fix });
  }

  const night = hoursBetween(hoursOf(rhythm.sleep), hoursOf(rhythm.wake));
  if (night < NIGHT_HOURS.min || night > NIGHT_HOURS.max) {
    const message = t`${path}: "rhythm" gives a night of ${night.toFixed(1)} hours.`;
    const fix = t`Leave ${NIGHT_HOURS.min} to ${NIGHT_HOURS.max} hours from "sleep" to "wake".`;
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
