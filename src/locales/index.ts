// The built-in languages. To add one, copy the folder `en/`, translate it, and list it here.
import { scriptOf } from '../lib/script.ts';
import { en } from './en/index.ts';
import { baseLanguage } from './tags.ts';
import type { Locale, PluginLocale, SpeechPatterns } from './types.ts';
import { zh } from './zh/index.ts';

export const BUILT_IN_LOCALES: readonly Locale[] = [en, zh];

export function builtInLocale(tag: string): Locale | undefined {
  return BUILT_IN_LOCALES.find(({ language }) => language === baseLanguage(tag));
}

/** The built-in locale with this name, unless it is the persona's own. */
export function localeNamed(language: string, own: Locale): Locale {
  return language === own.language ? own : (builtInLocale(language) ?? own);
}

/** The locale for fixed words that go with a text: `usual`, unless the text is in another's script. */
export function localeForText(text: string, usual: Locale): Locale {
  const script = scriptOf(text);
  if (script === usual.script) return usual;
  return BUILT_IN_LOCALES.find((locale) => locale.script === script) ?? usual;
}

const isTable = (value: unknown): value is object => value?.constructor === Object;

/** Copies `base`, with each value that `changes` has, at any depth, in place of its own. */
function overlay<T>(base: T, changes: unknown): T {
  if (!isTable(base) || !isTable(changes)) return (changes ?? base) as T;

  const changed = Object.entries(changes).map(([key, value]) => [
    key,
    overlay(base[key as keyof T], value),
  ]);
  return { ...base, ...Object.fromEntries(changed) };
}

function combinePatterns(tables: readonly Partial<SpeechPatterns>[]): SpeechPatterns {
  const kinds = Object.keys(en.speech.patterns) as (keyof SpeechPatterns)[];
  const combined = kinds.map((kind) => [kind, tables.flatMap((table) => table[kind] ?? [])]);
  return Object.fromEntries(combined);
}

/**
 * The locale for a persona's language: the built-in one, else the plugin's, else English. Its speech
 * patterns are those of all languages, because people may write to the agent in any of them.
 */
export function localeFor(tag: string, added?: PluginLocale): Locale {
  const translated = added && overlay({ ...en, name: undefined, tag: added.language }, added);
  const locale = builtInLocale(tag) ?? translated ?? en;

  const tables = [...BUILT_IN_LOCALES, added].map((one) => one?.speech?.patterns ?? {});
  return { ...locale, speech: { ...locale.speech, patterns: combinePatterns(tables) } };
}
