// Loads the meanings of the settings. They are not part of a `Locale`, since a life never reads them.
import { baseLanguage } from './tags.ts';

export interface Meanings {
  /** By dotted key. */
  settings: Record<string, string>;
  /** By "plugin.option", or by the option alone if it means the same in every plugin. */
  options: Record<string, string>;
  /** The last line of the list. */
  legend(file: string): string;
}

/** Whatever the language lacks is English. */
export async function loadMeanings(tag: string): Promise<Meanings> {
  const { meanings: english } = await import('./en/meanings.ts');
  if (baseLanguage(tag) !== 'zh') return english;

  const { meanings } = await import('./zh/meanings.ts');
  return {
    ...meanings,
    settings: { ...english.settings, ...meanings.settings },
    options: { ...english.options, ...meanings.options },
  };
}
