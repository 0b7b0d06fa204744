// All the words of a life's language, for the commands that need more than `View.words`.
import { builtInLocale } from '../locales/index.ts';
import type { Locale } from '../locales/types.ts';
import type { LifeView } from '../store/types.ts';

export async function localeOf({ config, persona: { language } }: LifeView): Promise<Locale> {
  return (
    builtInLocale(language) ??
    (await import('../plugin-loader/languages.ts')).loadLocale(config, language)
  );
}
