// Finds and copies the persona folder.
import { cpSync, existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { faultFrom } from '../lib/fault.ts';
import { listFolder, makeFolder } from '../lib/files.ts';
import { PACKAGE_ROOT } from '../lib/package.ts';
import { t } from '../lib/translate.ts';
import { baseLanguage } from '../locales/tags.ts';
import type { Paths } from './paths.ts';

export const EXAMPLES = join(PACKAGE_ROOT, 'examples', 'personas');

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
    const message = t`HH_PERSONA names ${paths.persona}, which has no persona.json.`;
    const fix = t`Name a folder that has one, or an example: ${examplePersonas().join(', ')}.`;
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
