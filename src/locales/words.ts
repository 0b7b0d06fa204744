// Loads only the words that a command prints. Loading every table of every language would slow
// down quick commands such as `hh status`.
import { existsSync, readdirSync } from 'node:fs';
import { baseLanguage } from './tags.ts';
import type { Words } from './types.ts';

/** Resolves to undefined if the language is not built in. */
export async function loadBuiltInWords(tag: string): Promise<Words | undefined> {
  const folder = new URL(`./${baseLanguage(tag)}/`, import.meta.url);
  if (!existsSync(folder)) return undefined;

  const [{ story }, { commands }] = await Promise.all([
    import(`${folder}story.js`),
    import(`${folder}commands.js`),
  ]);
  return { story, commands };
}

/** The words for days in all built-in languages, each with how many days ago that is. */
export async function loadDayWords(): Promise<Map<string, number>> {
  const entries = readdirSync(new URL('.', import.meta.url), { withFileTypes: true });
  const modules: Pick<Words, 'commands'>[] = await Promise.all(
    entries
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => import(`./${name}/commands.js`)),
  );

  return new Map(modules.flatMap(({ commands }) => Object.entries(commands.daysAgo)));
}
