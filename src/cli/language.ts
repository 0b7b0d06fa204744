// Finds the language of help and errors. It validates nothing, so that it works in a broken home too.
import { join } from 'node:path';
import { readText } from '../lib/files.ts';
import { locate } from '../runtime/paths.ts';
import { defaultExample, EXAMPLES, findPersona } from '../runtime/persona-folder.ts';

function languageOf(folder: string): string {
  const { language = 'en' } = JSON.parse(readText(join(folder, 'persona.json'))?.trim() ?? '');
  return `${language}`;
}

/** The persona's language. If that cannot be read, the system's. */
export function languageIn(home: string | undefined): string {
  try {
    return languageOf(findPersona(locate(home)).source);
  } catch {
    return languageOf(join(EXAMPLES, defaultExample()));
  }
}
