// Finds the language that a plugin adds by exporting `locale`.
import { readText } from '../lib/files.ts';
import { valueAt } from '../lib/validate.ts';
import { localeFor } from '../locales/index.ts';
import { baseLanguage } from '../locales/tags.ts';
import type { Locale } from '../locales/types.ts';
import type { Config } from '../runtime/config.ts';
import { findPlugins, importPlugin, type PluginModule } from './files.ts';
import { findPackages } from './packages.ts';

/** The locale for a language tag, given these plugins. An exact tag is preferred to its base language. */
export function localeWith(plugins: readonly PluginModule[], config: Config, tag: string): Locale {
  const added = plugins
    .filter(({ locale }) => typeof valueAt(locale, 'language') === 'string')
    .filter(({ name }) => !config.disables('plugin', name))
    .flatMap(({ locale }) => locale ?? []);

  const exact = added.find(({ language }) => language.toLowerCase() === tag.toLowerCase());
  const base = added.find(({ language }) => baseLanguage(language) === baseLanguage(tag));
  return localeFor(tag, exact ?? base);
}

/** For a command that does not boot. It imports only the packages, and the files that can export a language. */
export async function loadLocale(config: Config, tag: string): Promise<Locale> {
  const importIfRelevant = async (file: string) =>
    readText(file)?.includes('locale') ? [await importPlugin(file)] : [];

  const files = findPlugins(config);
  const packaged = findPackages(config, { files }).map(({ file }) => importPlugin(file));

  // A file that fails is skipped. `hh plugins` and `hh run` report it.
  const imports = files.map(importIfRelevant);
  const settled = [...imports, ...packaged].map((one) => one.catch(() => []));
  return localeWith((await Promise.all(settled)).flat(), config, tag);
}
